"""Which shared tables exist, and who is connected to each, across all processes."""

from __future__ import annotations

import json
import secrets
import time
from typing import Any, cast

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Select,
    Table,
    case,
    delete,
    func,
    insert,
    select,
    update,
)

from twobad.server import metrics
from twobad.server.db.database import upsert
from twobad.server.db.schema import (
    attempts,
    blocks,
    daily_attempts,
    events,
    missed_deals,
    nights,
    passes,
    presence,
    reports,
    revocations,
    seats,
    sessions,
    tables,
)
from twobad.server.messages import ListedTable, SlowTable
from twobad.server.people.passes import LETTERS
from twobad.server.refusals import ServerError
from twobad.server.results import daily_deals, matches, missed
from twobad.server.settings import limits
from twobad.server.tables import slow
from twobad.server.tables.journal import Journal, Row, Step, describe, replayed
from twobad.table import schedule
from twobad.table.events import Event
from twobad.table.games import is_slow
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.protocol.messages import Settings
from twobad.table.summary import Summary, index_row

IDLE_SECONDS = 24 * 3600
KEPT_SECONDS = 90 * 86400  # for events and reports
SPENT_SECONDS = 3600  # how long a finished arranged table can still be looked at
SILENT_SECONDS = 15  # after this a process is taken for dead, and its players for gone
CODE_LENGTH = 6
LISTED = 100


def read_code(typed: str) -> str:
    code = typed.strip().upper()
    if len(code) != CODE_LENGTH or code.strip(LETTERS):
        raise ServerError("server.no-table")
    return code


def insert_with_code(
    connection: Connection, table: Table, row: dict[str, Any], length: int = CODE_LENGTH
) -> str:
    """Adds a row under a random code that is not yet in use, and returns the code."""
    attempt = upsert(connection, table).on_conflict_do_nothing().returning(table.c.code)
    code: str | None = None
    while code is None:
        fresh = "".join(secrets.choice(LETTERS) for _ in range(length))
        code = connection.scalar(attempt.values(**row, code=fresh))
    return code


def require_room(connection: Connection, origin: str, matches: int = 0, *, slow: bool = False) -> None:
    """Refuse one more table, or so many self-dealing `matches`, if the server or the address is full.

    Slow tables and live ones are counted apart.
    """
    count = select(func.count()).where(~tables.c.spent, tables.c.slow == slow)
    most = limits().slow_tables if slow else limits().tables
    is_quick = tables.c.kind.is_not_distinct_from("quick")
    if connection.execute(count).scalar_one() + (matches or 1) > most:
        raise ServerError("server.too-many-tables")
    own = connection.execute(
        count.where(tables.c.origin == origin, is_quick if matches else ~is_quick)
    ).scalar_one()
    if matches:
        own += connection.scalar(select(func.sum(nights.c.size)).filter_by(origin=origin)) or 0
    if own + (matches or 1) > (limits().address_matches if matches else limits().address_tables):
        metrics.LIMITED.labels("address_matches" if matches else "address_tables").inc()
        raise ServerError("server.address-tables")


def add(
    connection: Connection,
    settings: Settings,
    first: list[Event],
    origin: str = "",
    listed: bool = False,
    club: str | None = None,
) -> str:
    """A new table's code. It exists once the caller commits."""
    match, now = Match(settings, first), time.time()
    arranged, due = match.roster.arranged, schedule.due(match)
    row = {"settings": json.dumps(settings), "listed": listed, "summary": "", "active": now}
    row |= {"origin": origin, "kind": arranged and arranged.kind, "club": club, "slow": is_slow(settings)}
    code = insert_with_code(connection, tables, row)
    connection.execute(insert(events), Step(code, 0, first, due and now + due.seconds).row())
    describe(connection, {code: index_row(match)})
    return code


def is_open_to(engine: Engine, code: str, origin: str) -> bool:
    """Whether a table's code is no secret from an address: it is listed, or was made there."""
    query = select(tables.c.code).where(tables.c.code == code, tables.c.listed | (tables.c.origin == origin))
    with engine.connect() as connection:
        return connection.scalar(query) is not None


def load(engine: Engine, journal: Journal, code: str) -> tuple[Match, Row]:
    """A table as it stands, and its last step. Opening it keeps it from expiring."""
    touch = update(tables).where(tables.c.code == code).values(active=time.time())
    with engine.begin() as connection:
        table = connection.execute(touch.returning(tables.c.settings, tables.c.summary)).first()
    if table is None or not (rows := journal.read(code)):
        raise ServerError("server.no-table")
    match = replayed(Match(json.loads(table.settings)), rows)
    if not table.summary:
        with engine.begin() as connection:
            if connection.execute(touch.where(tables.c.summary == "")).rowcount:
                describe(connection, {code: index_row(match)})
    return match, rows[-1]


def listed(connection: Connection, query: Select[Any], reader: Person | None = None) -> list[ListedTable]:
    """With a `reader`, the query also has their seat's `looked`."""
    found: list[ListedTable] = []
    for row in connection.execute(query.where(tables.c.summary != "").limit(LISTED)):
        summary: Summary = json.loads(row.summary)
        table = {"code": row.code, "settings": json.loads(row.settings), "kind": row.kind, **summary}
        found.append(cast(ListedTable, table))
        if reader and row.position:
            found[-1]["slow"] = _news(row, reader)
    return found


