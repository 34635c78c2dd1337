"""The tables that this process has open, and their upkeep."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Callable
from functools import partial
from itertools import count

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from twobad.server import metrics
from twobad.server.clubs import access
from twobad.server.errors import in_upkeep, log
from twobad.server.process_pool import ProcessPool
from twobad.server.refusals import ServerError
from twobad.server.results import missed
from twobad.server.tables import directory, slow
from twobad.server.tables.directory import Seated
from twobad.server.tables.journal import Journal
from twobad.server.tables.room import GRACE_SECONDS, MAX_STEPS, Room, Watcher
from twobad.table import events, friends, hostless, schedule

MAX_WATCHERS = 50
MAX_OWN_CONNECTIONS = 8
BEAT_SECONDS = 2


class Registry:
    def __init__(self, engine: Engine) -> None:
        self._engine, self.journal, self._bots = engine, Journal(engine), ProcessPool()
        self._process, self._started = secrets.token_hex(8), time.time()
        self._rooms: dict[str, Room] = {}
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._broken: set[str] = set()
        self._reported: set[Seated] = set()
        self._missing_since: dict[Seated, float] = {}
        self.revoked = asyncio.Event()  # another process may have ended a session
        self.revocations = 0  # rises each time that open sockets are checked for that

    def watchers(self) -> list[tuple[Room, Watcher]]:
        return [(room, watcher) for room in self._rooms.values() for watcher in room.watchers]

    async def open(self, code: str) -> Room:
        """However many ask at once, a table is read once, from its last deal on."""
        while code not in self._rooms:
            if code not in self._opening:
                self._opening[code] = asyncio.create_task(self._load(code))
            await asyncio.shield(self._opening[code])
        return self._rooms[code]

    async def _load(self, code: str) -> Room:
        try:
            match, last = await asyncio.to_thread(directory.load, self._engine, self.journal, code)
            club = await asyncio.to_thread(access.club_of_table, self._engine, code)
            room = self._rooms.setdefault(code, Room(code, match, last, self.journal, self._bots, club))
            if (due := room.due) and last.deadline:
                was_restarted = last.deadline - due.seconds < self._started
                if was_restarted and last.deadline < time.time() + schedule.RETURN_SECONDS:
                    room.in_background(partial(room.extend, due))
            return room
        finally:
            del self._opening[code]

    @contextlib.asynccontextmanager
    async def visit(
        self, code: str, identify: Callable[[], Watcher], spent: ServerError | None = None
    ) -> AsyncIterator[tuple[Room, Watcher]]:
        """`spent` is the refusal of an address that has guessed too often. It spares a table's own people."""
        if spent:
            await (await self.open(code)).catch_up()
        while True:  # a session that ends between these steps would otherwise keep its socket
            revocations, watcher = self.revocations, await asyncio.to_thread(identify)
            room = await self.open(code)
            if room.club:
                await asyncio.to_thread(access.name_in, self._engine, room.club["code"], watcher.person)
            if room.is_slow:
                watcher.looked = await asyncio.to_thread(slow.last_look, self._engine, code, watcher.person)
            if revocations == self.revocations and self._rooms.get(code) is room:  # an empty one may close
                break
        one = room.match.roster.find(watcher.person)
        if spent and not one:
            raise spent
        if not hostless.may_watch(room.match, one):
            raise ServerError("server.private-table")
        if one and one.attends:
            own = sum(one.key in other.person.keys for other in room.watchers)
            if own >= MAX_OWN_CONNECTIONS:
                raise ServerError("server.too-many-connections", most=MAX_OWN_CONNECTIONS)
        elif len(room.watchers) >= MAX_WATCHERS:
            raise ServerError("server.crowded")
        try:
            await room.enter(watcher)
            yield room, watcher
        finally:
            room.watchers.remove(watcher)
            if room.is_slow and watcher.seen:
                note = partial(slow.note_look, self._engine, code, watcher.person, watcher.seen)
                room.in_background(partial(asyncio.to_thread, note))
            if watcher.unconfirmed:
                room.in_background(partial(asyncio.to_thread, self._keep_unconfirmed, watcher))

    def _keep_unconfirmed(self, watcher: Watcher) -> None:
        with self._engine.begin() as connection:
            missed.store(connection, [(watcher.person.key, outcome) for outcome in watcher.unconfirmed])

    def _heard(self, code: str, seq: int) -> None:
        if code == "revoked":
            self.revoked.set()
        room = self._rooms.get(code)
        if room and seq >= room.seq:
            room.in_background(partial(room.catch_up, seq))

    def _reconnected(self) -> None:
        for room in self._rooms.values():
            room.in_background(room.catch_up)

    async def _beat(self) -> None:
        """Tell the other processes who is here, and mark players who are connected nowhere as away."""
        here = {(room.code, key) for room in self._rooms.values() for key in room.keys}
        changes = (here - self._reported, self._reported - here)
        elsewhere = await asyncio.to_thread(directory.check_in, self._engine, self._process, *changes)
        self._reported, now, missing = here, time.monotonic(), {}
        watched_elsewhere = {code for code, _ in elsewhere}
        for room in list(self._rooms.values()):
            if not room.watchers and (room.is_idle or room.code in watched_elsewhere):
                self._rooms.pop(room.code).close()
                continue
            if room.may_be_behind:
                room.in_background(room.catch_up)
            if room.is_slow:
                room.keep_time()
                continue
            keys = room.keys
            for one in room.match.roster.participants.values():
                seated = (room.code, one.key)
                if one.attends and one.key not in keys and seated not in elsewhere:
                    missing[seated] = self._missing_since.get(seated, now)
                    if not one.away and now - missing[seated] >= GRACE_SECONDS:
                        room.in_background(partial(room.dropped, one.key))
                    elif now - missing[seated] >= schedule.AWAY_SECONDS and hostless.is_rated_play(
                        room.match
                    ):
                        room.in_background(partial(room.direct, partial(hostless.given_up, key=one.key)))
                elif one.attends and one.away and one.key in keys:
                    people = (watcher.person for watcher in room.watchers if not watcher.ended)
                    if back := next((it for it in people if friends.connected(room.match, it)), None):
                        room.in_background(partial(room.connected, back))
        self._missing_since = missing

    async def _open_overdue(self) -> None:
        """Tables that a process left behind, by stopping or dying, with something due."""
        overdue = await asyncio.to_thread(directory.overdue, self._engine, MAX_STEPS)
        for code in overdue - self._broken:
            try:
                await self.open(code)
            except SQLAlchemyError:
                raise
            except Exception:
                self._broken.add(code)
                log.exception("A stored table cannot be opened")

    async def _close_for_host(self) -> None:
        for code in set(await asyncio.to_thread(directory.closing, self._engine)) - self._broken:
            with in_upkeep():
                await (await self.open(code)).direct(
                    lambda match: (
                        [] if match.over and (match.closed or match.roster.arranged) else [events.Close()]
                    )
                )
                await asyncio.to_thread(directory.mark_closing, self._engine, code, False)
                log.info("Table %s was closed by the host", code)

    async def _keep_up(self) -> None:
        for beat in count():
            with in_upkeep():
                if beat % 300 == 0:
                    await asyncio.to_thread(directory.expire, self._engine)
                if self.journal.is_shared:
                    await asyncio.to_thread(self.journal.heartbeat)
                if self._rooms or self._reported:
                    await self._beat()
                await self._open_overdue()
                await self._close_for_host()
                metrics.TABLES.set(len(self._rooms))
            await asyncio.sleep(BEAT_SECONDS)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.journal.listen(self._heard, self._reconnected)
        upkeep = asyncio.create_task(self._keep_up())
        try:
            yield
        finally:
            upkeep.cancel()
            for room in self._rooms.values():
                room.close()
            self.journal.close()
            self._bots.close()
