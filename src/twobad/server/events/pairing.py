"""Who plays whom in a pool."""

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
