"""What every edge of the server does with an error: a refusal is the user's, and anything else is logged."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from twobad.game import Refusal
from twobad.server import metrics
from twobad.server.refusals import ServerError

log = logging.getLogger("twobad")


def as_refusal(error: Exception) -> Refusal:
    """What to answer. A failure of the database is logged in a line, and a bug with its traceback."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, SQLAlchemyError):
        cause = str(error.orig if isinstance(error, DBAPIError) else error)
        log.warning("The database failed: %s", cause.partition("\n")[0])  # later lines may quote a row
        metrics.DATABASE_FAILURES.inc()
        return ServerError("server.unavailable")
    log.error("Bug: %r", error, exc_info=error)
    return ServerError("server.bug")


@contextmanager
def in_upkeep() -> Iterator[None]:
    """For work that nobody awaits, and that is tried again later."""
    try:
        yield
    except Exception as error:
        as_refusal(error)
