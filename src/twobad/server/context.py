"""What the routes are handed: the database, the signed-in account and the request's JSON."""

from __future__ import annotations

from typing import Annotated, Any

from fastapi import Depends, Request
from sqlalchemy import Engine

from twobad.server import accounts
from twobad.server.accounts import Account
from twobad.server.refusals import ServerError
from twobad.table.fields import parse
from twobad.table.refusals import TableError

COOKIE = "twobad_session"
MAX_BODY = 1024 * 1024


def _engine(request: Request) -> Engine:
    engine: Engine = request.app.state.engine
    return engine


def _visitor(request: Request) -> Account | None:
    return accounts.signed_in(_engine(request), request.cookies.get(COOKIE))


def _member(visitor: Annotated[Account | None, Depends(_visitor)]) -> Account:
    if visitor is None:
        raise ServerError("server.signed-out")
    return visitor


async def _body(request: Request) -> dict[str, Any]:
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > MAX_BODY:
            raise TableError("table.too-large", limit=MAX_BODY)
    return parse(bytes(content))


Database = Annotated[Engine, Depends(_engine)]
Visitor = Annotated[Account | None, Depends(_visitor)]
Member = Annotated[Account, Depends(_member)]
Body = Annotated[dict[str, Any], Depends(_body)]
