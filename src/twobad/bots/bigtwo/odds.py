"""Counts cards: how likely a set is to be beaten by those still unseen.

A risk runs from 0 (nothing unseen beats the set, bombs aside) to 64. Like `splits`, this module
keeps to the Python that Numba compiles, so that training and play run the very same code.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.bigtwo.sets import FLUSH, FOUR, FULL_HOUSE, KIND_SHIFT, ONE_SUIT, STRAIGHT

UNIT = 1 << 24  # one, in the fixed point used for chances


class Order(NamedTuple):
    """What counting needs to know of a table's ranking."""

    spans: Sequence[int]  # each straight's ranks as a mask in the lowest suit, rising
    flushes: bool
    suit_first: bool  # a flush's suit outranks its top card
    triples: bool
    follow_kind: bool


class Odds(NamedTuple):
    """The unseen cards, and the chance that some opponent holds a given one, two, three or five of them."""

    unseen: int
    one: int
    two: int
    three: int
    five: int


def zeros(size: int) -> list[int]:
    """The kernels make this an array, which they read far faster than a list."""
    return [0] * size


def ways(cards: int, size: int) -> int:
    if size == 1:
        return cards
    pairs = cards * (cards - 1)
    if size == 2:
        return pairs >> 1
    return pairs * (cards - 2) // 6 if size == 3 else pairs * (cards - 2) * (cards - 3) * (cards - 4) // 120


def chance_held(unseen: int, counts: tuple[int, int, int], size: int) -> int:
    held = ways(counts[0], size) + ways(counts[1], size) + ways(counts[2], size)
    return held * UNIT // max(ways(unseen.bit_count(), size), 1)


def odds_against(unseen: int, counts: tuple[int, int, int]) -> Odds:
    """`counts` are the opponents' numbers of cards, with 0 for an empty seat."""
    return Odds(
        unseen,
        chance_held(unseen, counts, 1),
        chance_held(unseen, counts, 2),
        chance_held(unseen, counts, 3),
        chance_held(unseen, counts, 5),
    )


def share_above(unseen: int, place: int) -> int:
    """How much of the unseen cards is above this place, from 0 to 64."""
    return int(64 * (unseen >> place + 1).bit_count() / max(unseen.bit_count(), 1))


def risk(expected: int, even: int, lowness: int) -> int:
    """The risk where the opponents are expected to hold this many better sets; `even` of them make it half.

    That curve is flat among weak sets, so `lowness` (0 to 64) sets those apart.
    """
    # Far below 2 ** 53, this is exactly the whole-number quotient, which processors take much longer over.
    return 1 + int(43 * expected / (expected + even)) + (20 * lowness >> 6) if expected else 0


def group_risk(odds: Odds, size: int, top: int) -> int:
    """The risk of a single, pair or triple whose highest card is at place `top`."""
    unseen = odds.unseen
    lowness = share_above(unseen, top)
    if size == 1:
        return risk((unseen >> top + 1).bit_count() * odds.one, 3 * UNIT // 2, lowness)
    # Its own rank counts only where a higher card of it is unseen.
    higher = unseen >> (top & ~3) + (0 if unseen >> top + 1 & 7 >> (top & 3) else 4)
    if size == 2:
        return risk(pairs_in(higher) * odds.two, 3 * UNIT // 4, lowness)
    return risk(triples_in(higher) * odds.three, UNIT, lowness)


def pairs_in(cards: int) -> int:
    near = (cards & cards >> 1 & ONE_SUIT * 7).bit_count()
    return (
        near + (cards & cards >> 2 & ONE_SUIT * 3).bit_count() + (cards & cards >> 3 & ONE_SUIT).bit_count()
    )


def triples_in(cards: int) -> int:
    a, b, c, d = cards & ONE_SUIT, cards >> 1 & ONE_SUIT, cards >> 2 & ONE_SUIT, cards >> 3 & ONE_SUIT
    return (a & b & c | (a & b & d) << 1 | (a & c & d) << 2 | (b & c & d) << 3).bit_count()


def fours_in(cards: int) -> int:
    return (cards & cards >> 1 & cards >> 2 & cards >> 3 & ONE_SUIT).bit_count()


def straights_in(cards: int, span: int) -> int:
    count = 1
    while span:
        low = span & -span
        count *= (cards & low * 15).bit_count()
        span ^= low
    return count


def five_counts(unseen: int, order: Order) -> list[int]:
    """The unseen straight flushes, then the flushes, then the straights from each height up."""
    counts = zeros(len(order.spans) + 3)
    present = (unseen | unseen >> 1 | unseen >> 2 | unseen >> 3) & ONE_SUIT
    for height in range(len(order.spans) - 1, -1, -1):
        span = order.spans[height]
        counts[2 + height] = counts[3 + height]
        if present & span == span:
            counts[2 + height] += straights_in(unseen, span)
            for suit in range(4):
                counts[0] += unseen >> suit & span == span
    if order.flushes:
        for suit in range(4):
            counts[1] += ways((unseen >> suit & ONE_SUIT).bit_count(), 5)
    return counts


def five_risk(odds: Odds, order: Order, counts: list[int], mask: int, power: int) -> int:
    """The risk of a five-card set, given `five_counts` of the unseen cards. Near ties count as beating it."""
    unseen, kind, strength = odds.unseen, power >> KIND_SHIFT, power & (1 << KIND_SHIFT) - 1
    fifths, pairs = max(unseen.bit_count() - 4, 0), max(pairs_in(unseen) - 3, 0)
    bombs = counts[0] + fours_in(unseen) * fifths
    houses = triples_in(unseen) * pairs
    if kind > FOUR:
        higher = counts[0]
    elif kind == FOUR:
        higher = counts[0] + fours_in(unseen >> 4 * strength) * fifths
    elif kind == FULL_HOUSE:
        higher = bombs + triples_in(unseen >> 4 * strength) * pairs
    elif kind == FLUSH:
        top = mask.bit_length() - 1
        higher = bombs + counts[1] + (0 if order.follow_kind else houses)
        for suit in range(4):
            suited = unseen & ONE_SUIT << suit
            if not order.suit_first:
                higher -= ways((suited & (1 << (top & ~3)) - 1).bit_count(), 5)
            elif suit <= top & 3:
                higher -= ways((suited if suit < top & 3 else suited & (1 << top) - 1).bit_count(), 5)
    else:
        assert kind == STRAIGHT
        higher = bombs + counts[2 + (strength >> 2)] + (0 if order.follow_kind else houses + counts[1])
    every = bombs + houses + counts[1] + counts[2]
    return risk(higher * odds.five, 2 * UNIT, 64 * higher // max(every, 1))
