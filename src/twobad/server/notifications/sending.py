"""Empties the outbox. Every process does this, and each notification is claimed by one."""

from __future__ import annotations

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from typing import Any

from sqlalchemy import Connection, Engine, Row, delete, select, update

from twobad.server.db.schema import outbox, presence, subscriptions
from twobad.server.errors import in_upkeep, log
from twobad.server.notifications import services
from twobad.server.people import identity
from twobad.server.tables.directory import SILENT_SECONDS

BEAT_SECONDS = 1
RETRY_SECONDS = 60  # also how long a claim holds, if its process dies
WATCHING_SECONDS = 30  # until the next look at whether a player still has the table open
TIMEOUT_SECONDS = 10
SENDERS = 8


async def deliver(engine: Engine) -> None:
    if not find_spec("pywebpush"):
        return
    # Threads of their own, so that a push service that does not answer holds nothing else up.
    senders, loop = ThreadPoolExecutor(SENDERS, "push"), asyncio.get_running_loop()
    try:
        while True:
            with in_upkeep():
                rows = await asyncio.to_thread(_due, engine)
                await asyncio.gather(
                    *(loop.run_in_executor(senders, partial(_handle, engine, it)) for it in rows)
                )
            await asyncio.sleep(BEAT_SECONDS)
    finally:
        senders.shutdown(wait=False, cancel_futures=True)


def _due(engine: Engine) -> list[Row[Any]]:
    own = subscriptions.c["person", "secrets", "language", "site"]
    query = select(outbox, *own).join(subscriptions).where(outbox.c.due <= time.time())
    with engine.connect() as connection:
        return list(connection.execute(query.order_by(outbox.c.due).limit(25 * SENDERS)))


def _is_watching(connection: Connection, row: Row[Any]) -> bool:
    """Someone who has the table open is told by the page."""
    kind, _, code = row.topic.partition("-")
    if kind != "turn":
        return False
    keys = identity.load(connection, row.person).keys
    here = (
        presence.c.code == code,
        presence.c.player.in_(keys),
        presence.c.seen > time.time() - SILENT_SECONDS,
    )
    return connection.scalar(select(presence.c.code).where(*here).limit(1)) is not None


def _handle(engine: Engine, row: Row[Any]) -> None:
    own, now = {"endpoint": row.endpoint, "topic": row.topic}, time.time()
    with engine.begin() as connection:
        waits = row.expires > now and _is_watching(connection, row)
        again = now + (WATCHING_SECONDS if waits else RETRY_SECONDS)
        if (
            not connection.execute(update(outbox).filter_by(**own, due=row.due).values(due=again)).rowcount
            or waits
        ):
            return
    is_wanted = row.expires > now and services.is_allowed(row.endpoint)
    status = _send(engine, row) if is_wanted else 200
    with engine.begin() as connection:
        if status in (404, 410):  # the browser has dropped it
            connection.execute(delete(subscriptions).filter_by(endpoint=row.endpoint))
        elif status < 500 and status != 429:
            connection.execute(delete(outbox).filter_by(**own, due=again))


def _send(engine: Engine, row: Row[Any]) -> int:
    """The push service's status, or 503 if it cannot be reached."""
    import requests
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": row.endpoint, "keys": json.loads(row.secrets)},
                json.dumps(json.loads(row.message) | {"topic": row.topic, "language": row.language}),
                services.signer(engine),
                {"sub": row.site},
                timeout=TIMEOUT_SECONDS,
                ttl=int(row.expires - time.time()),
                headers={"topic": row.topic, "urgency": "high"},
                requests_session=session,
            )
        except WebPushException as error:
            status: int = error.response.status_code
        except requests.RequestException as error:
            status = 400 if isinstance(error, requests.TooManyRedirects) else 503
        else:
            return 201
    log.info("A notification was not delivered: status %d", status)
    return status
