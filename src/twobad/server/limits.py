"""Rate limits, counted in the database so that they hold across processes."""

from __future__ import annotations

import time
from hashlib import sha256

from sqlalchemy import Engine, select

from twobad.server.database import upsert
from twobad.server.refusals import ServerError
from twobad.server.schema import attempts

# (tries, seconds)
LIMITS = {
    "sign-up": (10, 3600),
    "sign-in": (30, 600),
    "password": (10, 600),
    "upload": (60, 600),
    "new-table": (60, 3600),
    "wrong-code": (30, 600),
}


def _window(action: str, who: str) -> dict[str, str | int]:
    now, seconds = int(time.time()), LIMITS[action][1]
    return {"bucket": sha256(f"{action} {who}".encode()).hexdigest(), "until": now - now % seconds + seconds}


def _judge(action: str, tries: int) -> None:
    most, seconds = LIMITS[action]
    if tries > most:
        raise ServerError("server.too-often", seconds=seconds - int(time.time()) % seconds)


def count_try(engine: Engine, action: str, who: str) -> None:
    """Count one try, and refuse it if there have been too many."""
    with engine.begin() as connection:
        counted = (
            upsert(connection, attempts)
            .values(**_window(action, who), tries=1)
            .on_conflict_do_update(index_elements=["bucket", "until"], set_={"tries": attempts.c.tries + 1})
        )
        tries = connection.execute(counted.returning(attempts.c.tries)).scalar_one()
    _judge(action, tries)


def refuse_if_spent(engine: Engine, action: str, who: str) -> None:
    """For limits that count only failures: a guesser is refused even when the guess is right."""
    with engine.connect() as connection:
        _judge(action, connection.scalar(select(attempts.c.tries).filter_by(**_window(action, who))) or 0)
