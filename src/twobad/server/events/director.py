"""Keeps events going. Every process does this, and the database lets one through each time."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable
from functools import partial
from itertools import count

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from twobad.server.errors import as_refusal, in_upkeep, log
from twobad.server.events import storage
from twobad.server.tables.registry import Registry
from twobad.table.hostless import obey

BEAT_SECONDS = 0.5


async def tell(registry: Registry, behind: Iterable[storage.Behind]) -> None:
    async def tell_one(table: storage.Behind) -> None:
        with in_upkeep():
            room = await registry.open(table.code)
            await room.direct(partial(obey, orders=table.orders, gone=table.gone, close=table.close))

    await asyncio.gather(*map(tell_one, behind))


async def direct(engine: Engine, registry: Registry) -> None:
    failing: set[str] = set()
    for beat in count():
        await asyncio.sleep(BEAT_SECONDS)
        try:
            if beat % 1200 == 0:
                await asyncio.to_thread(storage.end_deserted, engine)
            codes = await asyncio.to_thread(storage.under_way, engine)
        except SQLAlchemyError:
            continue  # the tables' upkeep logs it
        for code in codes:
            try:
                _, behind = await asyncio.to_thread(storage.change, engine, code)
                await tell(registry, behind)
                failing.discard(code)
            except SQLAlchemyError as error:
                as_refusal(error)
            except Exception:
                if code not in failing:
                    log.exception("Event %s cannot go on", code)
                failing.add(code)
