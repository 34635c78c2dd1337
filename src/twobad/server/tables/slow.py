"""What the database keeps of a slow table, so that no process need have it open between moves."""

from __future__ import annotations

import json
from typing import NamedTuple

from sqlalchemy import Connection, Engine, func, select, update

from twobad.server.db.schema import seats, tables
from twobad.server.notifications import outbox
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.schedule import Due

IDLE_SECONDS = 30 * 86400  # how long one is kept while no clock runs
IS_UNDEALT = func.coalesce(tables.c.position, "[0, 0]") == "[0, 0]"


class Waiting(NamedTuple):
    turn: str | None  # the key of the person who must move
    position: list[int]
    game: str
    mover: str | None  # the key of whoever has just moved, and so has seen this position


def waiting(match: Match, due: Due | None, mover: str | None) -> Waiting:
    one = match.on_turn if due and due.what == "timeout" else None
    return Waiting(one.key if one else None, [match.number, match.step], match.settings["game"], mover)


def store(connection: Connection, code: str, now: Waiting, deadline: float | None) -> None:
    facts = {"turn": now.turn, "position": json.dumps(now.position)}
    before = connection.execute(select(tables.c.turn, tables.c.position).filter_by(code=code)).one()
    connection.execute(update(tables).filter_by(code=code).values(**facts, due=deadline))
    if now.mover:
        connection.execute(
            update(seats).filter_by(code=code, player=now.mover).values(looked=facts["position"])
        )
    if before._asdict() != facts:
        outbox.withdraw(connection, f"turn-{code}")
        if now.turn and deadline:
            message = outbox.Message("turn", f"t/{code}", {"game": now.game, "code": code})
            outbox.post(connection, [now.turn], f"turn-{code}", message, deadline)


def last_look(engine: Engine, code: str, person: Person) -> list[int] | None:
    query = select(seats.c.looked).where(seats.c.code == code, seats.c.player.in_(person.keys))
    with engine.connect() as connection:
        return max((json.loads(text) for text in connection.scalars(query) if text), default=None)


def note_look(engine: Engine, code: str, person: Person, position: list[int]) -> None:
    if position <= (last_look(engine, code, person) or []):  # another of their devices has seen more
        return
    own = update(seats).where(seats.c.code == code, seats.c.player.in_(person.keys))
    with engine.begin() as connection:
        connection.execute(own.values(looked=json.dumps(position)))
