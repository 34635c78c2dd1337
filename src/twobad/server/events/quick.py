"""Seeks for a quick match. All of them take turns, so nobody is seated twice, whichever process they ask."""

from __future__ import annotations

import secrets
import time
from statistics import fmean
from typing import Any

from sqlalchemy import Connection, Engine, Row, delete, select

from twobad.server import metrics
from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import seats, seeks, tables
from twobad.server.errors import log
from twobad.server.events.pairing import BOTS_AFTER, Seeker, pair
from twobad.server.messages import Seeking
from twobad.server.people.safety import blocked_pairs
from twobad.server.results.pools import POOLS, Pool, anchors, level_near
from twobad.server.results.ratings import skill_of
from twobad.server.tables import directory
from twobad.table import events, hostless
from twobad.table.participants import Person
from twobad.table.protocol.names import numbered

SILENT_SECONDS = 4  # a seeker asks every second, and has gone if they stop


def _table_of(connection: Connection, person: Person) -> str | None:
    held = select(seats.c.code).join(tables).where(seats.c.player.in_(person.keys), seats.c.held)
    code: str | None = connection.scalar(held.where(tables.c.kind == "quick"))
    return code


def seek(
    engine: Engine, person: Person, name: str, pool: Pool, hurried: bool, origin: str
) -> tuple[Seeking, bool]:
    """Starts or renews a seek, pairs its pool, and tells whether this asking gave the seeker a table."""
    with engine.begin() as connection:
        lock(connection, "seeks")
        now = time.time()
        if code := _table_of(connection, person):
            return {"code": code, "seekers": 0, "seconds": 0}, False
        directory.require_room(connection, origin, matches=1)
        connection.execute(delete(seeks).where(seeks.c.seen < now - SILENT_SECONDS))
        rating = skill_of(connection, person.account, pool)[0].rating
        # The wait goes on through a change of pool, or two tabs would restart it for ever.
        fresh = {"seen": now, "hurried": hurried, "name": name, "pool": pool, "rating": rating}
        row = upsert(connection, seeks).values(**fresh, player=person.key, origin=origin, since=now)
        connection.execute(row.on_conflict_do_update(index_elements=["player"], set_=fresh))
        waiting = {row.player: row for row in connection.execute(select(seeks).where(seeks.c.pool == pool))}
        seekers = [Seeker(it.player, it.rating, now - it.since, it.hurried) for it in waiting.values()]
        for table in pair(seekers, POOLS[pool]["seats"], blocked_pairs(connection, waiting)):
            _seat(connection, pool, [waiting[one.player] for one in table], now)
        code, seconds = _table_of(connection, person), max(0, waiting[person.key].since + BOTS_AFTER - now)
        return {"code": code, "seekers": len(waiting), "seconds": round(seconds, 1)}, code is not None


def give_up(engine: Engine, person: Person) -> Seeking:
    """It may be too late, and then the answer names their table."""
    with engine.begin() as connection:
        lock(connection, "seeks")
        connection.execute(delete(seeks).filter_by(player=person.key))
        return {"code": _table_of(connection, person), "seekers": 0, "seconds": 0}


def _seat(connection: Connection, pool: Pool, rows: list[Row[Any]], now: float) -> None:
    level = level_near(pool, fmean(row.rating for row in rows))
    settings, bot = POOLS[pool] | {"level": level}, anchors(pool)[level]
    chairs: list[tuple[hostless.Entry | None, int]] = [(None, bot.rating)] * (settings["seats"] - len(rows))
    # Accounts go first, and so keep their names.
    for row in sorted(rows, key=lambda row: Person(row.player).account is None):
        person, name = Person(row.player), numbered(row.name, [one.name for one, _ in chairs if one])
        chairs.append((hostless.Entry(person, name), row.rating if person.account else 0))
    secrets.SystemRandom().shuffle(chairs)
    arrange = events.Arrange("quick", pool, bot.bot, ratings=[rating for _, rating in chairs], calls=True)
    first = hostless.opening(settings, arrange, [one for one, _ in chairs])
    code = directory.add(connection, settings, first, rows[0].origin)
    connection.execute(delete(seeks).where(seeks.c.player.in_([row.player for row in rows])))
    for row in rows:
        metrics.WAIT_SECONDS.labels(pool).observe(now - row.since)
    log.info("Table %s is a quick match in %s for %d people", code, pool, len(rows))
