"""Blocks and reports. Both name a player by the key of their seat, which never leaves the server."""

from __future__ import annotations

import time

from sqlalchemy import Engine, delete, func, select

from twobad.server.db.database import upsert
from twobad.server.db.schema import blocks, reports
from twobad.server.errors import log
from twobad.server.messages import Block, ReportReason
from twobad.server.refusals import ServerError
from twobad.table.participants import Participant, Visitor

MAX_BLOCKS = 100  # so that nobody can choose their opponents by blocking the rest


def has_blocked(engine: Engine, player: str, other: Visitor) -> bool:
    query = select(blocks.c.id).where(blocks.c.player == player, blocks.c.blocked.in_(other.keys))
    with engine.connect() as connection:
        return connection.scalar(query) is not None


def blocked_by(engine: Engine, visitor: Visitor) -> list[Block]:
    query = select(blocks).where(blocks.c.player.in_(visitor.keys)).order_by(blocks.c.id)
    with engine.connect() as connection:
        return [{"id": row.id, "name": row.name} for row in connection.execute(query)]


def block(engine: Engine, visitor: Visitor, other: Participant) -> None:
    player = visitor.keys[0]
    with engine.begin() as connection:
        if (
            connection.execute(select(func.count()).where(blocks.c.player == player)).scalar_one()
            >= MAX_BLOCKS
        ):
            raise ServerError("server.too-many-blocks", most=MAX_BLOCKS)
        row = upsert(connection, blocks).values(player=player, blocked=other.key, name=other.name)
        connection.execute(row.on_conflict_do_nothing())


def unblock(engine: Engine, visitor: Visitor, number: int) -> None:
    with engine.begin() as connection:
        connection.execute(delete(blocks).where(blocks.c.id == number, blocks.c.player.in_(visitor.keys)))


def report(
    engine: Engine, code: str, reporter: Participant, other: Participant, reason: ReportReason
) -> None:
    facts = {"time": time.time(), "reporter_name": reporter.name, "name": other.name, "reason": reason}
    with engine.begin() as connection:
        row = upsert(connection, reports).values(player=reporter.key, reported=other.key, code=code, **facts)
        connection.execute(
            row.on_conflict_do_update(index_elements=["player", "reported", "code"], set_=facts)
        )
    log.info("%s reported %s at table %s: %s", reporter.name, other.name, code, reason)
