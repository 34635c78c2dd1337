"""Shared tables' events in the database: appended durably, read back, and announced to other processes."""

from __future__ import annotations

import asyncio
import json
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import Engine, func, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from twobad.server.database import upsert
from twobad.server.refusals import ServerError
from twobad.server.schema import events
from twobad.table.messages import Event

CHANNEL = "twobad_tables"
GATHER_SECONDS = 0.005  # a commit costs about the same for one move as for ten
log = logging.getLogger("twobad")


class Journal:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = engine.dialect.name == "postgresql"
        self._waiting: list[tuple[dict[str, Any], asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._writer = ThreadPoolExecutor(1, "journal")
        self._closed = threading.Event()

    async def append(self, code: str, seq: int, batch: list[Event]) -> bool:
        """True once the events are committed; False if another process took this `seq` first."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(({"code": code, "seq": seq, "batch": json.dumps(batch)}, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        return await asyncio.shield(done)

    async def _write_waiting(self) -> None:
        """Moves that arrive during one commit share the next, which is what lets many tables share a disk."""
        while self._waiting:
            await asyncio.sleep(GATHER_SECONDS)
            group, self._waiting = self._waiting, []
            rows = [row for row, _ in group]
            try:
                written = await asyncio.get_running_loop().run_in_executor(self._writer, self._write, rows)
            except SQLAlchemyError as error:
                log.warning("Moves could not be saved: %s", type(error).__name__)
                for _, done in group:
                    done.set_exception(ServerError("server.unavailable"))
            else:
                for row, done in group:
                    # Two rooms of one table overlap while it closes and opens again. The first row was kept.
                    done.set_result((row["code"], row["seq"]) in written)
                    written.discard((row["code"], row["seq"]))

    def _write(self, rows: list[dict[str, Any]]) -> set[tuple[str, int]]:
        rows.sort(key=lambda row: row["code"])  # one order in every process, or two groups could deadlock
        try:
            with self.engine.begin() as connection:
                insert = (
                    upsert(connection, events).on_conflict_do_nothing().returning(events.c.code, events.c.seq)
                )
                written = {(code, seq) for code, seq in connection.execute(insert, rows)}
                if self.is_shared:
                    notes = [f"{code} {seq}" for code, seq in written]
                    for start in range(0, len(notes), 400):  # a notice holds 8,000 bytes
                        connection.execute(
                            select(func.pg_notify(CHANNEL, ",".join(notes[start : start + 400])))
                        )
                return written
        except IntegrityError:
            # A table has expired under its players. That must not fail the others' moves.
            return set() if len(rows) == 1 else {key for row in rows for key in self._write([row])}

    def read(self, code: str, start: int) -> list[list[Event]]:
        query = (
            select(events.c.batch).where(events.c.code == code, events.c.seq >= start).order_by(events.c.seq)
        )
        with self.engine.connect() as connection:
            return [json.loads(batch) for batch in connection.scalars(query)]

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
                with psycopg.connect(**options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    loop.call_soon_threadsafe(reconnected)
                    while not self._closed.is_set():
                        for notice in connection.notifies(timeout=1):
                            for code, seq in map(str.split, notice.payload.split(",")):
                                loop.call_soon_threadsafe(heard, code, int(seq))
            except (psycopg.Error, RuntimeError):  # the latter once the loop has closed
                self._closed.wait(0.5)

    def close(self) -> None:
        self._closed.set()
        self._writer.shutdown()
