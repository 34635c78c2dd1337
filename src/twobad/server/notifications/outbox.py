"""A notification is stored in the commit of what it tells of, so a restart neither loses nor repeats it."""

from __future__ import annotations

import json
import time
from collections.abc import Collection
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, literal, select

from twobad.server.db.database import upsert
from twobad.server.db.schema import outbox, subscriptions
from twobad.server.people.identity import current_keys


class Message(NamedTuple):
    """The page words it. It has room for no card."""

    kind: Literal["turn", "night", "invitation"]
    path: str  # of the screen that it opens
    values: dict[str, str | int]


def post(connection: Connection, keys: Collection[str], topic: str, message: Message, expires: float) -> None:
    """To every device of these people that has asked. A device shows one notification for each topic."""
    facts = {"topic": topic, "message": json.dumps(message._asdict()), "due": time.time(), "expires": expires}
    devices = select(subscriptions.c.endpoint, *map(literal, facts.values())).where(
        subscriptions.c.person.in_(current_keys(connection, keys).values())
    )
    rows = upsert(connection, outbox).from_select(["endpoint", *facts], devices)
    connection.execute(rows.on_conflict_do_nothing())


def withdraw(connection: Connection, topic: str) -> None:
    connection.execute(delete(outbox).filter_by(topic=topic))
