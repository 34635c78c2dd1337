"""A hand as a mask, in which bit `4 * rank + suit` is a card and aces are rank 0."""

from __future__ import annotations

from collections.abc import Iterable

from twobad.badugi.hands import highest_first
from twobad.cards import DECK, Card

CARDS = highest_first(DECK)[::-1]
_BIT = {card: 1 << place for place, card in enumerate(CARDS)}
CLUBS = 0x1111111111111
WHOLE_DECK = 15 * CLUBS


def mask(cards: Iterable[Card]) -> int:
    return sum([_BIT.get(card, 0) for card in cards])


def clashing(cards: int) -> int:
    """Every card that shares a rank or a suit with one of these."""
    found = 0
    while cards:
        card = cards.bit_length() - 1
        found |= 15 << (card & ~3) | CLUBS << (card & 3)
        cards ^= 1 << card
    return found


def ranks(cards: int) -> int:
    """The lowest bit of each rank held. Of two playing sets of one size, the lower number wins."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS


def top_rank(cards: int) -> int:
    return cards.bit_length() - 1 >> 2


def without_top(cards: int) -> int:
    return cards ^ 1 << cards.bit_length() - 1


def best_sets(hand: int) -> tuple[int, int, int, int]:
    """The best one, two, three and four cards that play together, or 0 where there are not so many."""
    two = three = four = 0
    firsts = hand
    while firsts:
        first = firsts & -firsts
        firsts ^= first
        seconds = firsts & ~clashing(first)
        while seconds:
            second = seconds & -seconds
            seconds ^= second
            if not two or ranks(first | second) < ranks(two):
                two = first | second
            thirds = seconds & ~clashing(second)
            third = thirds & -thirds
            if third and (not three or ranks(first | second | third) < ranks(three)):
                three = first | second | third
            if third and thirds & ~clashing(third):
                four = hand
    return hand & -hand, two, three, four


def playing_ranks(hand: int) -> int:
    one, two, three, four = best_sets(hand)
    return ranks(four or three or two or one)


def thrown(hand: int, count: int) -> int:
    """The cards that a draw of this many throws, to keep the best of the rest."""
    one, two, three, _ = best_sets(hand)
    return hand ^ (hand, three, two, one, 0)[count]
