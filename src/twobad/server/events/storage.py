"""Events in the database. A change and the tables that it makes are one commit, on the version read."""

from __future__ import annotations

import json
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, Row, delete, insert, select, true, update

from twobad.bots.registry import versioned
from twobad.server.clubs import counting
from twobad.server.clubs.tallies import lock_club
from twobad.server.db.schema import entries, nights, presence, seats, tables
from twobad.server.errors import log
from twobad.server.events import rounds, standings, tournament
from twobad.server.events.night import Night, Table
from twobad.server.events.pairing import separate
from twobad.server.people.safety import blocked_pairs
from twobad.server.refusals import ServerError
from twobad.server.tables import directory
from twobad.table import events, hostless
from twobad.table.participants import Person
from twobad.table.protocol.messages import Forfeit

UNDER_WAY = ("running", "paused", "ending")
SETTLE_SECONDS = 300
Act = Callable[[Night, float], None]


class Behind(NamedTuple):
    """A table that has yet to hear an event's latest orders."""

    code: str
    orders: events.Orders
    gone: dict[str, Forfeit]  # by name
    close: bool


def create(connection: Connection, night: Night, origin: str) -> str:
    row = {"version": 0, "state": night.model_dump_json(), "phase": night.phase, "listed": night.listed}
    row |= {"club": night.club, "starts": night.starts, "origin": origin, "changed": time.time()}
    code = directory.insert_with_code(connection, nights, row)
    _enter(connection, code, night.keys)
    return code


def _enter(connection: Connection, code: str, keys: set[str]) -> None:
    if keys:
        connection.execute(
            insert(entries), [{"code": code, "player": key, "time": time.time()} for key in keys]
        )


def read(engine: Engine, code: str) -> Night:
    with engine.connect() as connection:
        if state := connection.scalar(select(nights.c.state).where(nights.c.code == code)):
            return Night.model_validate_json(state)
    raise ServerError("server.no-event")


def listed(engine: Engine) -> dict[str, Night]:
    is_fresh = nights.c.changed > time.time() - directory.IDLE_SECONDS
    query = select(nights).where(nights.c.listed == true(), is_fresh)
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(nights.c.changed.desc()).limit(directory.LISTED))
        return {row.code: Night.model_validate_json(row.state) for row in rows}


def of_person(connection: Connection, person: Person, most: int | None = None) -> dict[str, Night]:
    """The events that someone organises or has joined, the latest first."""
    own = select(entries.c.code).where(entries.c.player.in_(person.keys)).order_by(entries.c.time.desc())
    query = select(nights).where(nights.c.code.in_(own.limit(most))).order_by(nights.c.changed.desc())
    return {row.code: Night.model_validate_json(row.state) for row in connection.execute(query)}


def withdraw(connection: Connection, person: Person, *, erase: bool, club: str | None = None) -> None:
    """From all of their events, or from those of one club."""
    for code, night in of_person(connection, person).items():
        if (erase or not night.is_over) and club in (None, night.club):
            _change(connection, code, lambda night, now: night.withdraw(person, now, erase=erase))


def under_way(engine: Engine) -> list[str]:
    """Those that may have something to do. A paused event has nothing, once its tables have heard of it."""
    is_settled = (nights.c.phase == "paused") & (nights.c.changed < time.time() - SETTLE_SECONDS)
    is_due = (nights.c.phase == "open") & (nights.c.starts <= time.time())
    with engine.connect() as connection:
        codes = select(nights.c.code).where((nights.c.phase.in_(UNDER_WAY) & ~is_settled) | is_due)
        return list(connection.scalars(codes))


def end_deserted(engine: Engine) -> None:
    """End the events that nobody has come back to in a day."""
    idle = select(nights).where(
        nights.c.phase == "paused", nights.c.changed < time.time() - directory.IDLE_SECONDS
    )
    with engine.connect() as connection:
        codes = [
            row.code for row in connection.execute(idle) if Night.model_validate_json(row.state).deserted
        ]
    for code in codes:
        change(engine, code, lambda night, _: night.end())


def change(engine: Engine, code: str, act: Act | None = None) -> tuple[Night, list[Behind]]:
    """Brings an event up to date with its tables and the time, and does `act` to it."""
    with engine.begin() as connection:
        night, heard = _change(connection, code, act)
    gone: dict[str, Forfeit] = {
        one.name: "left" if one.left else "removed" for one in night.entrants if one.status == "removed"
    }
    return night, [
        Behind(table.code, _orders(night, table), gone, night.phase == "ending")
        for table in night.tables
        if not table.over and heard.get(table.code, night.orders) < night.orders
    ]


