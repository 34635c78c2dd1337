"""Blocks and reports. Both name a player by their key, which never leaves the server."""

from __future__ import annotations

import time
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, Engine, delete, func, insert, select

from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import blocks, reports, sessions
from twobad.server.errors import log
from twobad.server.messages import Block, ReportReason
from twobad.server.people import identity
from twobad.server.refusals import ServerError
from twobad.table.participants import Person

MAX_BLOCKS = 100  # so that nobody can choose their opponents by blocking the rest


class Player(NamedTuple):
    key: str
    name: str


def blocked_pairs(connection: Connection, keys: Collection[str]) -> set[tuple[str, str]]:
    """Who among these has blocked whom. A block also holds for the guest of a device that its person used."""
    given = {now: key for key, now in identity.current_keys(connection, keys).items()}
    rows = connection.execute(
        select(blocks.c.player, blocks.c.blocked).where(blocks.c.player.in_(given))
    ).all()
    if not rows:
        return set()
    guests = {identity.home_of(now): key for now, key in given.items() if Person(now).account is None}
    stands_for = {now: {key} for now, key in given.items()}
    for user in connection.execute(select(sessions).where(sessions.c.device.in_(guests))):
        stands_for.setdefault(user.person, set()).add(guests[user.device])
    return {
        (given[player], other)
        for player, blocked in rows
        for other in stands_for.get(blocked, set()) - {given[player]}
    }


def has_blocked(engine: Engine, key: str, other: Person) -> bool:
    with engine.connect() as connection:
        return (key, other.key) in blocked_pairs(connection, [key, other.key])


def blocked_by(engine: Engine, person: Person) -> list[Block]:
    query = select(blocks).filter_by(player=person.key).order_by(blocks.c.id)
    with engine.connect() as connection:
        return [{"id": row.id, "name": row.name} for row in connection.execute(query)]


def block(engine: Engine, own: Player, other: Player) -> None:
    with engine.begin() as connection:
        lock(connection, identity.LOCK)
        now = identity.current_keys(connection, [own.key, other.key])
        if (
            connection.execute(select(func.count()).where(blocks.c.player == now[own.key])).scalar_one()
            >= MAX_BLOCKS
        ):
            raise ServerError("server.too-many-blocks", most=MAX_BLOCKS)
        row = upsert(connection, blocks).values(player=now[own.key], blocked=now[other.key], name=other.name)
        connection.execute(row.on_conflict_do_nothing())


def unblock(engine: Engine, person: Person, number: int) -> None:
    with engine.begin() as connection:
        connection.execute(delete(blocks).filter_by(id=number, player=person.key))


def report(engine: Engine, code: str, own: Player, other: Player, reason: ReportReason) -> None:
    """The same report made twice counts once."""
    with engine.begin() as connection:
        lock(connection, identity.LOCK)
        now = identity.current_keys(connection, [own.key, other.key])
        facts = {
            "player": now[own.key],
            "reported": now[other.key],
            "code": code,
            "reason": reason,
            "name": other.name,
        }
        if not connection.scalar(select(reports.c.id).filter_by(**facts).limit(1)):
            connection.execute(insert(reports).values(**facts, time=time.time(), reporter_name=own.name))
    log.info("%s reported %s at table %s: %s", own.name, other.name, code, reason)
