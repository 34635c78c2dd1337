"""The server behind a proxy, on PostgreSQL, and as the files in `deploy` start it."""

import asyncio
import re
import socket
from pathlib import Path

import pytest
from phones import Phone, eventually
from relaying import Relay
from serving import CHEAP_PASSWORDS, QUICK_CLOCKS, ForkedServer
from sitting import advance, seat_friends
from sqlalchemy import make_url

from twobad.game import Refusal
from twobad.server import run
from twobad.server.db.database import open_database
from twobad.server.settings import Limits

ROOT = Path(__file__).parents[2]
on_postgres = pytest.mark.xdist_group("postgres")


def test_compose_passes_on_and_the_docs_list_every_limit():
    compose, docs = ((ROOT / path).read_text() for path in ("deploy/compose.yaml", "docs/hosting.md"))
    names = {name.upper() for name in Limits.model_fields}
    assert set(re.findall(r"TWOBAD_LIMIT_(\w+):\n", compose)) == names and "FORWARDED_ALLOW_IPS:\n" in compose
    assert [name for name in names if f"`{name}`" not in docs] == []


def test_the_unit_waits_for_its_database_and_the_hosts_commands_run_as_it_does():
    unit = dict(re.findall(r"(?m)^(\w+)=(.*)", (ROOT / "deploy/twobad.service").read_text()))
    script = (ROOT / "deploy/twobad-admin").read_text()
    assert int(unit["RestartSec"]) > 2  # systemd gives up after five starts in ten seconds
    for part in (
        f"--uid={unit['User']}",
        unit["Environment"],
        unit["EnvironmentFile"],
        unit["ExecStart"].split()[0],
    ):
        assert part in script


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_the_local_proxy_is_trusted_when_listening_on_every_ipv6_address(tmp_path):
    with ForkedServer(tmp_path, options=["--host", "::"], prelude=CHEAP_PASSWORDS) as server:
        body, secure = {"name": "Ann", "password": "long enough"}, {"x-forwarded-proto": "https"}
        reply = Phone(server).http.post(f"{server.url}api/account", json=body, headers=secure)
    assert "Secure" in reply.headers["set-cookie"]


def test_ipv4_proxies_are_also_listed_as_an_ipv6_listener_sees_them():
    listed = run._with_mapped_forms("127.0.0.1, 172.16.0.0/12,::1")
    assert listed[3:] == ["::ffff:127.0.0.1/128", "::ffff:172.16.0.0/108"]
    assert run._with_mapped_forms("*") == ["*"]


def test_accepted_connections_send_at_once():
    with (
        run._listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_connections_outlast_caddys_and_windows_gets_the_selector_loop(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(run, "sys", type("sys", (), {"platform": "win32"}))
        config = run.configure(None)
    assert config.timeout_keep_alive > 120 and config.get_loop_factory() is asyncio.SelectorEventLoop


@pytest.mark.slow
@on_postgres
@pytest.mark.parametrize(
    "postgres", ["ENCODING SQL_ASCII TEMPLATE template0", "ENCODING LATIN1 TEMPLATE template0"], indirect=True
)
def test_a_database_that_is_not_utf8_is_named_at_the_start(postgres):
    with pytest.raises(Refusal, match=r"encoding is \w+, and twobad needs UTF8"):
        open_database(postgres)


@pytest.mark.slow
@on_postgres
def test_a_listener_that_goes_silent_fails_the_health_check_and_connects_again(tmp_path, postgres):
    url, prelude = (
        make_url(postgres),
        QUICK_CLOCKS + "from twobad.server.tables import journal; journal.DEAF_SECONDS = 1",
    )
    with Relay(url.port, b"listen twobad") as relay:
        relayed = url.set(port=relay.port).update_query_dict({"sslmode": "disable"}).render_as_string(False)
        with (
            ForkedServer(tmp_path, postgres) as first,
            ForkedServer(tmp_path, relayed, prelude=prelude) as second,
        ):
            _, friends = seat_friends([first.url, second.url])
            relay.silence()
            eventually(lambda: Phone(second).get("health").status_code == 503)
            eventually(lambda: relay.marked > 1)  # its next try goes unanswered too
            relay.wake()
            for _ in range(2):
                advance(friends)
            eventually(lambda: Phone(second).get("health").is_success)
