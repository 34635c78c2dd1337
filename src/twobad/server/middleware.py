"""What every request passes through: the origin check, the socket limit, security headers and errors."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import AddressValueError, IPv6Address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from twobad.game import Refusal
from twobad.server import metrics
from twobad.server.errors import as_refusal
from twobad.server.refusals import HTTP_STATUS, ServerError
from twobad.server.settings import limits
from twobad.server.websocket import conversation
from twobad.table.protocol.refusals import failure

HEADERS = {
    "content-security-policy": (
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


def refusal_response(error: Refusal, headers: Mapping[str, str] | None = None) -> JSONResponse:
    body = failure(error)
    headers = {"retry-after": str(body["values"]["seconds"])} if "seconds" in body["values"] else headers
    return JSONResponse(body, HTTP_STATUS.get(body["code"], 400), headers)


def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by. One IPv6 subscriber has a whole /64."""
    host = connection.client.host if connection.client else ""
    with suppress(AddressValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
    return host


def _is_foreign(headers: Headers) -> bool:
    """Programs send no origin, and have no one's cookies to misuse."""
    try:
        return "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
    except ValueError:
        return True


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._sockets = Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                headers.setdefault("cache-control", "no-store")
            await send(message)

        if scope["type"] == "websocket" and _is_foreign(Headers(scope=scope)):
            await send({"type": "websocket.close", "code": 1008})
        elif scope["type"] == "websocket":
            await self._counted(scope, receive, send)
        elif scope["type"] != "http":
            await self.app(scope, receive, send)
        elif scope["method"] not in ("GET", "HEAD") and _is_foreign(Headers(scope=scope)):
            await refusal_response(ServerError("server.wrong-origin"))(scope, receive, send_with_headers)
        else:
            try:
                await self.app(scope, receive, send_with_headers)
            except ClientDisconnect:
                pass
            except Exception as error:
                await refusal_response(as_refusal(error))(scope, receive, send_with_headers)

    async def _counted(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        address = address_of(socket)
        if self._sockets[address] >= limits().connections:
            metrics.LIMITED.labels("connections").inc()
            async with conversation(socket):
                await asyncio.wait_for(socket.receive(), 1)  # its hello, or the answer may go unread
                raise ServerError("server.busy-address")
            return
        self._sockets[address] += 1
        try:
            with metrics.CONNECTIONS.track_inprogress():
                await self.app(scope, receive, send)
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
