"""Shared tables' events in the database: appended durably, read back, and announced to other processes."""

from __future__ import annotations

import asyncio
import json
import socket
import threading
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, bindparam, select, update
from sqlalchemy.exc import IntegrityError

from twobad.server import metrics
from twobad.server.clubs import counting
from twobad.server.db.database import CHANNEL, POSTGRES_OPTIONS, announce, upsert
from twobad.server.db.schema import events, seats, tables
from twobad.server.errors import as_refusal, log
from twobad.server.results import matches, missed
from twobad.server.results.daily_deals import Played, store_deal
from twobad.server.results.missed import Missed
from twobad.server.tables import slow
from twobad.table.events import Deal, Event
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.protocol.codec import write
from twobad.table.stored import read_event
from twobad.table.summary import IndexRow, Result

DEAF_SECONDS = 7  # every process announces a heartbeat each 2 seconds
GATHER_SECONDS = 0.005  # a commit costs about the same for one move as for ten


class Step(NamedTuple):
    """Events to append, with all that is committed along with them."""

    code: str
    seq: int
    batch: list[Event]
    deadline: float | None = None
    shown: IndexRow | None = None  # if that has changed
    result: Result | None = None
    played: Played | None = None
    same_seats: bool = False
    missed: Sequence[Missed] = ()
    waiting: slow.Waiting | None = None
    counted: counting.Counted | None = None

    def row(self) -> dict[str, Any]:
        row = {"code": self.code, "seq": self.seq, "batch": json.dumps(write(self.batch))}
        return row | {"deadline": self.deadline, "checkpoint": isinstance(self.batch[0], Deal)}


class Row(NamedTuple):
    seq: int
    batch: list[Any]
    deadline: float | None


def replayed(match: Match, rows: Iterable[Row]) -> Match:
    for row in rows:
        for stored in row.batch:
            for event in read_event(match, stored):
                match.apply(event)
    return match


def describe(connection: Connection, shown: dict[str, IndexRow], same_seats: Collection[str] = ()) -> None:
    rows = [
        {
            "table": code,
            "summary": json.dumps(it.summary),
            "progress": it.progress and json.dumps(it.progress),
        }
        for code, it in shown.items()
    ]
    connection.execute(update(tables).where(tables.c.code == bindparam("table")), rows)
    if reseated := [code for code in shown if code not in same_seats]:
        release = update(seats).where(seats.c.code.in_(reseated), seats.c.held)
        connection.execute(release.values(held=False, released=time.time()))
    if held := [{"code": code, "player": key} for code in reseated for key in shown[code].seat_keys]:
        again = upsert(connection, seats).on_conflict_do_update(
            index_elements=["code", "player"], set_={"held": True}
        )
        connection.execute(again, held)
    if ended := [
        code
        for code, it in shown.items()
        if (it.progress["over"] if it.progress else it.summary["admission"] == "closed")
    ]:
        # An event has yet to read its tables.
        connection.execute(
            update(tables)
            .where(tables.c.code.in_(ended), tables.c.kind.is_distinct_from("event"))
            .values(spent=True)
        )


def erase_name(connection: Connection, code: str, key: str) -> None:
    """Take a person's names out of a table's stored events, which is the only rewriting that they get."""
    names: set[str] = set()

    def erased(part: dict[str, Any]) -> dict[str, Any]:
        owner = (
            Person.of_account(part["account"]).key
            if "account" in part
            else part.get("token", part.get("player"))
        )
        if owner == key and "name" in part:
            names.add(part["name"])
            return part | {"name": f"#{part.get('who', 0) + 1}"}
        return part | {"name": "#"} if "kind" in part and part.get("name") in names else part

    own = events.c.code == code
    named = (
        select(events.c.seq, events.c.batch)
        .where(own, events.c.batch.contains('"name"'))
        .order_by(events.c.seq)
    )
    for seq, batch in connection.execute(named).all():
        if (changed := json.dumps(json.loads(batch, object_hook=erased))) != batch:
            connection.execute(update(events).where(own, events.c.seq == seq).values(batch=changed))


@contextmanager
def _cut_off_after(seconds: float, descriptor: int) -> Iterator[None]:
    """A proxy that takes a command and never answers would otherwise be waited on for ever."""
    with socket.socket(fileno=socket.dup(descriptor)) as line:
        timer = threading.Timer(seconds, line.shutdown, [socket.SHUT_RDWR])
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


