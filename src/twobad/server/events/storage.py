"""Events in the database. A change and the tables that it makes are one commit, on the version read."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, Engine, or_, select, update

from twobad.bots.registry import versioned
from twobad.server.db.database import upsert
from twobad.server.db.schema import nights, tables
from twobad.server.errors import log
from twobad.server.events import rounds, tournament
from twobad.server.events.night import Night, Table
from twobad.server.refusals import ServerError
from twobad.server.tables import directory
from twobad.table import events, hostless
from twobad.table.participants import Visitor

UNDER_WAY = ("running", "paused", "ending")


class Behind(NamedTuple):
    """A table that has yet to hear an event's latest orders."""

    code: str
    orders: events.Orders
    removed: list[str]
    close: bool


def create(engine: Engine, night: Night) -> str:
    row = {"version": 0, "state": night.model_dump_json(), "phase": night.phase, "listed": night.listed}
    code: str | None = None
    with engine.begin() as connection:
        attempt = upsert(connection, nights).on_conflict_do_nothing().returning(nights.c.code)
        while code is None:
            code = connection.scalar(attempt.values(**row, changed=time.time(), code=directory.fresh_code()))
    return code


def read(engine: Engine, code: str) -> Night:
    with engine.connect() as connection:
        if state := connection.scalar(select(nights.c.state).where(nights.c.code == code)):
            return Night.model_validate_json(state)
    raise ServerError("server.no-event")


def listed(engine: Engine) -> dict[str, Night]:
    is_fresh = nights.c.changed > time.time() - directory.IDLE_SECONDS
    query = select(nights).where(nights.c.listed, nights.c.phase != "finished", is_fresh)
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(nights.c.changed.desc()).limit(directory.LISTED))
        return {row.code: Night.model_validate_json(row.state) for row in rows}


def of_visitor(engine: Engine, visitor: Visitor) -> dict[str, Night]:
    """The events that someone organises or has joined, the latest first."""
    marks = [f'"{key}"' for key in visitor.keys if key]
    marks += [f'"account":{visitor.account},'] if visitor.account else []
    query = select(nights).where(or_(*map(nights.c.state.contains, marks))).order_by(nights.c.changed.desc())
    with engine.connect() as connection:
        found = {row.code: Night.model_validate_json(row.state) for row in connection.execute(query)}
    return {code: night for code, night in found.items() if night.knows(visitor)}


def forget(engine: Engine, account: int) -> None:
    for code in of_visitor(engine, Visitor("", account)):
        change(engine, code, lambda night, _: night.forget(account))


def under_way(engine: Engine) -> list[str]:
    with engine.connect() as connection:
        return list(connection.scalars(select(nights.c.code).where(nights.c.phase.in_(UNDER_WAY))))


def change(
    engine: Engine, code: str, act: Callable[[Night, float], None] | None = None
) -> tuple[Night, list[Behind]]:
    """Brings an event up to date with its tables and the time, and does `act` to it."""
    while True:
        with engine.begin() as connection:
            row = connection.execute(select(nights).where(nights.c.code == code)).first()
            if row is None:
                raise ServerError("server.no-event")
            night, now = Night.model_validate_json(row.state), time.time()
            heard, known = _read_tables(connection, night), {table.code for table in night.tables}
            if act:
                act(night, now)
            if night.phase in UNDER_WAY:
                (tournament if night.is_tournament else rounds).advance(night, now)
            night.drop_deleted_names()
            if night.model_dump_json() != row.state:
                own = update(nights).where(nights.c.code == code)
                claim = own.where(nights.c.version == row.version).values(version=row.version + 1)
                if not connection.execute(claim).rowcount:
                    continue
                secret = secrets.token_hex(32) if night.plan["same_deals"] else ""
                for table in night.tables:
                    table.code = table.code or _make_table(connection, code, night, table, secret)
                spent = known - {table.code for table in night.tables}
                connection.execute(update(tables).where(tables.c.code.in_(spent)).values(spent=True))
                connection.execute(own.values(state=night.model_dump_json(), phase=night.phase, changed=now))
        if night.phase != row.phase:
            log.info("Event %s is %s, with %d players", code, night.phase, len(night.entrants))
        removed = [one.name for one in night.entrants if one.status == "removed"]
        return night, [
            Behind(table.code, _orders(night, table), removed, night.phase == "ending")
            for table in night.tables
            if not table.over and heard.get(table.code, night.orders) < night.orders
        ]


def _read_tables(connection: Connection, night: Night) -> dict[str, int]:
    """Takes in how each table stands, and returns the number of the orders that each has."""
    query = select(tables.c.code, tables.c.progress).where(tables.c.code.in_(it.code for it in night.tables))
    found: dict[str, hostless.Progress] = {code: json.loads(text) for code, text in connection.execute(query)}
    for table in night.tables:
        if progress := found.get(table.code):
            table.nets, table.over = progress["nets"], progress["over"]
            if night.is_tournament and table.over and progress["button"] is not None:
                night.buttons[table.number] = progress["button"]
        else:
            table.over = True  # it has expired, and stands as it was last seen
    if night.is_tournament:
        tournament.knock_out(night, {code: progress["outs"] for code, progress in found.items()})
    return {code: progress["orders"] for code, progress in found.items()}


def _orders(night: Night, table: Table) -> events.Orders:
    blinds = tournament.blinds(night) if night.is_tournament else None
    return events.Orders(night.orders, night.phase == "paused", table.halted, blinds)


def _make_table(connection: Connection, code: str, night: Night, table: Table, secret: str) -> str:
    settings, seated = night.settings, [night.named(name) if name else None for name in table.chairs]
    if night.is_tournament:
        stacks = [settings["stack"] + one.net if one else 0 for one in seated]
        button = night.buttons.get(table.number)
        arrange = events.Arrange("event", code, number=table.number, stacks=stacks, button=button)
    else:
        bot = versioned(f"{settings['game']}/{settings['level']}")
        arrange = events.Arrange("event", code, bot, secret, table.number)
    chairs = [hostless.Entry(one.visitor, one.name) if one else None for one in seated]
    return directory.add(
        connection, settings, [*hostless.opening(settings, arrange, chairs), _orders(night, table)]
    )
