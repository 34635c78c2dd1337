"""A hand as a player sees it: what it is now, and what it would keep."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from twobad.badugi.hands import BITS, RANK, evaluate
from twobad.badugi.moves import Move, discard
from twobad.cards import Card

ACE, TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING = range(13)


class Holding(NamedTuple):
    hand: tuple[Card, ...]
    strength: int
    size: int
    cards: tuple[Card, ...]  # those that play, highest first
    ranks: tuple[int, ...]

    def best(self, count: int) -> tuple[Card, ...]:
        """The lowest `count` cards that play together, or all that play if they are fewer."""
        if count >= self.size:
            return self.cards
        if self.size == 4 or count == 0:
            return self.cards[self.size - count :]
        if count == 1:
            return self.hand[-1:]
        pairs = [pair for pair in combinations(self.hand, 2) if not BITS[pair[0]] & BITS[pair[1]]]
        return min(pairs, key=lambda pair: BITS[pair[0]] | BITS[pair[1]])

    def up_to(self, count: int, highest: int) -> bool:
        """Whether `count` cards play together with none above `highest`."""
        return count <= self.size and RANK[self.best(count)[0]] <= highest

    def keeping(self, count: int) -> Move:
        """The draw that keeps the best `count` cards. Keeping four is standing pat, whatever they are."""
        kept = self.hand if count == 4 else self.best(count)
        return discard([card for card in self.hand if card not in kept])


@lru_cache(maxsize=256)
def hold(hand: tuple[Card, ...]) -> Holding:
    value = evaluate(hand)
    cards = value.cards
    return Holding(hand, value.strength, len(cards), cards, tuple([RANK[card] for card in cards]))