class Journal:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self._append = upsert(engine, events).on_conflict_do_nothing().returning(events.c.code, events.c.seq)
        self._waiting: list[tuple[Step, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._writer = ThreadPoolExecutor(1, "journal")
        self._closed = threading.Event()
        self._heard_at = time.monotonic()

    @property
    def is_deaf(self) -> bool:
        """Whether this process has stopped hearing the others."""
        return self.is_shared and time.monotonic() - self._heard_at > DEAF_SECONDS

    def heartbeat(self) -> None:
        with self.engine.begin() as connection:
            announce(connection, ["heartbeat 0"])

    async def append(self, step: Step) -> bool:
        """True once the step is committed; False if another process took its `seq` first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((step, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        return await done

    async def _write_waiting(self) -> None:
        """Moves that arrive during one commit share the next, which is what lets many tables share a disk."""
        while self._waiting:
            await asyncio.sleep(GATHER_SECONDS)
            group, self._waiting = self._waiting, []
            # Two rooms of one table overlap while it closes and opens again. The first step is kept.
            first = {(step.code, step.seq): step for step, _ in reversed(group)}
            # One order in every process, or two groups could deadlock.
            steps = [first[key] for key in sorted(first)]
            try:
                written = await asyncio.get_running_loop().run_in_executor(self._writer, self._write, steps)
            except Exception as error:
                told = as_refusal(error)
                for _, done in group:
                    if not done.cancelled():
                        done.set_exception(told)
            else:
                metrics.STEPS.inc(len(written))
                for step, done in group:
                    if not done.cancelled():
                        done.set_result((key := (step.code, step.seq)) in written and first[key] is step)

    def _write(self, steps: list[Step]) -> set[tuple[str, int]]:
        try:
            with metrics.COMMIT_SECONDS.time(), self.engine.begin() as connection:
                rows = connection.execute(self._append, [step.row() for step in steps])
                written = {(code, seq) for code, seq in rows}
                kept = [step for step in steps if (step.code, step.seq) in written]
                # Clubs are locked first, and in one order, as everywhere.
                for counted in sorted(filter(None, (step.counted for step in kept)), key=lambda it: it.club):
                    counting.count_deal(connection, counted)
                if shown := {step.code: step.shown for step in kept if step.shown}:
                    describe(connection, shown, {step.code for step in kept if step.same_seats})
                for step in kept:
                    if step.result:
                        matches.store(connection, step.code, step.result)
                    if step.waiting:
                        slow.store(connection, step.code, step.waiting, step.deadline)
                    if step.played:
                        store_deal(connection, step.played)
                missed.store(connection, [one for step in kept for one in step.missed])
                announce(connection, [f"{code} {seq}" for code, seq in written])
                return written
        except IntegrityError:
            # A table has expired under its players. That must not fail the others' moves.
            return set() if len(steps) == 1 else {key for step in steps for key in self._write([step])}

    def read(self, code: str, start: int | None = None) -> list[Row]:
        """A table's steps from `start`, or from its last checkpoint."""
        own = events.c.code == code
        with self.engine.connect() as connection:
            if start is None:
                latest = select(events.c.seq).where(own, events.c.checkpoint).order_by(events.c.seq.desc())
                start = connection.scalar(latest.limit(1)) or 0
            query = select(events.c.seq, events.c.batch, events.c.deadline).where(own, events.c.seq >= start)
            rows = connection.execute(query.order_by(events.c.seq))
            return [Row(seq, json.loads(batch), deadline) for seq, batch, deadline in rows]

    def listen(self, heard: Callable[[str, int], None], reconnected: Callable[[], None]) -> None:
        """Call back, on the event loop, whenever any process appends; and after any gap in hearing."""
        if self.is_shared:
            arguments = (asyncio.get_running_loop(), heard, reconnected)
            threading.Thread(target=self._listen, args=arguments, daemon=True).start()

    def _listen(
        self,
        loop: asyncio.AbstractEventLoop,
        heard: Callable[[str, int], None],
        reconnected: Callable[[], None],
    ) -> None:
        import psycopg

        _, options = self.engine.dialect.create_connect_args(self.engine.url)
        while not self._closed.is_set():
            try:
                with psycopg.connect(**POSTGRES_OPTIONS | dict(options), autocommit=True) as connection:
                    with _cut_off_after(DEAF_SECONDS, connection.fileno()):
                        connection.execute(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(reconnected)
                    self._heard_at = time.monotonic()
                    while not self._closed.is_set() and not self.is_deaf:
                        for notice in connection.notifies(timeout=DEAF_SECONDS / 7):
                            self._heard_at = time.monotonic()
                            for code, seq in map(str.split, notice.payload.split(",")):
                                loop.call_soon_threadsafe(heard, code, int(seq))
                    if self.is_deaf:
                        log.warning("The database's announcements have stopped: connecting again")
            except (psycopg.Error, RuntimeError):  # the latter once the loop has closed
                self._closed.wait(0.5)

    def close(self) -> None:
        self._closed.set()
        self._writer.shutdown()
