"""Deals that ended without their player, kept until one of their devices has them among its past games."""

from __future__ import annotations

import json
import time
from collections.abc import Collection, Iterable
from dataclasses import replace

from sqlalchemy import Connection, Engine, delete, select

from twobad.server.db.database import upsert
from twobad.server.db.schema import missed_deals
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.protocol.messages import Outcome
from twobad.table.state import outcome_for

KEPT_SECONDS = 30 * 86400
PAGE = 100
Missed = tuple[str, Outcome]  # with its player's key


def of_step(before: Match, after: Match, connected: Collection[str]) -> list[Missed]:
    """If this step ends a deal, the outcome of each person who has left or is not connected."""
    if not after.has_settled_since(before):
        return []
    people = [
        one for who in after.payoffs if not (one := after.roster[who]).bot and not one.name.startswith("#")
    ]
    absent = [one for one in people if not one.attends or one.key not in connected]
    return [
        (one.key, outcome) for one in absent if (outcome := outcome_for(after, replace(one, resigned=False)))
    ]


def store(connection: Connection, missed: Iterable[Missed]) -> None:
    now = time.time()
    facts = {"time": int(1000 * now), "source": "friends"}
    rows = [
        {"player": key, "id": it["id"], "time": now, "outcome": json.dumps({**it, **facts})}
        for key, it in missed
    ]
    if rows:
        connection.execute(upsert(connection, missed_deals).on_conflict_do_nothing(), rows)


def of_person(
    engine: Engine, person: Person, kept: Collection[str] = (), most: int | None = PAGE
) -> list[str]:
    """Each as a past game's JSON text, after dropping those that a device has `kept`."""
    own = missed_deals.c.player.in_(person.keys)
    with engine.begin() as connection:
        if kept:
            connection.execute(delete(missed_deals).where(own, missed_deals.c.id.in_(kept)))
        return list(connection.scalars(select(missed_deals.c.outcome).where(own).limit(most)))
