"""Finished matches. Each is one result, committed with the table's last event."""

from __future__ import annotations

import json
import time
from itertools import groupby

from sqlalchemy import Connection, Engine, delete, insert, select

from twobad.server import metrics
from twobad.server.db.database import lock
from twobad.server.db.schema import accounts, matches, placings
from twobad.server.errors import log
from twobad.server.messages import FinishedMatch
from twobad.server.people import identity
from twobad.server.people.accounts import Account
from twobad.server.results import ranks, ratings
from twobad.table.participants import Person
from twobad.table.summary import Result

UNCLAIMED_SECONDS = 30 * 86400  # how long a result is kept that no account has a place in


def store(connection: Connection, code: str, result: Result) -> None:
    lock(connection, ranks.LOCK)
    row = {"id": result.id, "code": code, "settings": json.dumps(result.settings), "deals": result.deals}
    now, keys = time.time(), identity.current_keys(connection, [one.key for _, one in result.standings])
    connection.execute(insert(matches).values(**row, time=now))
    people = [Person(keys[one.key]) for _, one in result.standings]
    # An account may have been deleted since it sat down.
    alive = set(
        connection.scalars(select(accounts.c.id).where(accounts.c.id.in_(one.account for one in people)))
    )
    rows = [
        {
            "match": result.id,
            "number": number,
            "time": now,
            "player": one.key or None,
            "account": one.account if one.account in alive else None,
            "name": standing["name"] if one.account is None or one.account in alive else None,
            "bot": standing["bot"],
            "net": standing["net"],
            "place": standing["place"],
            "forfeit": standing.get("forfeit"),
        }
        for number, ((standing, _), one) in enumerate(zip(result.standings, people, strict=True))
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
    own = select(placings.c.match).filter_by(account=account.id)
    page = own.order_by(placings.c.time.desc(), placings.c.match.desc()).offset(skip).limit(most)
    query = select(matches, placings).join(placings).where(matches.c.id.in_(page))
    with engine.connect() as connection:
        rows = connection.execute(
            query.order_by(matches.c.time.desc(), matches.c.id.desc(), placings.c.number)
        ).all()
    return [
        {
            "id": key,
            "code": code,
            "time": int(1000 * when),
            "settings": json.loads(settings),
            "deals": deals,
            "standings": [
                {
                    "name": it.name,
                    "bot": it.bot,
                    "net": it.net,
                    "place": it.place,
                    "forfeit": it.forfeit,
                    "you": it.account == account.id,
                }
                for it in placed
            ],
        }
        for (key, code, when, settings, deals), placed in groupby(rows, lambda it: it[:5])
    ]


def expire(connection: Connection) -> None:
    claimed = select(placings.c.match).where(
        placings.c.match == matches.c.id, placings.c.account.is_not(None)
    )
    connection.execute(
        delete(matches).where(matches.c.time < time.time() - UNCLAIMED_SECONDS, ~claimed.exists())
    )
