"""Rate limits, counted in the database so that they hold across processes."""

from __future__ import annotations

import time
from hashlib import sha256

from sqlalchemy import Engine, select

from twobad.server import metrics
from twobad.server.db.database import upsert
from twobad.server.db.schema import attempts
from twobad.server.errors import log
from twobad.server.refusals import ServerError
from twobad.server.settings import limits

# The seconds over which each of the host's limits is counted.
WINDOWS = {
    "sign_ups": 3600,
    "sign_ins": 600,
    "passwords": 600,
    "guesses": 600,
    "uploads": 600,
    "new_tables": 3600,
    "new_events": 3600,
    "new_clubs": 3600,
    "club_changes": 3600,
    "quick_matches": 3600,
    "wrong_codes": 600,
    "reports": 3600,
}


def _window(action: str, who: str) -> dict[str, str | int]:
    now, seconds = int(time.time()), WINDOWS[action]
    return {"bucket": sha256(f"{action} {who}".encode()).hexdigest(), "until": now - now % seconds + seconds}


def _refusal(action: str, tries: int) -> ServerError | None:
    if tries <= getattr(limits(), action):
        return None
    metrics.LIMITED.labels(action).inc()
    return ServerError("server.too-often", seconds=WINDOWS[action] - int(time.time()) % WINDOWS[action])


def count_try(engine: Engine, action: str, who: str) -> None:
    """Count one try, and refuse it if there have been too many."""
    with engine.begin() as connection:
        counted = (
            upsert(connection, attempts)
            .values(**_window(action, who), tries=1)
            .on_conflict_do_update(index_elements=["bucket", "until"], set_={"tries": attempts.c.tries + 1})
        )
        tries = connection.execute(counted.returning(attempts.c.tries)).scalar_one()
    if tries == getattr(limits(), action) + 1:
        log.info("Someone reached TWOBAD_LIMIT_%s", action.upper())
    if refusal := _refusal(action, tries):
        raise refusal


def refusal_if_spent(engine: Engine, action: str, who: str) -> ServerError | None:
    """For limits that count only failures: a guesser is refused even when the guess is right."""
    with engine.connect() as connection:
        tries = connection.scalar(select(attempts.c.tries).filter_by(**_window(action, who))) or 0
    return _refusal(action, tries + 1)
