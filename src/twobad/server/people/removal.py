"""Bans and deletions. Each is one commit, after which `enforcement` closes the sockets and ends the seats."""

from __future__ import annotations

from typing import Literal

from sqlalchemy import Connection, Engine, delete, select, update

from twobad.server.clubs import members
from twobad.server.db.database import lock
from twobad.server.db.schema import accounts, blocks, missed_deals, placings, reports, seats, sessions
from twobad.server.events import storage as events
from twobad.server.people import identity
from twobad.server.people.accounts import Account, named
from twobad.server.results import ranks

FOR_GOOD = 1e12


def _withdraw(connection: Connection, account: Account, why: Literal["banned", "deleted"]) -> None:
    """From every club, event, table and session."""
    person = identity.load(connection, account.key)
    members.withdraw(connection, person, erase=why == "deleted")
    events.withdraw(connection, person, erase=why == "deleted")
    connection.execute(update(seats).where(seats.c.player.in_(person.keys)).values(eviction=why))
    identity.end_sessions(connection, person.key, why)


def ban(engine: Engine, name: str, banned: bool) -> None:
    """Nothing of a banned account is deleted, so lifting the ban puts it back on the boards."""
    with engine.begin() as connection:
        lock(connection, identity.LOCK)
        account = named(connection, name)
        own = sessions.c.person == account.key
        if banned:
            _withdraw(connection, account, "banned")
            connection.execute(update(sessions).where(own).values(expires=FOR_GOOD))
            for device in set(connection.scalars(select(sessions.c.device).where(own))) - {None}:
                identity.revoke(connection, f"device {device}")
                identity.revoke(connection, identity.guest_of(connection, device))
        else:
            connection.execute(
                update(sessions).where(own, sessions.c.ended == "banned").values(ended="signed-out")
            )
        ranks.count_account(connection, account.id, -1)
        connection.execute(update(accounts).filter_by(id=account.id).values(banned=banned))
        ranks.count_account(connection, account.id, +1)


def remove(connection: Connection, account: Account) -> None:
    """Its games and standings go with it. Others' matches, blocks and reports keep a row with no name."""
    _withdraw(connection, account, "deleted")
    keys = identity.load(connection, account.key).keys
    ranks.count_account(connection, account.id, -1)
    for table in (blocks, missed_deals):
        connection.execute(delete(table).where(table.c.player.in_(keys)))
    for key, name, erased in (
        (placings.c.player, placings.c.name, None),
        (blocks.c.blocked, blocks.c.name, ""),
        (reports.c.reported, reports.c.name, ""),
        (reports.c.player, reports.c.reporter_name, ""),
    ):
        connection.execute(update(key.table).where(key.in_(keys)).values({name: erased}))
    connection.execute(delete(accounts).filter_by(id=account.id))
