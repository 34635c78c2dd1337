"""Who plays whom, in a pool and in an event."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

BOTS_AFTER = 15  # seconds
FIRST_RANGE = 100  # rating points either way
WIDENING = 30  # a second


class Seeker(NamedTuple):
    player: str
    rating: int
    waited: float
    hurried: bool = False  # asked for bots now


def pair(
    seekers: Sequence[Seeker], seats: int, blocks: Collection[tuple[str, str]] = ()
) -> list[list[Seeker]]:
    """The tables that start now. Whoever has waited longest gets the nearest in rating within their range."""
    left, tables = sorted(seekers, key=lambda one: -one.waited), []
    for first in list(left):
        if first not in left:
            continue
        reach, table = FIRST_RANGE + WIDENING * first.waited, [first]
        for other in sorted(left, key=lambda one: abs(one.rating - first.rating)):
            pairs = [(one.player, other.player) for one in table]
            is_welcome = not any(pair in blocks or pair[::-1] in blocks for pair in pairs)
            if (
                other != first
                and len(table) < seats
                and abs(other.rating - first.rating) <= reach
                and is_welcome
            ):
                table.append(other)
        if len(table) == seats or first.hurried or first.waited >= BOTS_AFTER:
            tables.append(table)
            left = [one for one in left if one not in table]
    return tables


def separate(tables: Sequence[list[str | None]], blocks: Collection[tuple[str, str]]) -> None:
    """Swap players between an event's tables, the nearest first, wherever that parts a blocked pair."""
    apart = {*blocks, *(pair[::-1] for pair in blocks)}

    def clashes(name: str | None, table: list[str | None], chair: int) -> bool:
        return any((name, other) in apart for seat, other in enumerate(table) if seat != chair)

    for number, table in enumerate(tables):
        for chair, name in enumerate(table):
            if not clashes(name, table, chair):
                continue
            others = [tables[n] for n in sorted(range(len(tables)), key=lambda n: abs(n - number))[1:]]
            for other, seat in [(it, seat) for it in others for seat, one in enumerate(it) if one]:
                if not clashes(name, other, seat) and not clashes(other[seat], table, chair):
                    table[chair], other[seat] = other[seat], name
                    break
