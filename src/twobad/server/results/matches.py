"""Finished matches. Each is one result, committed with the table's last event."""

from __future__ import annotations

import json
import time
from itertools import groupby

from sqlalchemy import Connection, Engine, delete, insert, select

from twobad.server import metrics
from twobad.server.accounts.storage import Account
from twobad.server.db.database import lock
from twobad.server.db.schema import accounts, matches, placings
from twobad.server.errors import log
from twobad.server.messages import FinishedMatch
from twobad.server.results import ratings
from twobad.table.summary import Result

UNCLAIMED_SECONDS = 30 * 86400  # how long a result is kept that no account has a place in


def store(connection: Connection, code: str, result: Result) -> None:
    lock(connection, "results")  # someone who left one match may finish another at the same moment
    row = {"id": result.id, "code": code, "settings": json.dumps(result.settings), "deals": result.deals}
    connection.execute(insert(matches).values(**row, time=time.time()))
    # An account may have been deleted since it sat down. The lock keeps it from going before this commit.
    wanted = accounts.c.id.in_([account for _, account in result.standings if account is not None])
    alive = set(connection.scalars(select(accounts.c.id).where(wanted).with_for_update(read=True)))
    rows = [
        {
            "match": result.id,
            "number": number,
            "account": account if account in alive else None,
            "name": standing["name"] if account is None or account in alive else None,
            "bot": standing["bot"],
            "net": standing["net"],
            "place": standing["place"],
        }
        for number, (standing, account) in enumerate(result.standings)
    ]
    connection.execute(insert(placings), rows)
    if result.pool:
        ratings.rate(connection, code, result, alive)
    metrics.MATCHES.labels(result.pool or "friends").inc()
    log.info("Table %s finished a match of %d deals", code, result.deals)


def played_by(
    engine: Engine, account: Account, skip: int = 0, most: int | None = None
) -> list[FinishedMatch]:
    """Newest first."""
    newest = (matches.c.time.desc(), matches.c.id)
    own = select(placings.c.match).where(placings.c.account == account.id)
    page = select(matches.c.id).where(matches.c.id.in_(own)).order_by(*newest).offset(skip).limit(most)
    query = select(matches, placings).join(placings).where(matches.c.id.in_(page))
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(*newest, placings.c.number)).all()
    return [
        {
            "id": key,
            "time": int(1000 * when),
            "settings": json.loads(settings),
            "deals": deals,
            "standings": [
                {
                    "name": it.name,
                    "bot": it.bot,
                    "net": it.net,
                    "place": it.place,
                    "you": it.account == account.id,
                }
                for it in placed
            ],
        }
        for (key, when, settings, deals), placed in groupby(
            rows, lambda it: (it.id, it.time, it.settings, it.deals)
        )
    ]


def expire(connection: Connection) -> None:
    claimed = select(placings.c.match).where(
        placings.c.match == matches.c.id, placings.c.account.is_not(None)
    )
    connection.execute(
        delete(matches).where(matches.c.time < time.time() - UNCLAIMED_SECONDS, ~claimed.exists())
    )
