"""Which shared tables exist, and who is connected to each, across all processes."""

from __future__ import annotations

import json
import secrets
import time
from typing import Any

from sqlalchemy import Engine, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from twobad.server.database import upsert
from twobad.server.refusals import ServerError
from twobad.server.schema import attempts, events, presence, sessions, tables
from twobad.table.messages import Event, Settings

MAX_TABLES = 5000
IDLE_SECONDS = 24 * 3600
SILENT_SECONDS = 15  # after this a process is taken for dead, and its players for gone
LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike
CODE_LENGTH = 6


def read_code(typed: str) -> str:
    code = typed.strip().upper()
    if len(code) != CODE_LENGTH or code.strip(LETTERS):
        raise ServerError("server.no-table")
    return code


def create(engine: Engine, settings: Settings, first: Event, listed: bool) -> str:
    """A new table with its creator seated by the event `first`. Returns its code."""
    row = {"settings": json.dumps(settings), "creator": first["player"], "listed": listed}
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
        try:
            with engine.begin() as connection:
                if connection.execute(select(func.count()).select_from(tables)).scalar_one() >= MAX_TABLES:
                    raise ServerError("server.too-many-tables")
                names = json.dumps([first["name"]])
                connection.execute(insert(tables).values(**row, code=code, active=time.time(), names=names))
                connection.execute(insert(events).values(code=code, seq=0, batch=json.dumps([first])))
            return code
        except IntegrityError:
            continue  # the code is in use


def find(engine: Engine, code: str) -> tuple[Settings, str]:
    """A table's settings and creator. Looking it up keeps it from expiring."""
    touch = update(tables).where(tables.c.code == code).values(active=time.time())
    with engine.begin() as connection:
        row = connection.execute(touch.returning(tables.c.settings, tables.c.creator)).first()
    if row is None:
        raise ServerError("server.no-table")
    return json.loads(row.settings), row.creator


def lobby(engine: Engine) -> list[dict[str, Any]]:
    attended = select(presence.c.code).where(presence.c.seen > time.time() - SILENT_SECONDS)
    query = (
        select(tables).where(tables.c.listed, tables.c.code.in_(attended)).order_by(tables.c.code).limit(100)
    )
    with engine.connect() as connection:
        return [
            {"code": row.code, "settings": json.loads(row.settings), "names": json.loads(row.names)}
            for row in connection.execute(query)
        ]


Seated = tuple[str, str]  # a table's code and a player


def check_in(
    engine: Engine, process: str, came: set[Seated], went: set[Seated], names: dict[str, list[str]]
) -> set[Seated]:
    """Report this process's changes, and learn who is connected to other processes."""
    now, own = time.time(), presence.c.process == process
    with engine.begin() as connection:
        for code, player in went:
            connection.execute(
                delete(presence).where(own, presence.c.code == code, presence.c.player == player)
            )
        if came:
            alive = set(connection.scalars(select(tables.c.code)))
            rows = [{"code": c, "player": p, "process": process, "seen": now} for c, p in came if c in alive]
            if rows:
                connection.execute(upsert(connection, presence).on_conflict_do_nothing(), rows)
        connection.execute(update(presence).where(own).values(seen=now))
        for code in sorted(names):
            connection.execute(
                update(tables).where(tables.c.code == code).values(names=json.dumps(names[code]))
            )
        others = select(presence.c.code, presence.c.player).where(
            ~own, presence.c.seen > now - SILENT_SECONDS
        )
        return {(row.code, row.player) for row in connection.execute(others)}


def expire(engine: Engine) -> None:
    """Drop idle tables, and all else that has run out."""
    now = time.time()
    with engine.begin() as connection:
        connection.execute(delete(presence).where(presence.c.seen < now - 3600))
        connection.execute(
            update(tables).where(tables.c.code.in_(select(presence.c.code))).values(active=now)
        )
        connection.execute(delete(tables).where(tables.c.active < now - IDLE_SECONDS))
        connection.execute(delete(attempts).where(attempts.c.until < now))
        connection.execute(delete(sessions).where(sessions.c.expires < now))
