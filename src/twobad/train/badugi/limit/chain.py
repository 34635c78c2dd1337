"""Badugi hands in compiled code: the engine's own evaluator, and how draws move between Master's classes."""

from __future__ import annotations

from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from twobad.analysis.prng import below, generator
from twobad.badugi.hands import BITS, highest_first, strength_of
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.master1.buckets import BUCKETS, bucket, kept
from twobad.cards import DECK, Card
from twobad.fast.jit import Array, fastmath_kernel, inline

CARD_BITS = np.array([BITS[card] for card in DECK], np.int64)
LATE_TWO = 4  # the row of `draws` for action 2 after the first draw
_EXAMPLES = 64
_SAMPLES = 1000

inline(strength_of)
inline(below)


class Chain(NamedTuple):
    """A hand's life as a Markov chain, which ignores the other players' cards."""

    dealt: Array  # the chance of being dealt each class
    draws: Array  # [action, class before, class after]
    examples: list[list[tuple[Card, ...]]]  # hands of each class


@cache
def chain() -> Chain:
    classes = np.zeros(5 << 13, np.int64)
    for size in range(1, 5):
        for ranks in combinations(range(12, -1, -1), size):
            classes[(size << 13) + 8191 - sum(1 << rank for rank in ranks)] = bucket(ranks)
    hands, dealt = np.empty((270725, 4), np.int64), np.empty(270725, np.int64)
    _list_hands(classes, hands, dealt)
    random, state = np.random.default_rng(0), np.array(generator(0))
    draws = np.zeros((LATE_TWO + 1, BUCKETS, BUCKETS))
    draws[0] = np.eye(BUCKETS)
    examples = []
    for number in range(BUCKETS):
        chosen = np.resize(random.permutation(hands[dealt == number]), (_EXAMPLES, 4))
        examples.append([highest_first(DECK[index] for index in hand) for hand in chosen])
        for holding in map(hold, examples[-1]):
            for row, action, round in ((1, 1, 1), (2, 2, 1), (3, 3, 1), (LATE_TWO, 2, 2)):
                cards = holding.best(kept(holding, action, round))
                hand = [card.index for card in (*cards, *(it for it in holding.hand if it not in cards))]
                _count_draws(np.array(hand), len(cards), classes, draws[row, number], state)
    draws /= draws.sum(axis=2, keepdims=True)
    return Chain((np.bincount(dealt) / len(dealt)).astype(np.float32), draws.astype(np.float32), examples)


@fastmath_kernel
def _list_hands(classes: Array, hands: Array, dealt: Array) -> None:
    count = 0
    for a in range(52):
        for b in range(a):
            for c in range(b):
                for d in range(c):
                    hands[count, 0], hands[count, 1], hands[count, 2], hands[count, 3] = a, b, c, d
                    dealt[count] = classes[
                        strength_of(CARD_BITS[a], CARD_BITS[b], CARD_BITS[c], CARD_BITS[d])
                    ]
                    count += 1


@fastmath_kernel
def _count_draws(hand: Array, keep: int, classes: Array, counts: Array, state: Any) -> None:
    """Tally the classes reached by keeping the first `keep` cards: every way for one card, else a sample."""
    bits, held = hand, 0
    for place in range(4):
        held |= 1 << hand[place]
        bits[place] = CARD_BITS[hand[place]]
    if keep == 3:
        for card in range(52):
            if not held >> card & 1:
                counts[classes[strength_of(bits[0], bits[1], bits[2], CARD_BITS[card])]] += _SAMPLES / 48
        return
    for _ in range(_SAMPLES):
        gone, place = held, keep
        while place < 4:
            card = below(state, 52)
            if not gone >> card & 1:
                gone |= 1 << card
                bits[place] = CARD_BITS[card]
                place += 1
        counts[classes[strength_of(bits[0], bits[1], bits[2], bits[3])]] += 1
