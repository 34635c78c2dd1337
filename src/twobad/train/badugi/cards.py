"""The cards as a Markov chain over classes of hand, which ignores the other players' cards."""

from __future__ import annotations

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master3.classes import CLASSES, ONE_CARD, THREE_CARDS, TWO_CARDS, may_draw
from twobad.bots.badugi.master3.facts import SLOTS
from twobad.bots.badugi.master3.hand import best_sets, thrown, top_rank
from twobad.bots.network import Layer
from twobad.fast.badugi.cards import below
from twobad.fast.badugi.master import classes_of
from twobad.fast.jit import Array, kernel

_SAMPLES = 20_000  # of each draw from each class
_SHIFT = 14


class Cards(NamedTuple):
    counts: Array  # of the hands in each class
    draws: Array  # [cards drawn, class before, class after]
    races: Array  # the same by the draws left, for a player who draws to any badugi
    may_draw: Array  # [cards drawn, class]
    traits: Array  # [class, trait]: ladders of the top rank of its best four, three and two cards

    @property
    def dealt(self) -> Array:
        return np.array(self.counts / self.counts.sum(), np.float32)

    def layers(self) -> list[Layer]:
        """As the file of weights begins."""
        matrices = np.rint(np.concatenate((self.draws[1:], self.races[1:])) * (1 << _SHIFT)).astype("<i2")
        dealt = Layer(bytes(2 * CLASSES), self.counts.tolist(), 0)
        return [*[Layer(matrix.tobytes(), [0] * CLASSES, _SHIFT) for matrix in matrices], dealt]


@cache
def cards() -> Cards:
    hands = (1 << np.array(list(combinations(range(52), 4)))).sum(axis=1)
    held, every = classes_of(hands), np.arange(CLASSES)
    allowed = np.array([[may_draw(count, kind) for kind in range(CLASSES)] for count in range(SLOTS)])
    fewest = np.searchsorted([THREE_CARDS, TWO_CARDS, ONE_CARD], every, "right")
    draws, tops = (
        np.tile(np.eye(CLASSES, dtype=np.float32), (SLOTS, 1, 1)),
        np.empty((len(hands), 3), np.int64),
    )
    random, state = np.random.default_rng(0), np.zeros(1, np.int64)
    for kind in every:
        for count in range(1, SLOTS):
            drawn = random.choice(hands[held == kind], _SAMPLES)
            _draw(drawn, max(count, fewest[kind]), state)
            draws[count, kind] = np.bincount(classes_of(drawn), minlength=CLASSES) / _SAMPLES
    races = np.array([np.linalg.matrix_power(draws[fewest, every], left) for left in range(4)])
    _find_tops(hands, tops)
    ladders = (tops[:, :, None] <= np.arange(1, 13)).reshape(len(hands), -1)
    traits = np.array([ladders[held == kind].mean(axis=0) for kind in every], np.float32)
    return Cards(np.bincount(held), draws, races, allowed, traits)


@kernel
def _find_tops(hands: Array, tops: Array) -> None:
    for row in range(len(hands)):
        sets = best_sets(hands[row])
        for size in range(3):
            tops[row, size] = top_rank(sets[size + 1]) if sets[size + 1] else 13


@kernel
def _draw(hands: Array, count: int, state: Array) -> None:
    for row in range(len(hands)):
        before = hands[row]
        hands[row] ^= thrown(before, count)
        while hands[row].bit_count() < 4:
            hands[row] |= 1 << below(state, 0, 52) & ~before
