"""The shared tables that this process has watchers at, and their upkeep."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import time
from collections.abc import AsyncIterator
from functools import partial
from itertools import count

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from twobad.server import directory
from twobad.server.directory import Seated
from twobad.server.journal import Journal, log
from twobad.server.refusals import ServerError
from twobad.server.room import Room, Watcher
from twobad.server.thinking import Thinkers
from twobad.table import shared
from twobad.table.table import Table

MAX_WATCHERS = 50
BEAT_SECONDS = 2
GRACE_SECONDS = 5  # a reload or a change of network is not a drop


class Rooms:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._journal, self._bots = engine, Journal(engine), Thinkers()
        self._process = secrets.token_hex(8)
        self._rooms: dict[str, Room] = {}
        self._reported: set[Seated] = set()
        self._names: dict[str, list[str]] = {}
        self._missing_since: dict[Seated, float] = {}

    def _load(self, code: str) -> Room:
        settings, creator = directory.find(self._engine, code)
        batches = self._journal.read(code, 0)
        table = Table(settings, (event for batch in batches for event in batch))
        return Room(code, creator, table, len(batches), self._journal, self._bots)

    @contextlib.asynccontextmanager
    async def visit(self, code: str, watcher: Watcher) -> AsyncIterator[Room]:
        room = self._rooms.get(code)
        if room is None:
            room = self._rooms.setdefault(code, await asyncio.to_thread(self._load, code))
        if len(room.watchers) >= MAX_WATCHERS and shared.chair_of(room.table, watcher.player) is None:
            raise ServerError("server.crowded")
        try:
            await room.enter(watcher)
            yield room
        finally:
            room.watchers.remove(watcher)
            if not room.watchers:
                room.close()
                del self._rooms[code]

    def _heard(self, code: str, seq: int) -> None:
        room = self._rooms.get(code)
        if room and seq >= room.seq:
            room.in_background(partial(room.catch_up, seq))

    def _reconnected(self) -> None:
        for room in self._rooms.values():
            room.in_background(room.catch_up)

    async def _beat(self) -> None:
        """Tell the other processes who is here, and mark players who are connected nowhere as away."""
        rooms = list(self._rooms.values())
        here = {(room.code, watcher.player) for room in rooms for watcher in room.watchers}
        names = {room.code: [chair.name for chair in room.table.chairs if chair.player] for room in rooms}
        renamed = {code: now for code, now in names.items() if now != self._names.get(code)}
        changes = (here - self._reported, self._reported - here, renamed)
        elsewhere = await asyncio.to_thread(directory.check_in, self._engine, self._process, *changes)
        self._reported, self._names = here, names
        now, missing = time.monotonic(), {}
        for room in filter(lambda room: room.watchers, rooms):
            if room.may_be_behind:
                room.in_background(room.catch_up)
            connected = {watcher.player for watcher in room.watchers}
            for chair in room.table.chairs:
                if chair.player is None:
                    continue
                seated, mark = (room.code, chair.player), partial(room.mark, chair.player)
                if chair.player in connected and chair.away:
                    room.in_background(partial(mark, away=False))
                elif chair.player not in connected and not chair.away and seated not in elsewhere:
                    missing[seated] = self._missing_since.get(seated, now)
                    if now - missing[seated] >= GRACE_SECONDS:
                        room.in_background(partial(mark, away=True))
        self._missing_since = missing

    async def _keep_up(self) -> None:
        for beat in count():
            try:
                if beat % 300 == 0:
                    await asyncio.to_thread(directory.expire, self._engine)
                if self._rooms or self._reported:
                    await self._beat()
            except SQLAlchemyError as error:
                log.warning("The database did not answer: %s", type(error).__name__)
            await asyncio.sleep(BEAT_SECONDS)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._journal.listen(self._heard, self._reconnected)
        upkeep = asyncio.create_task(self._keep_up())
        try:
            yield
        finally:
            upkeep.cancel()
            self._journal.close()
            self._bots.close()
