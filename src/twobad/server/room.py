"""One shared table in one process: its watchers, its timer, and commit-then-broadcast."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import orjson
from sqlalchemy.exc import SQLAlchemyError

from twobad.server.journal import Journal
from twobad.server.refusals import ServerError
from twobad.server.thinking import Thinkers
from twobad.table import shared
from twobad.table.fields import Message
from twobad.table.messages import Broadcast, Event
from twobad.table.state import outcome_for
from twobad.table.table import Table, bot_move

MAX_STEPS = 100_000


class Watcher:
    """One connection. Each state is whole, so a slow reader just misses old ones and holds nobody up."""

    def __init__(self, player: str, wants_record: bool = False) -> None:
        self.player, self.wants_record = player, wants_record
        self._outbox: deque[str] = deque(maxlen=16)
        self._filled = asyncio.Event()

    def send(self, message: object) -> None:
        self._outbox.append(orjson.dumps(message).decode())
        self._filled.set()

    async def next_message(self) -> str:
        while not self._outbox:
            self._filled.clear()
            await self._filled.wait()
        return self._outbox.popleft()


class Room:
    def __init__(self, code: str, creator: str, table: Table, seq: int, journal: Journal, bots: Thinkers):
        self.code, self.creator, self.table, self.seq = code, creator, table, seq
        self.watchers: list[Watcher] = []
        self.may_be_behind = False
        self._journal, self._bots = journal, bots
        self._lock = asyncio.Lock()
        self._due: shared.Due | None = None
        self._deadline = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[Any]] = set()

    async def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        await self.catch_up()
        self._set_timer()
        self._show(watcher)
        await self.mark(watcher.player, away=False)

    def close(self) -> None:
        self._due = None
        if self._timer:
            self._timer.cancel()

    async def handle(self, player: str, message: Message) -> None:
        await self._commit(
            lambda: shared.decide(self.table, self.creator, player, message, secrets.token_hex(32))
        )

    async def mark(self, player: str, *, away: bool) -> None:
        def decide() -> list[Event]:
            chair = shared.chair_of(self.table, player)
            if chair is None or self.table.chairs[chair].away == away:
                return []
            return [{"type": "away" if away else "back", "chair": chair}]

        await self._commit(decide)

    def in_background(self, work: Callable[[], Any]) -> None:
        """For work that is tried again anyway if the database is away."""

        async def attempt() -> None:
            with contextlib.suppress(ServerError):
                await work()

        task = asyncio.create_task(attempt())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def catch_up(self, to: int | None = None) -> None:
        async with self._lock:
            if to is None or to >= self.seq:
                await self._read_on()

    async def _read_on(self) -> bool:
        """Apply what other processes have appended, and tell whether there was any."""
        try:
            batches = await asyncio.to_thread(self._journal.read, self.code, self.seq)
        except SQLAlchemyError:
            self.may_be_behind = True
            raise ServerError("server.unavailable") from None
        self.may_be_behind = False
        for batch in batches:
            self._apply(batch)
        return bool(batches)

    async def _commit(self, decide: Callable[[], list[Event]]) -> None:
        async with self._lock:
            while True:
                try:
                    batch = decide()
                except ValueError:
                    if self._journal.is_shared and await self._read_on():
                        continue
                    raise
                if not batch:
                    return
                if self.seq >= MAX_STEPS:
                    raise ServerError("server.table-worn")
                try:
                    if await self._journal.append(self.code, self.seq, batch):
                        self._apply(batch)
                        return
                except ServerError:
                    self.may_be_behind = True  # the commit may have landed all the same
                    raise
                if not await self._read_on():
                    raise ServerError("server.no-table")

    def _apply(self, batch: list[Event]) -> None:
        for event in batch:
            self.table.apply(event)
        self.seq += 1
        self._set_timer()
        for watcher in self.watchers:
            self._show(watcher)

    def _show(self, watcher: Watcher) -> None:
        state = shared.shared_state(self.table, self.creator, watcher.player)
        counts_down = self._due is not None and self._due.seconds >= 1
        seconds = round(max(0, self._deadline - time.monotonic()), 1) if counts_down else None
        message: Broadcast = {"type": "state", "state": state, "seconds": seconds}
        if outcome := outcome_for(self.table, state["you"]):
            message["outcome"] = outcome
        if watcher.wants_record and self.table.game and state["you"] == state["turn"] is not None:
            message["record"] = self.table.game.record(self.table.seat_of(state["you"]))
        watcher.send(message)

    def _set_timer(self) -> None:
        due = shared.due(self.table) if self.watchers else None
        if due != self._due:
            self.close()
            self._due = due
            if due:
                self._deadline = time.monotonic() + due.seconds
                self._wait(due, due.seconds)

    def _wait(self, due: shared.Due, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(seconds, self.in_background, lambda: self._act(due))

    async def _act(self, due: shared.Due) -> None:
        """Every process with a watcher here does this. The database lets one through."""
        table, chair = self.table, self.table.turn
        try:
            if due != self._due:
                return
            if chair is None:
                event = table.deal_event(secrets.token_hex(32))
            elif due.bot:
                move = await self._bots.run(bot_move, due.bot, table.bot_seed(chair), table.view(chair))
                event = {"type": "move", "move": move}
            else:
                event = {"type": "move", "move": table.rules.least_move(table.view(chair))}
            seq = self.seq
            await self._commit(lambda: [event] if seq == self.seq and due == self._due else [])
        finally:
            if due == self._due:
                self._wait(due, 0.5)
