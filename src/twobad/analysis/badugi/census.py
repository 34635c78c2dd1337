"""Every hand that can be dealt, by its value."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from twobad.badugi.drawing import Cards
from twobad.badugi.hands import BITS, highest_first, strength_of
from twobad.cards import DECK

HANDS = 270_725
Ranks = tuple[int, ...]  # of the cards that play, highest first, with 0 for an ace


@cache
def census() -> dict[Ranks, list[Cards]]:
    """From the best value down. Each hand is highest first."""
    found: dict[int, list[Cards]] = {}
    cards = highest_first(DECK)
    for hand, bits in zip(
        combinations(cards, 4), combinations([BITS[card] for card in cards], 4), strict=True
    ):
        found.setdefault(strength_of(*bits), []).append(hand)
    return {
        tuple([rank for rank in range(12, -1, -1) if not strength >> rank & 1]): found[strength]
        for strength in sorted(found, reverse=True)
    }
