"""The deals of daily attempts, each stored in the commit of its last move."""

from __future__ import annotations

import json
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from twobad.game import Record
from twobad.server.db.database import lock
from twobad.server.db.schema import daily_attempts, daily_deals
from twobad.server.results import ranks
from twobad.table.match import Match


class Played(NamedTuple):
    day: str
    account: int
    number: int
    result: int
    record: Record
    total: int | None  # after the last deal


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_deal(before: Match, after: Match) -> Played | None:
    """The deal that one step has finished, if it is of a daily attempt."""
    arranged = after.roster.arranged
    if not arranged or arranged.kind != "daily" or not after.payoffs or before.payoffs:
        return None
    player = after.roster[0]
    assert after.game is not None and player.account is not None
    total = after.ledger[0].net if after.over else None
    return Played(arranged.key, player.account, after.played, after.payoffs[0], after.game.record(0), total)


def store_deal(connection: Connection, played: Played) -> None:
    """Once a day is over its best lines are public, so later deals do not count."""
    own = {"day": played.day, "account": played.account}
    lock(connection, ranks.LOCK)
    attempt = select(daily_attempts.c.code).filter_by(**own)
    if played.day != today() or not connection.scalar(attempt):  # the account may have been deleted
        return
    deal = {"number": played.number, "result": played.result, "record": json.dumps(played.record)}
    connection.execute(insert(daily_deals).values(**own, **deal))
    connection.execute(update(daily_attempts).filter_by(**own).values(total=played.total))
    ranks.move(connection, played.account, f"daily {played.day} {played.number}", None, played.result)
    ranks.move(connection, played.account, f"daily {played.day}", None, played.total)
