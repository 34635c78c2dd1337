"""What the routes are handed: the database, the caller and the signed-in account."""

from __future__ import annotations

from typing import Annotated

from fastapi import Depends
from sqlalchemy import Engine
from starlette.requests import HTTPConnection

from twobad.server.limits import count_try, refusal_if_spent
from twobad.server.middleware import address_of
from twobad.server.people import accounts, identity
from twobad.server.people.accounts import Account
from twobad.server.refusals import ServerError
from twobad.table.participants import Person

COOKIE = "twobad_session"
SIGNED_OUT = "twobad_signed_out"  # a page cannot delete the session's cookie, but sets this one, offline too


def _engine(connection: HTTPConnection) -> Engine:
    engine: Engine = connection.app.state.engine
    return engine


class Caller:
    def __init__(self, connection: HTTPConnection) -> None:
        self.engine, self.address = _engine(connection), address_of(connection)
        self.cookie = connection.cookies.get(COOKIE, "")
        if SIGNED_OUT in connection.cookies:
            with self.engine.begin() as database:
                identity.end_session(database, self.cookie)

    @property
    def origin(self) -> str:
        """The address as tables and events store it: too short a hash to give the address away."""
        return identity.fingerprint(self.address)[:6]

    def person(self, token: str) -> Person:
        return identity.identify(self.engine, self.cookie, identity.device_of(token))

    def count(self, action: str) -> None:
        count_try(self.engine, action, self.address)

    def refusal_if_spent(self, action: str) -> ServerError | None:
        return refusal_if_spent(self.engine, action, self.address)


Database = Annotated[Engine, Depends(_engine)]
Asker = Annotated[Caller, Depends(Caller)]


def _account(caller: Asker) -> Account | None:
    with caller.engine.connect() as connection:
        session = identity.session_of(connection, caller.cookie)
        return accounts.of_key(connection, session.person) if session and not session.ended else None


MaybeMember = Annotated[Account | None, Depends(_account)]


def _member(member: MaybeMember, account: int | None = None) -> Account:
    """A page names the `account` that it means, since another of its tabs may have changed the cookie."""
    if member is None or account not in (None, member.id):
        raise ServerError("server.signed-out")
    return member


Member = Annotated[Account, Depends(_member)]
