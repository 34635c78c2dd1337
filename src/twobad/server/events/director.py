"""Keeps events going. Every process does this, and the database lets one through each time."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Iterable
from functools import partial

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from twobad.server.db.database import unavailable
from twobad.server.events import storage
from twobad.server.refusals import ServerError, log
from twobad.server.tables.rooms import Rooms
from twobad.table.hostless import obey

BEAT_SECONDS = 0.5


async def tell(rooms: Rooms, behind: Iterable[storage.Behind]) -> None:
    async def tell_one(table: storage.Behind) -> None:
        with contextlib.suppress(ServerError):  # it is tried again at the next beat
            room = await rooms.open(table.code)
            await room.direct(partial(obey, orders=table.orders, removed=table.removed, close=table.close))

    await asyncio.gather(*map(tell_one, behind))


async def direct(engine: Engine, rooms: Rooms) -> None:
    failing: set[str] = set()
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        try:
            codes = await asyncio.to_thread(storage.under_way, engine)
        except SQLAlchemyError:
            continue  # the tables' upkeep logs it
        for code in codes:
            try:
                _, behind = await asyncio.to_thread(storage.change, engine, code)
                await tell(rooms, behind)
                failing.discard(code)
            except SQLAlchemyError as error:
                unavailable(error)
            except Exception:
                if code not in failing:
                    log.exception("Event %s cannot go on", code)
                failing.add(code)
