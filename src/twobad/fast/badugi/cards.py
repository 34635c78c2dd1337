"""Dealing, drawing and ranking masks of cards."""

from __future__ import annotations

import numpy as np

from twobad.badugi.hands import strength_of
from twobad.fast.badugi import layout as at
from twobad.fast.jit import Array, inline

inline(strength_of)


@inline
def next_random(state: Array, place: int) -> int:
    """63 random bits, by SplitMix64, from the generator at `state[place]`."""
    state[place] += -0x61C8864680B583EB
    mixed = np.uint64(state[place])
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@inline
def below(state: Array, place: int, limit: int) -> int:
    return (next_random(state, place) >> 23) * limit >> 40


@inline
def take(game: Array, seat: int, count: int) -> None:
    """Give a seat cards from the stub, which is shuffled with the dead cards if it has too few."""
    barred = game[at.DISCARDS + seat]
    if (game[at.STUB] & ~barred).bit_count() < count:
        game[at.STUB] |= game[at.DEAD]
        game[at.DEAD] = game[at.QUEUED] = 0
    while count:
        if game[at.QUEUED]:
            place = game[at.QUEUED] = game[at.QUEUED] - 1
            card = 1 << (game[at.QUEUE + (place >> 3)] >> 8 * (place & 7) & 63)
        else:
            card = 1 << below(game, at.ORDERS + seat, 52)
        if card & game[at.STUB] & ~barred:
            game[at.STUB] ^= card
            game[at.HANDS + seat] |= card
            count -= 1


@inline
def top_card(cards: int) -> int:
    return 1 << cards.bit_length() - 1


@inline
def _bits(cards: int) -> int:
    """The highest card as the engine's evaluator takes it."""
    card = cards.bit_length() - 1
    return 16 << (card >> 2) | 1 << (card & 3)


@inline
def strength(cards: int) -> int:
    """`Value.strength` of one to four cards."""
    second = cards ^ top_card(cards) or cards
    third = second ^ top_card(second) or second
    fourth = third ^ top_card(third) or third
    return strength_of(_bits(cards), _bits(second), _bits(third), _bits(fourth))


@inline
def pick(hand: int, places: int) -> int:
    """The cards of a hand at these places, where bit 0 is its highest card."""
    picked = 0
    for place in range(4):
        card = top_card(hand)
        hand ^= card
        if places >> place & 1:
            picked |= card
    return picked
