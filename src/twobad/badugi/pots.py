"""Main and side pots, and how each is split."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.badugi.hands import Value


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # who can win it


class Award(NamedTuple):
    amount: int
    winners: tuple[int, ...]
    shares: tuple[int, ...]  # one for each winner
    value: Value | None  # the winning hand, or None where nobody contested the pot


def build_pots(paid: Sequence[int], dead: int, folded: Sequence[bool]) -> tuple[Pot, ...]:
    """The pots of finished rounds, main pot first. Only a player still in closes one."""
    live = [seat for seat, gone in enumerate(folded) if not gone]
    levels = sorted({paid[seat] for seat in live})
    pots, below = [], 0
    for level in levels:
        top = level if level != levels[-1] else max(paid)
        amount = dead + sum([min(chips, top) - below for chips in paid if chips > below])
        if amount:
            pots.append(Pot(amount, tuple([seat for seat in live if paid[seat] >= level])))
        below, dead = level, 0
    return tuple(pots)


def split(amount: int, winners: Sequence[int], value: Value | None) -> Award:
    """Equal shares, with odd chips going one each to the winners from the button's left."""
    share, odd = divmod(amount, len(winners))
    return Award(amount, tuple(winners), (share + 1,) * odd + (share,) * (len(winners) - odd), value)
