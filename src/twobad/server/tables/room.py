"""One table in one process: its watchers, its timer, and commit-then-broadcast."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable, Mapping
from typing import Any, cast

import orjson
from sqlalchemy.exc import SQLAlchemyError

from twobad.game import Refusal
from twobad.server.clubs import counting
from twobad.server.errors import as_refusal, in_upkeep
from twobad.server.process_pool import ProcessPool
from twobad.server.refusals import ServerError
from twobad.server.results import missed
from twobad.server.results.daily_deals import daily_deal
from twobad.server.tables import slow
from twobad.server.tables.journal import Journal, Row, Step, replayed
from twobad.table import broadcast, events, friends, schedule, summary
from twobad.table.dealing import bot_move
from twobad.table.events import Event
from twobad.table.games import is_slow
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.protocol.commands import Command, Start
from twobad.table.protocol.messages import Broadcast, ClubName, Outcome, TableState
from twobad.table.protocol.refusals import failure
from twobad.table.state import outcome_for

MAX_STEPS = 100_000
MAX_UNSENT = 16
RETRY_SECONDS = 0.5
GRACE_SECONDS = 5  # a reload, a change of network or a restart is not a drop
SILENT_SECONDS = 8  # a page that hears nothing pings every five
_LONG_FIELDS = {"settings", "chairs", "standings", "company", "history", "sets", "seats"}


class Watcher:
    """One connection. Each state is whole, so a slow reader just misses old ones and holds nobody up."""

    def __init__(self, person: Person, cookie: str, device: str, wants_record: bool = False) -> None:
        self.person, self.cookie, self.device, self.wants_record = person, cookie, device, wants_record
        self.ended, self.heard = False, time.monotonic()
        self.unconfirmed: list[Outcome] = []  # sent since the connection last showed that it is alive
        self.last_outcome = ""
        self.looked: list[int] | None = None  # at a slow table, where it stood when they were last there
        self.seen: list[int] | None = None  # where it stood when the connection last showed that it is alive
        self._outbox = list[str]()
        self._filled: asyncio.Future[None] | None = None

    def end(self, refusal: Refusal) -> None:
        """The refusal is the last that it is sent, and nothing more that it sends counts."""
        self._outbox.clear()
        self.send(failure(refusal))
        self.ended = True

    def send(self, message: object) -> None:
        if self.ended:
            return
        self._outbox.append(orjson.dumps(message).decode())
        del self._outbox[:-MAX_UNSENT]
        if self._filled and not self._filled.done():
            self._filled.set_result(None)

    async def next_message(self) -> str | None:
        """None once it has ended."""
        while not self._outbox:
            if self.ended:
                return None
            self._filled = asyncio.get_running_loop().create_future()
            await self._filled
        return self._outbox.pop(0)


class _Scene(broadcast.SharedScene):
    """What goes into many states is written once, and takes less memory as text."""

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.common = cast(TableState, self._keep(self.common))

    def _keep(self, part: Mapping[str, Any]) -> dict[str, Any]:
        kept = dict(part)
        for name in _LONG_FIELDS.intersection(part):
            kept[name] = orjson.Fragment(orjson.dumps(part[name]).decode())
        return kept


class Room:
    def __init__(
        self,
        code: str,
        match: Match,
        last: Row,
        journal: Journal,
        bots: ProcessPool,
        club: ClubName | None = None,
    ) -> None:
        self.code, self.match, self.seq, self.club = code, match, last.seq + 1, club
        self.is_slow = is_slow(match.settings)
        self.watchers: list[Watcher] = []
        self.may_be_behind = self.closed = False
        self.due: schedule.Due | None = None
        self._interrupted: schedule.Due | None = None  # the wait during which the database was away
        self._journal, self._bots = journal, bots
        self._scene: _Scene | None = None
        self._lock = asyncio.Lock()
        self._deadline: float | None = None
        self._timer: asyncio.Handle | None = None
        self._rings_at = 0.0  # by the loop's clock. uvloop's handle for no delay does not tell
        self._tasks: set[asyncio.Task[Any]] = set()
        if due := schedule.due(match):
            # At a live table, a wait that ran out while no process had it open starts again.
            deadline, now = last.deadline, time.time()
            holds = deadline is not None and (deadline > now or self.is_slow)
            self._set_timer(due, deadline if holds else now + due.seconds)

    @property
    def position(self) -> list[int]:
        return [self.match.number, self.match.step]

    @property
    def is_idle(self) -> bool:
        """Whether it need not stay open once nobody is connected."""
        if self.is_slow:
            return self.closed or not self._deadline or self._deadline > time.time() + GRACE_SECONDS
        return self.closed or not (self.due or self.match.roster.is_attended)

    async def enter(self, watcher: Watcher) -> None:
        self.watchers.append(watcher)
        await self.catch_up()
        self.show([watcher])
        watcher.seen = self.position
        await self.connected(watcher.person)

    def close(self) -> None:
        self.closed = True
        self._set_timer(None, None)

    async def handle(self, person: Person, command: Command) -> None:
        seed = secrets.token_hex(32) if isinstance(command, Start) else ""
        await self._commit(lambda: friends.decide(self.match, person, command, seed))

    async def direct(self, decide: Callable[[Match], list[Event]]) -> None:
        """For the server's own decisions."""
        await self._commit(lambda: decide(self.match))

    async def connected(self, person: Person) -> None:
        await self._commit(lambda: friends.connected(self.match, person))

    async def dropped(self, key: str) -> None:
        await self._commit(lambda: [] if key in self.keys else friends.dropped(self.match, key))

    async def extend(self, due: schedule.Due) -> None:
        await self._commit(lambda: [events.Extend()] if due == self.due and due.can_extend else [])

    def _own_watchers(self) -> list[Watcher]:
        """The connections here of the player on turn."""
        one = self.match.on_turn
        return [it for it in self.watchers if one and one.key in it.person.keys]

    def _was_cut_off(self, due: schedule.Due) -> bool:
        own = self._own_watchers()
        is_silent = bool(own) and time.monotonic() - max(it.heard for it in own) > SILENT_SECONDS
        return due == self._interrupted or is_silent

    @property
    def keys(self) -> set[str]:
        """Of those connected to this process, as the roster knows them."""
        people = [watcher.person for watcher in self.watchers if not watcher.ended]
        return {(self.match.roster.find(person) or person).key for person in people}

    def in_background(self, work: Callable[[], Any]) -> None:
        """For work that is tried again anyway if the database is away."""

        async def attempt() -> None:
            with in_upkeep():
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
            rows = await asyncio.to_thread(self._journal.read, self.code, self.seq)
        except SQLAlchemyError as error:
            self.may_be_behind = True
            raise as_refusal(error) from None
        self.may_be_behind = False
        for row in rows:
            after = replayed(self.match.after([]), [row])
            self._move_on(after, schedule.due(after), row.deadline)
        return bool(rows)

    async def _commit(self, decide: Callable[[], list[Event]]) -> None:
        async with self._lock:
            while True:
                try:
                    if not (decided := decide()):
                        return None
                    after, batch = friends.advance(self.match, decided)
                except Refusal:
                    if self._journal.is_shared and await self._read_on():
                        continue
                    raise
                if self.seq >= MAX_STEPS:
                    self.close()
                    raise ServerError("server.table-worn")
                due = schedule.due(after)
                deadline = self._deadline_of(due)
                try:
                    if await self._journal.append(self._step(after, batch, due, deadline)):
                        return self._move_on(after, due, deadline, broadcast.is_bare_move(batch, after))
                except ServerError:
                    self._interrupted = self.due
                    self.may_be_behind = True  # the commit may have landed all the same
                    raise
                if not await self._read_on():
                    self.close()
                    raise ServerError("server.no-table")

    def _deadline_of(self, due: schedule.Due | None) -> float | None:
        if due == self.due:
            return self._deadline
        if (
            due
            and self.due
            and self._deadline
            and self.due.what == "premove"
            and due.position == self.due.position
        ):
            return self._deadline - self.due.seconds + due.seconds  # taking it back starts no new clock
        return due and time.time() + due.seconds

    def _mover(self, event: Event) -> str | None:
        is_own = isinstance(event, events.Move) and event.own and self.due and self.due.what == "timeout"
        one = self.match.on_turn if is_own else None
        return one.key if one else None

    def _step(
        self, after: Match, batch: list[Event], due: schedule.Due | None, deadline: float | None
    ) -> Step:
        waiting = slow.waiting(after, due, self._mover(batch[0])) if self.is_slow else None
        if broadcast.is_bare_move(batch, after):
            return Step(self.code, self.seq, batch, deadline, waiting=waiting)
        before, shown = summary.index_row(self.match), summary.index_row(after)
        changed, same_seats = None if shown == before else shown, shown.seat_keys == before.seat_keys
        result, played = summary.result(self.match, after), daily_deal(self.match, after)
        unseen = missed.of_step(self.match, after, self.keys)
        counted = counting.of_step(self.club["code"], self.code, self.match, after) if self.club else None
        return Step(
            self.code,
            self.seq,
            batch,
            deadline,
            changed,
            result,
            played,
            same_seats,
            unseen,
            waiting,
            counted,
        )

    def _move_on(
        self, after: Match, due: schedule.Due | None, deadline: float | None, bare: bool = False
    ) -> None:
        before, self.match, self.seq = self.match, after, self.seq + 1
        if bare and self._scene and self.watchers:
            self._scene.follow(after)
        else:
            self._scene = None
        if (due, deadline) != (self.due, self._deadline):
            self._set_timer(due, deadline)
        if after.premoves is not before.premoves and after.number == before.number:
            # Even a state that had not changed would tell the others.
            keys = {after.roster[who].key for who, _ in after.premoves.items() - before.premoves.items()}
            self.show([it for it in self.watchers if not keys.isdisjoint(it.person.keys)])
        else:
            self.show(self.watchers)

    def show(self, watchers: list[Watcher]) -> None:
        if not watchers:
            return
        scene = self._scene = self._scene or _Scene(self.match)
        match, seconds = self.match, None
        if self.due and self._deadline and self.due.seconds >= 1:
            end = self._deadline - self.due.seconds + schedule.shown_seconds(match, self.due)
            seconds = round(max(0, end - time.time()), 1)
        for watcher in watchers:
            one = match.roster.find(watcher.person)
            state = scene.state_for(one)
            message: Broadcast = {"type": "state", "state": state, "seconds": seconds}
            if watcher.looked:
                message["looked"] = watcher.looked
            if self.club:
                message["club"] = self.club
            if outcome := outcome_for(match, one):
                message["outcome"] = outcome
                if outcome["id"] != watcher.last_outcome:
                    watcher.last_outcome, watcher.unconfirmed = (
                        outcome["id"],
                        [*watcher.unconfirmed[-MAX_UNSENT:], outcome],
                    )
            if watcher.wants_record and match.game and state["you"] == state["turn"] is not None:
                message["record"] = match.game.record(match.seat_of(state["you"]))
            watcher.send(message)

    def _set_timer(self, due: schedule.Due | None, deadline: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self.due, self._deadline = due, deadline
        if due and not self.closed:
            # The process that holds a player's connection goes first, since it knows if they were cut off.
            yields = self._journal.is_shared and due.can_extend and not self._own_watchers()
            self._wait(due, (deadline or 0) - time.time() + yields * RETRY_SECONDS)

    def keep_time(self) -> None:
        """A timer stands still while its machine sleeps, which over days it may."""
        left = self._rings_at - asyncio.get_running_loop().time()
        if self._deadline and self._deadline < time.time() and left > 1:
            self._set_timer(self.due, self._deadline)

    def _wait(self, due: schedule.Due, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._rings_at = loop.time() + seconds
        self._timer = loop.call_later(max(0, seconds), self.in_background, lambda: self._act(due))

    async def _act(self, due: schedule.Due) -> None:
        """Every process that has this table open does this. The database lets one through."""
        match, chair, timer = self.match, self.match.turn, self._timer
        try:
            if due != self.due:
                return
            move = None
            if due.bot and chair is not None:
                view = match.view(match.order.index(chair))
                move = await self._bots.run(bot_move, due.bot, match.bot_seed(chair), view, owner=self.code)

            def decide() -> list[Event]:
                if due != self.due or timer is not self._timer:
                    return []
                if due.can_extend and self._was_cut_off(due):
                    return [events.Extend()]
                return [events.Move(move) if move else schedule.act(self.match, due, secrets.token_hex(32))]

            await self._commit(decide)
        finally:
            if due == self.due and timer is self._timer:
                self._wait(due, RETRY_SECONDS)
