"""Listens, says where, and serves."""

from __future__ import annotations

import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Network

import psutil
import uvicorn
from fastapi import FastAPI
from prometheus_client import start_http_server

from twobad.app import MAX_REQUEST
from twobad.app.answers import PastGame
from twobad.game import BadInput
from twobad.server.app import create_app
from twobad.server.collector import take_over_collection
from twobad.server.db.database import open_database, served_alone
from twobad.server.errors import log
from twobad.server.notifications.services import stand_in
from twobad.server.settings import limits

EVERYWHERE = ("0.0.0.0", "::")


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
        # asyncio sets this only on sockets of its own making. Accepted ones inherit it.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadInput(
                f"Port {port} is already in use. If twobad is running there, open http://localhost:{port}; "
                "otherwise choose another port with --port"
            ) from None
        raise BadInput(f"Cannot listen on {host}, port {port}: {error.strerror}") from None


def _network_addresses() -> list[str]:
    addresses = (address for interface in psutil.net_if_addrs().values() for address in interface)
    found = [address.address for address in addresses if address.family == socket.AF_INET]
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536) if most > 0 else 10240, most))


def _with_mapped_forms(proxies: str) -> list[str]:
    """Under `--host ::`, the IPv4 peer 127.0.0.1 is seen as ::ffff:127.0.0.1."""
    listed = [one.strip() for one in proxies.split(",")]
    for one in list(listed):
        with suppress(ValueError):  # it is not IPv4
            network = IPv4Network(one)
            listed.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return listed


def _log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)


def configure(app: FastAPI) -> uvicorn.Config:
    proxies = os.environ.get("FORWARDED_ALLOW_IPS") or "127.0.0.1,::1"
    return uvicorn.Config(
        app,
        log_level="warning",
        # Windows' default loop closes the listener for good after one failed accept (cpython#93821).
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        forwarded_allow_ips=_with_mapped_forms(proxies),
        timeout_keep_alive=130,  # longer than Caddy's 2 minutes, or it reuses a closing connection
        ws="websockets-sansio",
        ws_max_size=2 * MAX_REQUEST,
        ws_per_message_deflate=False,  # a compressor a socket costs more memory than the tables do
        ws_ping_interval=10,
        ws_ping_timeout=10,
        timeout_graceful_shutdown=3,
    )


def run(
    host: str,
    port: int,
    database: str | None,
    *,
    imported: Callable[[int, int], list[PastGame]] | None = None,
    metrics: tuple[str, int] | None = None,
    route: str = "",
) -> None:
    """With `imported` it is its own player's server, which opens their browser and logs only failures."""
    limits()  # a bad setting is named now, and not at some request
    stand_in()
    with _listen(host, port) as listener, served_alone(database):
        app = create_app(open_database(database), imported)
        if not imported:
            _log_to_stderr()
        if metrics:
            try:
                start_http_server(metrics[1], metrics[0])
            except OSError as error:
                raise BadInput(f"Cannot serve metrics on port {metrics[1]}: {error.strerror}") from None
        port = listener.getsockname()[1]
        name = "localhost" if host in (*EVERYWHERE, "127.0.0.1") else f"[{host}]" if ":" in host else host
        print(f"twobad is at http://{name}:{port} (Ctrl-C stops it)", flush=True)
        for address in _network_addresses() if host in EVERYWHERE else []:
            print(f"Friends on this network can open http://{address}:{port}", flush=True)
        log.info("Serving release %s on port %d, with %s", app.state.release, port, app.state.engine.name)
        if imported:
            threading.Thread(
                target=webbrowser.open, args=[f"http://{name}:{port}{route}"], daemon=True
            ).start()
        _allow_many_sockets()
        server = uvicorn.Server(configure(app))
        # A commit gives up the interpreter at every row, and by default waits 5 ms to get it back.
        sys.setswitchinterval(0.0005)
        take_over_collection(server.server_state.connections)
        with suppress(KeyboardInterrupt):
            server.run([listener])
