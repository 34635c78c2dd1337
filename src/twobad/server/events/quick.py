"""Seeks for a quick match. All of them take turns, so nobody is seated twice, whichever process they ask."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterable, Sequence
from itertools import count
from statistics import fmean
from typing import Any

from sqlalchemy import Connection, Engine, Row, delete, select

from twobad.server import metrics
from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import blocks, seats, seeks, tables
from twobad.server.errors import log
from twobad.server.events.pairing import BOTS_AFTER, Seeker, pair
from twobad.server.messages import Seeking
from twobad.server.results.pools import POOLS, Pool, anchors, level_near
from twobad.server.results.ratings import skill_of
from twobad.server.tables import directory
from twobad.table import events, hostless
from twobad.table.participants import Visitor
from twobad.table.protocol.names import MAX_NAME, name_key

SILENT_SECONDS = 4  # a seeker asks every second, and has gone if they stop


def _table_of(connection: Connection, visitor: Visitor) -> str | None:
    held = select(seats.c.code).join(tables).where(seats.c.player.in_(visitor.keys), tables.c.kind == "quick")
    code: str | None = connection.scalar(held)
    return code


def _is_own(visitor: Visitor) -> Any:
    return seeks.c.player.in_(visitor.keys) | (seeks.c.token == visitor.token)


def seek(engine: Engine, visitor: Visitor, name: str, pool: Pool, hurried: bool) -> tuple[Seeking, bool]:
    """Starts or renews a seek, pairs its pool, and tells whether this asking gave the seeker a table."""
    with engine.begin() as connection:
        lock(connection, "seeks")
        now, player = time.time(), visitor.keys[0]
        if code := _table_of(connection, visitor):
            return {"code": code, "seekers": 0, "seconds": 0}, False
        other_seek = _is_own(visitor) & (seeks.c.player != player)
        connection.execute(delete(seeks).where((seeks.c.seen < now - SILENT_SECONDS) | other_seek))
        rating = skill_of(connection, visitor.account, pool)[0].rating
        # The wait goes on through a change of pool, or two tabs would restart it for ever.
        fresh = {"seen": now, "hurried": hurried, "name": name, "pool": pool, "rating": rating}
        row = upsert(connection, seeks).values(**fresh, **visitor._asdict(), player=player, since=now)
        connection.execute(row.on_conflict_do_update(index_elements=["player"], set_=fresh))
        waiting = {row.player: row for row in connection.execute(select(seeks).where(seeks.c.pool == pool))}
        seekers = [Seeker(it.player, it.rating, now - it.since, it.hurried) for it in waiting.values()]
        for table in pair(seekers, POOLS[pool]["seats"], _blocks(connection, waiting.values())):
            _seat(connection, pool, [waiting[one.player] for one in table], now)
        code, seconds = _table_of(connection, visitor), max(0, waiting[player].since + BOTS_AFTER - now)
        return {"code": code, "seekers": len(waiting), "seconds": round(seconds, 1)}, code is not None


def _blocks(connection: Connection, waiting: Iterable[Row[Any]]) -> set[tuple[str, str]]:
    """A block made by or of a guest still holds once they have signed in on that device."""
    players = {key: row.player for row in waiting for key in (row.player, row.token)}
    both = select(blocks).where(blocks.c.player.in_(players), blocks.c.blocked.in_(players))
    return {(players[row.player], players[row.blocked]) for row in connection.execute(both)}


def give_up(engine: Engine, visitor: Visitor) -> Seeking:
    """It may be too late, and then the answer names their table."""
    with engine.begin() as connection:
        lock(connection, "seeks")
        connection.execute(delete(seeks).where(_is_own(visitor)))
        return {"code": _table_of(connection, visitor), "seekers": 0, "seconds": 0}


def _distinct(rows: Sequence[Row[Any]]) -> list[hostless.Entry]:
    """Accounts keep their names, and a guest who has the same one gets a number."""
    entries: dict[str, hostless.Entry] = {}
    for row in rows:
        names = (row.name if n == 1 else f"{row.name[: MAX_NAME - 2]} {n}" for n in count(1))
        name = next(name for name in names if name_key(name) not in entries)
        entries[name_key(name)] = hostless.Entry(Visitor(row.token, row.account), name)
    return list(entries.values())


def _seat(connection: Connection, pool: Pool, rows: list[Row[Any]], now: float) -> None:
    rows.sort(key=lambda row: row.account is None)
    level = level_near(pool, fmean(row.rating for row in rows))
    settings, bot = POOLS[pool] | {"level": level}, anchors(pool)[level]
    chairs: list[tuple[hostless.Entry | None, int]] = [(None, bot.rating)] * (settings["seats"] - len(rows))
    chairs += [
        (entry, row.rating if row.account else 0) for entry, row in zip(_distinct(rows), rows, strict=True)
    ]
    secrets.SystemRandom().shuffle(chairs)
    arrange = events.Arrange("quick", pool, bot.bot, ratings=[rating for _, rating in chairs])
    code = directory.add(
        connection, settings, hostless.opening(settings, arrange, [one for one, _ in chairs])
    )
    connection.execute(delete(seeks).where(seeks.c.player.in_([row.player for row in rows])))
    for row in rows:
        metrics.WAIT_SECONDS.labels(pool).observe(now - row.since)
    log.info("Table %s is a quick match in %s for %d people", code, pool, len(rows))