def _news(row: Any, reader: Person) -> SlowTable:
    (deal, step), (seen_deal, seen_step) = json.loads(row.position), json.loads(row.looked or "[0, 0]")
    return {
        "seconds": max(0, round(row.due - time.time())) if row.turn in reader.keys else None,
        "deals": deal - seen_deal,
        "moves": step - seen_step * (deal == seen_deal),
        "resting": deal > 0 and row.due is None,
    }


def is_attended() -> ColumnElement[bool]:
    """Whether one of a table's own people is connected to it."""
    own = (presence.c.code == seats.c.code) & (presence.c.player == seats.c.player) & seats.c.held
    here = select(presence.c.code).join(seats, own).where(presence.c.seen > time.time() - SILENT_SECONDS)
    return tables.c.code.in_(here)


def lobby(engine: Engine) -> list[ListedTable]:
    """Listed tables that are attended, and then slow ones that are waiting for players."""
    is_open = is_attended() | (tables.c.slow & ~tables.c.spent & slow.IS_UNDEALT)
    with engine.connect() as connection:
        return listed(connection, select(tables).where(tables.c.listed, is_open).order_by("slow", "code"))


def tables_of(engine: Engine, person: Person) -> list[ListedTable]:
    """Where someone holds a seat or hosts: slow tables at which they must move, and then the last opened.

    A past day's challenge counts no more.
    """
    past = (daily_attempts.c.account == person.account) & (daily_attempts.c.day < daily_deals.today())
    lapsed = seats.c.code.in_(select(daily_attempts.c.code).where(past))
    own = seats.c.player.in_(person.keys), seats.c.held, seats.c.eviction.is_(None), ~lapsed
    held = (
        select(seats.c.code, func.max(seats.c.looked).label("looked")).where(*own).group_by("code").subquery()
    )
    urgency = case((tables.c.turn.in_(person.keys), tables.c.due)).nulls_last()
    query = select(tables, held.c.looked).join(held, held.c.code == tables.c.code)
    with engine.connect() as connection:
        return listed(connection, query.order_by(urgency, tables.c.active.desc()), person)


def overdue(engine: Engine, most_steps: int) -> set[str]:
    """Tables whose last step's deadline has passed. A process that had them open would have acted by now."""
    last = (
        select(events.c.deadline).where(events.c.code == tables.c.code).order_by(events.c.seq.desc()).limit(1)
    )
    worn = select(events.c.seq).where(events.c.code == tables.c.code, events.c.seq == most_steps - 1).exists()
    with engine.connect() as connection:
        codes = select(tables.c.code).where(~worn)
        live = codes.where(~tables.c.slow, last.scalar_subquery() < time.time() - 1)
        return {*connection.scalars(live), *connection.scalars(codes.where(tables.c.due < time.time()))}


def closing(engine: Engine) -> list[str]:
    """Tables that the host has asked to close."""
    with engine.connect() as connection:
        return list(connection.scalars(select(tables.c.code).where(tables.c.closing)))


def mark_closing(engine: Engine, code: str, wanted: bool) -> None:
    with engine.begin() as connection:
        if not connection.execute(
            update(tables).where(tables.c.code == code).values(closing=wanted)
        ).rowcount:
            raise ServerError("server.no-table")


Seated = tuple[str, str]  # a table's code and a player


def check_in(engine: Engine, process: str, came: set[Seated], went: set[Seated]) -> set[Seated]:
    """Report this process's changes, and learn who is connected to other processes."""
    now, own = time.time(), presence.c.process == process
    with engine.begin() as connection:
        for code, player in went:
            connection.execute(
                delete(presence).where(own, presence.c.code == code, presence.c.player == player)
            )
        if came:
            alive = set(
                connection.scalars(select(tables.c.code).where(tables.c.code.in_({c for c, _ in came})))
            )
            rows = [{"code": c, "player": p, "process": process, "seen": now} for c, p in came if c in alive]
            if rows:
                connection.execute(upsert(connection, presence).on_conflict_do_nothing(), rows)
        connection.execute(update(presence).where(own).values(seen=now))
        others = select(presence.c.code, presence.c.player).where(
            ~own, presence.c.seen > now - SILENT_SECONDS
        )
        return {(row.code, row.player) for row in connection.execute(others)}


def expire(engine: Engine) -> None:
    """Drop idle tables, and all else that has run out."""
    now = time.time()
    with engine.begin() as connection:
        connection.execute(delete(presence).where(presence.c.seen < now - 3600))
        connection.execute(
            update(tables).where(tables.c.code.in_(select(presence.c.code))).values(active=now)
        )
        connection.execute(delete(tables).where(~tables.c.slow, tables.c.active < now - IDLE_SECONDS))
        connection.execute(
            delete(tables).where(tables.c.due.is_(None), tables.c.active < now - slow.IDLE_SECONDS)
        )
        connection.execute(delete(tables).where(tables.c.spent, tables.c.active < now - SPENT_SECONDS))
        connection.execute(delete(nights).where(nights.c.changed < now - KEPT_SECONDS))
        connection.execute(delete(reports).where(reports.c.time < now - KEPT_SECONDS))
        connection.execute(delete(attempts).where(attempts.c.until < now))
        is_blocked = sessions.c.person.in_(select(blocks.c.blocked))  # which holds on their devices
        connection.execute(delete(sessions).where(sessions.c.expires < now, ~is_blocked))
        connection.execute(delete(passes).where(passes.c.expires < now))
        connection.execute(delete(revocations).where(revocations.c.time < now - IDLE_SECONDS))
        connection.execute(delete(missed_deals).where(missed_deals.c.time < now - missed.KEPT_SECONDS))
        matches.expire(connection)
