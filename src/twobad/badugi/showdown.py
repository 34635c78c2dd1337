"""Who shows when, and who wins each pot."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from twobad.badugi.hands import evaluate
from twobad.badugi.pots import Award, Pot, split
from twobad.cards import Card


def showdown_order(folded: Sequence[bool], aggressor: int | None) -> tuple[int, ...]:
    """Clockwise from the last to bet or raise in round four, or else from the button's left."""
    first = aggressor or 0
    return tuple([seat for seat in (*range(first, len(folded)), *range(first)) if not folded[seat]])


def award(pot: Pot, shown: Mapping[int, tuple[Card, ...]], mucked: Sequence[int]) -> Award:
    """A pot's result. `mucked` is in the order of mucking."""
    claims = [seat for seat in pot.seats if seat not in mucked]
    if not claims:  # a side pot was already won when the last but one of its players mucked
        claims = [max(pot.seats, key=mucked.index)]
    values = {seat: evaluate(shown[seat]) for seat in claims if seat in shown}
    if not values or len(pot.seats) == 1:
        return split(pot.amount, claims, None)
    best = max(values.values())
    return split(pot.amount, [seat for seat, value in values.items() if value == best], best)
