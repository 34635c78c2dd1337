"""What the routes are handed: the database and the signed-in account."""

from __future__ import annotations

from typing import Annotated

from fastapi import Depends
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from twobad.server.accounts.storage import Account, signed_in
from twobad.server.refusals import ServerError

COOKIE = "twobad_session"


def _engine(connection: HTTPConnection) -> Engine:
    engine: Engine = connection.app.state.engine
    return engine


def account_of(connection: HTTPConnection) -> Account | None:
    return signed_in(_engine(connection), connection.cookies.get(COOKIE))


Database = Annotated[Engine, Depends(_engine)]
MaybeMember = Annotated[Account | None, Depends(account_of)]


def _member(member: MaybeMember, account: int | None = None) -> Account:
    """A page names the `account` that it means, since another of its tabs may have changed the cookie."""
    if member is None or account not in (None, member.id):
        raise ServerError("server.signed-out")
    return member


Member = Annotated[Account, Depends(_member)]
