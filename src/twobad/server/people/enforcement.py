"""Applies ended sessions, bans and deletions to the sockets and tables of this process."""

from __future__ import annotations

import asyncio
import contextlib
import time
from functools import partial

from sqlalchemy import Engine, select, update

from twobad.game import Refusal
from twobad.server.clubs import access
from twobad.server.db.schema import revocations, seats
from twobad.server.errors import in_upkeep
from twobad.server.people import identity
from twobad.server.refusals import ServerError
from twobad.server.tables.journal import erase_name
from twobad.server.tables.registry import Registry
from twobad.server.tables.room import Room, Watcher
from twobad.table.friends import evicted

POLL_SECONDS = 0.5  # SQLite cannot announce what the host's commands do
OVERLAP_SECONDS = 30  # for slow commits, and clocks that disagree


class Enforcer:
    def __init__(self, engine: Engine, registry: Registry) -> None:
        self._engine, self._registry = engine, registry
        self._read_at, self._seen = time.time(), set[str]()
        self._lock = asyncio.Lock()
        self._loop: asyncio.AbstractEventLoop | None = None

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._registry.revoked.wait()
            self._registry.revoked.clear()
            await self._enforce()

    def enforce_now(self) -> None:
        """For a route's thread, so that its answer comes after the sockets have ended."""
        if self._loop:
            asyncio.run_coroutine_threadsafe(self._enforce(), self._loop).result()

    def _pending(self) -> tuple[dict[str, str], list[tuple[str, str, str]]]:
        recent = select(revocations).where(revocations.c.time > self._read_at - OVERLAP_SECONDS)
        due = select(seats).where(seats.c.eviction.in_(("banned", "deleted")))
        with self._engine.connect() as connection:
            subjects = {row.id: row.subject for row in connection.execute(recent)}
            return subjects, [(row.code, row.player, row.eviction) for row in connection.execute(due)]

    async def _enforce(self) -> None:
        async with self._lock:
            with in_upkeep():
                now = time.time()
                revoked, evictions = await asyncio.to_thread(self._pending)
                if subjects := {subject for key, subject in revoked.items() if key not in self._seen}:
                    self._registry.revocations += 1
                    for room, watcher in self._registry.watchers():
                        if watcher.person.key in subjects or f"device {watcher.device}" in subjects:
                            await self._check(room, watcher, f"device {watcher.device}" in subjects)
                self._read_at, self._seen = now, set(revoked)
                for eviction in evictions:
                    with in_upkeep():
                        await self._evict(*eviction)

    async def _check(self, room: Room, watcher: Watcher, device_changed: bool) -> None:
        def ending() -> str | None:
            with self._engine.connect() as connection:
                session = identity.session_of(connection, watcher.cookie)
            return session.ended if session and session.person == watcher.person.key else None

        if why := await asyncio.to_thread(ending):
            return watcher.end(ServerError(f"server.{why}"))
        try:
            person = await asyncio.to_thread(identity.identify, self._engine, watcher.cookie, watcher.device)
            if room.club and person.key == watcher.person.key:
                await asyncio.to_thread(access.name_in, self._engine, room.club["code"], person)
        except Refusal as refusal:
            return watcher.end(refusal)
        # A device that has signed in no longer speaks for its own guest.
        if person.key != watcher.person.key or (
            device_changed and identity.home_of(person.key) == watcher.device
        ):
            return watcher.end(ServerError("server.signed-out"))
        if person != watcher.person:
            watcher.person = person
            room.show([watcher])
        return None

    async def _evict(self, code: str, key: str, why: str) -> None:
        def finish() -> None:
            with self._engine.begin() as connection:
                if why == "deleted":
                    erase_name(connection, code, key)
                connection.execute(
                    update(seats).filter_by(code=code, player=key, eviction=why).values(eviction=None)
                )

        room = await self._registry.open(code)
        await room.catch_up()
        if not room.closed:
            await room.direct(partial(evicted, key=key, erase=why == "deleted"))
        await asyncio.to_thread(finish)
