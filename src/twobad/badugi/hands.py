"""What a hand is worth."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from twobad.cards import DECK, SUITS, UNKNOWN, Card, CardError, parse_cards

LOW_RANKS = "A23456789TJQK"
RANK = {card: LOW_RANKS.index(card.rank) for card in DECK}  # aces are 0

# A rank bit above a suit bit. Cards clash when they share a bit, and the sums of clash-free sets of
# one size compare as their hands do: highest card first.
BITS = {card: 16 << RANK[card] | 1 << SUITS.index(card.suit) for card in DECK}
_NONE = 1 << 20
SIZE_NAMES = ("", "One-card", "Two-card", "Three-card", "Badugi")

# Sorts cards highest first, unknown ones last.
place = {**BITS, UNKNOWN: 0}.__getitem__


def highest_first(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=place, reverse=True))


class Value:
    """A hand's worth. Better hands compare greater, and hands that split are equal."""

    __slots__ = ("_hand", "strength")

    def __init__(self, strength: int, hand: tuple[Card, ...]) -> None:
        self.strength = strength  # the size, above thirteen bits that are clear for the ranks that play
        self._hand = hand

    @property
    def size(self) -> int:
        """How many cards play."""
        return self.strength >> 13

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks that play, highest first, from 0 for an ace to 12 for a king."""
        return tuple([rank for rank in range(12, -1, -1) if not self.strength >> rank & 1])

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that play, highest first."""
        wanted = ~self.strength & 8191
        candidates = highest_first([card for card in self._hand if BITS[card] >> 4 & wanted])
        if len(candidates) == self.size:
            return candidates
        return next(cards for cards in combinations(candidates, self.size) if _plain(cards) == self.strength)

    @property
    def name(self) -> str:
        """Such as "Three-card 7-4-2" or "Badugi 10-6-3-A"."""
        ranks = "-".join(LOW_RANKS[rank] for rank in self.ranks).replace("T", "10")
        return f"{SIZE_NAMES[self.size]} {ranks}"

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def __hash__(self) -> int:
        return self.strength

    def __eq__(self, other: object) -> bool:
        return self.strength == other.strength if isinstance(other, Value) else NotImplemented

    def __lt__(self, other: Value) -> bool:
        return self.strength < other.strength if isinstance(other, Value) else NotImplemented

    def __le__(self, other: Value) -> bool:
        return self.strength <= other.strength if isinstance(other, Value) else NotImplemented


def _plain(cards: tuple[Card, ...]) -> int:
    """The strength of cards that all play, or 0 if two clash."""
    seen = 0
    for card in cards:
        if seen & BITS[card]:
            return 0
        seen |= BITS[card]
    return (len(cards) << 13) + 8191 - (seen >> 4)


def strength_of(a: int, b: int, c: int, d: int) -> int:
    """The strength of four cards, given as `BITS`. A shorter hand repeats a card.

    Unrolled, since every showdown and every bot's sample runs through here.
    """
    best = _NONE
    if not a & b:
        pair = a | b
        if not pair & c:
            best = pair | c
            if not best & d:
                return 40959 - ((best | d) >> 4)
        if not pair & d and pair | d < best:
            best = pair | d
    if not c & d:
        pair = c | d
        if not pair & a and pair | a < best:
            best = pair | a
        if not pair & b and pair | b < best:
            best = pair | b
    if best != _NONE:
        return 32767 - (best >> 4)
    if not a & b:
        best = a | b
    if not a & c and a | c < best:
        best = a | c
    if not a & d and a | d < best:
        best = a | d
    if not b & c and b | c < best:
        best = b | c
    if not b & d and b | d < best:
        best = b | d
    if not c & d and c | d < best:
        best = c | d
    if best != _NONE:
        return 24575 - (best >> 4)
    return 16383 - (min(a, b, c, d) >> 4)


def evaluate(cards: str | Iterable[Card | str]) -> Value:
    """The value of one to four cards."""
    if type(cards) is tuple or type(cards) is list:
        try:
            a, b, c, d = cards
            if a is not b and a is not c and a is not d and b is not c and b is not d and c is not d:
                return Value(strength_of(BITS[a], BITS[b], BITS[c], BITS[d]), (a, b, c, d))
        except (KeyError, TypeError, ValueError):
            pass  # not four parsed cards: read them below
    hand = parse_cards(cards)
    if not 1 <= len(hand) <= 4:
        raise CardError(f"A Badugi hand has one to four cards, not {len(hand)}")
    refuse_repeats(hand)
    return Value(strength_of(*[BITS[card] for card in (hand * 4)[:4]]), hand)


def refuse_repeats(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen and card is not UNKNOWN:
            raise CardError(f"{card} is given twice")
        seen.add(card)
