"""A Badugi event: many tables, rising blinds, and tables balanced down to the final one.

Nobody moves from a table that is running. The tables concerned are halted after their hand, and new ones are
made from the stacks that they ended with, so a chip is never in two places or in none.
"""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from twobad.server.events.night import Entrant, Night, Table
from twobad.table.formats.sit_and_go import risen

BUBBLE = 2  # play is hand for hand from when this many must go out to leave a final table


def blinds(night: Night) -> list[int]:
    return risen(night.settings["blinds"], max(0, night.round - 1))


def knock_out(night: Night, one: Entrant, time: float, chips: int) -> None:
    """Whoever goes out later places higher; and in the same hand, whoever began it with more chips."""
    if one.out is None:
        one.out = (round(1000 * (night.hand_at or time)), chips)


def advance(night: Night, now: float) -> None:
    """Takes in the tables that have ended, raises the blinds, and seats or halts tables to keep them even."""
    for one in night.entrants:
        if one.status == "removed":
            knock_out(night, one, now, -1)
    ended = [table for table in night.tables if table.over]
    for table in ended:
        night.tables.remove(table)
        for chair, name in enumerate(table.chairs):
            if name:
                night.named(name).net += table.nets[chair]
                night.named(name).last = (table.number, chair)
    if night.phase == "ending" or len(night.playing) < 2:
        if night.phase != "ending" or not night.tables:
            night.end()
        return
    if night.phase == "running" and night.next_at is not None and now >= night.next_at:
        night.round, night.next_at = night.round + 1, now + night.plan["level_seconds"]
        night.orders += 1
    if not any(table.halted for table in night.tables):
        _balance(night, was_halted=any(table.halted for table in ended))
    _pace(night, now)


def _pace(night: Night, now: float) -> None:
    """In hand-for-hand play, no table deals until every table has finished its hand."""
    if any(table.halted for table in night.tables):
        return
    before, seats = [table.hands for table in night.tables], night.settings["seats"]
    if not seats < len(night.playing) <= seats + BUBBLE:
        night.hand_at = None
        for table in night.tables:
            table.hands = None
    elif all(table.hands is None or table.played >= table.hands for table in night.tables):
        night.hand_at = now
        for table in night.tables:
            table.hands = table.played + 1
    else:
        for table in night.tables:
            table.hands = table.hands or 0  # a new table waits for the next hand
    night.orders += before != [table.hands for table in night.tables]


def _balance(night: Night, was_halted: bool) -> None:
    playing, seats = {one.name: one for one in night.playing}, night.settings["seats"]
    sizes = [sum(name in playing for name in table.chairs) for table in night.tables]
    seated = {name for table in night.tables for name in table.chairs}
    free, wanted = [one for name, one in playing.items() if name not in seated], -(-len(playing) // seats)
    removed = {one.name for one in night.entrants if one.status == "removed"}
    able = [index for index, table in enumerate(night.tables) if not removed.intersection(table.chairs)]
    kept = _kept({index: sizes[index] for index in able}, len(playing), wanted)
    # Those who have waited out one halt do not wait for another, whatever has happened meanwhile.
    if len(free) >= 2 and (was_halted or len(kept) == len(sizes)):
        return _seat(night, free, max(-(-len(free) // seats), min(wanted - len(sizes), len(free) // 2)))
    for index, table in enumerate(night.tables):
        if index not in kept:
            table.halted = True
            night.orders += 1
    return None


def _kept(sizes: dict[int, int], players: int, wanted: int) -> list[int]:
    """The most tables that can play on, such that the other players make up even tables."""
    least, most = players // wanted, -(-players // wanted)
    kept = sorted((index for index, size in sizes.items() if least <= size <= most), key=sizes.__getitem__)
    while True:
        rest, tables = players - sum(sizes[index] for index in kept), wanted - len(kept)
        if tables * least <= rest <= tables * most:
            return kept
        kept.pop(0 if tables < 0 or rest > tables * most else -1)


def _seat(night: Night, free: Sequence[Entrant], count: int) -> None:
    """As many as can keep their table and their chair."""
    dice, seats = secrets.SystemRandom(), night.settings["seats"]
    left, before = dice.sample(free, len(free)), [one.last[0] for one in free if one.last]
    running = {table.number for table in night.tables}
    numbers = [n for n in range(1, len(night.entrants) + 2) if n not in running]
    numbers = sorted(numbers, key=lambda number: -before.count(number))[:count]
    sizes = [(len(free) + count - 1 - index) // count for index in range(count)]
    tables = [Table(number=number, chairs=[None] * seats, nets=[0] * seats) for number in numbers]
    for table, size in zip(tables, sizes, strict=True):
        for one in [one for one in left if one.last and one.last[0] == table.number][:size]:
            if one.last and table.chairs[one.last[1]] is None:
                table.chairs[one.last[1]] = one.name
                left.remove(one)
    for table, size in zip(tables, sizes, strict=True):
        empty = [chair for chair, name in enumerate(table.chairs) if name is None]
        for chair in dice.sample(empty, size - seats + len(empty)):
            table.chairs[chair] = left.pop().name
    night.tables += tables
