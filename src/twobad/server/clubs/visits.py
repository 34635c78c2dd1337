"""What every club route starts with: a transaction, the caller, and their standing in the club."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from sqlalchemy import Connection

from twobad.server.bodies import between
from twobad.server.clubs import access
from twobad.server.clubs.access import Need, Visit
from twobad.server.clubs.tallies import lock_club
from twobad.server.db.database import lock
from twobad.server.dependencies import Caller
from twobad.server.people import identity
from twobad.server.refusals import ServerError
from twobad.table.participants import Person

Id = Annotated[int, between(0, 2**31 - 1)]


@contextmanager
def visiting(
    caller: Caller, typed: str, token: str | None, need: Need, *, changes: bool = False
) -> Iterator[tuple[Connection, Visit, Person]]:
    """An address that has guessed too many codes gets only at listed clubs and its own."""
    person, code = caller.person(token) if token is not None else Person(""), typed.strip().upper()
    code = code if code.isalnum() else ""
    if changes:
        caller.count("club_changes")
    try:
        with caller.engine.begin() as connection:
            if changes:
                lock(connection, identity.LOCK)
                person = identity.load(
                    connection, identity.current_keys(connection, [person.key])[person.key]
                )
                access.enter(connection, code, person, "link")  # or each wrong code would leave a lock's row
                lock_club(connection, code)
            visit = access.enter(connection, code, person, "link")
            is_known = visit.own or visit.club.listed or visit.club.origin == caller.origin
            if not is_known and (refusal := caller.refusal_if_spent("wrong_codes")):
                raise refusal
            visit.require(need)
            yield connection, visit, person
    except ServerError as error:
        if error.code == "server.no-club":
            caller.count("wrong_codes")
        raise
