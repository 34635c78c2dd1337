"""A club's own tables, and invitations to them."""

from __future__ import annotations

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Select, select

from twobad.server.clubs import members
from twobad.server.clubs.access import Visit
from twobad.server.db.database import upsert
from twobad.server.db.schema import invitations, seats, tables
from twobad.server.messages import ListedTable
from twobad.server.notifications import outbox
from twobad.server.people.safety import blocked_pairs
from twobad.server.refusals import ServerError
from twobad.server.tables import directory, slow
from twobad.table.friends import opening
from twobad.table.games import is_slow
from twobad.table.participants import Person

INVITATION_SECONDS = 1800  # for a live table


def _open(club: str) -> Select[Any]:
    is_in_use = directory.is_attended() | (tables.c.slow & (tables.c.due.is_not(None) | slow.IS_UNDEALT))
    query = select(tables).where(tables.c.club == club, tables.c.kind.is_(None), ~tables.c.spent, is_in_use)
    return query.order_by(tables.c.slow, tables.c.active.desc())


def in_use(connection: Connection, club: str) -> list[ListedTable]:
    return directory.listed(connection, _open(club))


def start(connection: Connection, visit: Visit, person: Person, origin: str, clock: int | None) -> str:
    settings = visit.settings if clock is None else visit.settings | {"clock": clock}
    directory.require_room(connection, origin, slow=is_slow(settings))
    return directory.add(connection, settings, opening(settings, person, visit.name), origin, club=visit.code)


def invite(connection: Connection, visit: Visit, person: Person, code: str, ids: Collection[int]) -> None:
    """Each member is told of a table once, and never by someone whom they have blocked."""
    own = tables.c.code == code, tables.c.club == visit.code, tables.c.kind.is_(None), ~tables.c.spent
    if not (table := connection.execute(select(tables).where(*own)).first()):
        raise ServerError("server.no-table")
    wanted = [it for it in members.of_club(connection, visit.code, "member", "organiser") if it.id in ids]
    blocks = blocked_pairs(connection, [person.key, *(it.player for it in wanted)])
    message = outbox.Message("invitation", f"t/{code}", {"name": visit.name, "club": visit.club.title})
    expires = time.time() + (directory.IDLE_SECONDS if table.slow else INVITATION_SECONDS)
    for member in wanted:
        if member.id != visit.id and (member.player, person.key) not in blocks:
            row = upsert(connection, invitations).values(code=code, member=member.id).on_conflict_do_nothing()
            if connection.scalar(row.returning(invitations.c.member)):
                outbox.post(connection, [member.player], f"invitation-{code}", message, expires)


def invited_to(connection: Connection, club: str, member: int, person: Person) -> list[ListedTable]:
    """The tables that someone has been asked to, has not been to, and could still sit at."""
    asked = tables.c.code.in_(select(invitations.c.code).filter_by(member=member))
    has_been = tables.c.code.in_(select(seats.c.code).where(seats.c.player.in_(person.keys)))
    found = directory.listed(connection, _open(club).where(asked, ~has_been))
    return [table for table in found if table["admission"] in ("open", "next-deal")]