def _change(connection: Connection, code: str, act: Act | None) -> tuple[Night, dict[str, int]]:
    while True:
        row = connection.execute(select(nights).where(nights.c.code == code)).first()
        if row is None:
            raise ServerError("server.no-event")
        night, now = Night.model_validate_json(row.state), time.time()
        heard, known, keys = (
            _read_tables(connection, night),
            {table.code for table in night.tables},
            night.keys,
        )
        if night.phase == "running" and known:
            seen = select(presence.c.code).where(
                presence.c.code.in_(known), presence.c.seen > now - directory.SILENT_SECONDS
            )
            night.watch(connection.scalar(seen.limit(1)) is not None, now)
        if act:
            size = night.size
            act(night, now)
            if (
                night.size > size
            ):  # only starting and admitting are limited, so no limit stops an event in play
                directory.require_room(connection, row.origin, matches=night.size - size)
        night.keep_time(now)
        if night.phase in UNDER_WAY:
            (tournament if night.is_tournament else rounds).advance(night, now)
        if night.model_dump_json() == row.state:
            return night, heard
        if night.club:
            lock_club(connection, night.club)
        claim = update(nights).filter_by(code=code, version=row.version).values(version=row.version + 1)
        if connection.execute(claim).rowcount:
            _store(connection, row, night, known, keys)
            return night, heard


def _store(
    connection: Connection, row: Row[Any], night: Night, old_tables: set[str], old_keys: set[str]
) -> None:
    code, now = row.code, time.time()
    if fresh := [table for table in night.tables if not table.code]:
        names = {one.key: one.name for one in night.playing}
        separate(
            [table.chairs for table in fresh],
            {(names[a], names[b]) for a, b in blocked_pairs(connection, names)},
        )
        secret = secrets.token_hex(32) if night.plan["same_deals"] else ""
        for table in fresh:
            table.code = _make_table(connection, code, night, table, secret)
    spent = old_tables - {table.code for table in night.tables}
    connection.execute(update(tables).where(tables.c.code.in_(spent)).values(spent=True))
    connection.execute(
        delete(entries).where(entries.c.code == code, entries.c.player.in_(old_keys - night.keys))
    )
    _enter(connection, code, night.keys - old_keys)
    if night.club and night.phase == "finished" != row.phase:
        places = {night.named(it["name"]).key: it["place"] for it in standings.rows(night)}
        counting.place_night(connection, night.club, code, places)
    index = {"phase": night.phase, "size": night.size, "listed": night.listed and night.phase != "finished"}
    connection.execute(
        update(nights).filter_by(code=code).values(**index, state=night.model_dump_json(), changed=now)
    )
    if night.phase != row.phase:
        log.info("Event %s is %s, with %d players", code, night.phase, len(night.entrants))


def _read_tables(connection: Connection, night: Night) -> dict[str, int]:
    """Takes in how each table stands, and returns the number of the orders that each has."""
    query = select(tables.c.code, tables.c.progress).where(tables.c.code.in_(it.code for it in night.tables))
    found: dict[str, hostless.Progress] = {code: json.loads(text) for code, text in connection.execute(query)}
    for table in night.tables:
        if progress := found.get(table.code):
            table.nets, table.over = progress["nets"], progress["over"]
            if night.is_tournament:
                _read_tournament_table(connection, night, table, progress)
        else:
            table.over = True  # it has expired, and stands as it was last seen
    return {code: progress["orders"] for code, progress in found.items()}


def _read_tournament_table(
    connection: Connection, night: Night, table: Table, progress: hostless.Progress
) -> None:
    """A table that has not moved since the database's upgrade lacks `big_blind` and `fell_with`."""
    table.played = progress["played"]
    if table.over and (chair := progress.get("big_blind")) is not None:
        night.big_blinds[table.number] = chair
    stacks = progress.get("fell_with") or [0] * len(table.chairs)
    for name, place, chips in zip(table.chairs, progress["outs"], stacks, strict=True):
        if place and (one := night.named(name)).out is None:
            lost = connection.scalar(select(seats.c.released).filter_by(code=table.code, player=one.key))
            tournament.knock_out(night, one, lost or time.time(), chips)


def _orders(night: Night, table: Table) -> events.Orders:
    blinds = tournament.blinds(night) if night.is_tournament else None
    is_final = night.is_tournament and all(one.name in table.chairs for one in night.playing)
    return events.Orders(night.orders, night.phase == "paused", table.halted, blinds, table.hands, is_final)


def _make_table(connection: Connection, code: str, night: Night, table: Table, secret: str) -> str:
    settings, seated = night.settings, [night.named(name) if name else None for name in table.chairs]
    arrange = events.Arrange("event", code, number=table.number, calls=not night.has_seated)
    if night.is_tournament:
        stacks = [settings["stack"] + one.net if one else 0 for one in seated]
        arrange = replace(arrange, stacks=stacks, big_blind=night.big_blinds.get(table.number))
    else:
        arrange = replace(arrange, bot=versioned(f"{settings['game']}/{settings['level']}"), secret=secret)
    chairs = [hostless.Entry(Person(one.key), one.name, one.bot) if one else None for one in seated]
    return directory.add(
        connection,
        settings,
        [*hostless.opening(settings, arrange, chairs), _orders(night, table)],
        club=night.club,
    )
