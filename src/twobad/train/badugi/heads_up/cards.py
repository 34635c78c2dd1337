"""The cards as a Markov chain over classes of hand, which ignores the other player's cards."""

from __future__ import annotations

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master2 import actions, features
from twobad.bots.badugi.master2.actions import PAT
from twobad.bots.badugi.master2.classes import CLASSES
from twobad.bots.badugi.master2.hand import clashing
from twobad.fast.badugi.cards import below, strength
from twobad.fast.badugi.master import classes_of
from twobad.fast.jit import Array, fastmath_kernel, inline

_SAMPLES = 40_000  # of each draw from each class


class Cards(NamedTuple):
    dealt: Array  # the chance of being dealt each class
    draws: Array  # [which of the three draws, cards drawn, class before, class after]
    may_draw: Array  # [cards drawn, class]: whether the cards kept all play
    traits: Array  # [class, feature]: the mean of its hands' ranks, as Master's other network reads them


@cache
def cards() -> Cards:
    hands = (1 << np.array(list(combinations(range(52), 4)))).sum(axis=1)
    dealt, strengths = classes_of(hands), np.empty_like(hands)
    seen = np.zeros((len(hands), features.STRUCTURE), np.int8)
    _read_hands(hands, strengths, seen)
    by_strength = np.zeros(strengths.max() + 1, np.int64)
    by_strength[strengths] = dealt
    draws, traits = np.zeros((3, 5, CLASSES, CLASSES), np.float32), np.empty((CLASSES, features.OUTS))
    random, state = np.random.default_rng(0), np.zeros(1, np.int64)
    for number in range(CLASSES):
        traits[number] = seen[dealt == number, : features.OUTS].mean(axis=0) / features.ONE
        _count_draws(random.choice(hands[dealt == number], _SAMPLES), by_strength, draws[:, :, number], state)
    draws[:, 0] = np.eye(CLASSES)
    draws /= draws.sum(axis=3, keepdims=True)
    sizes = 1 + (traits[:, [features.TWO, features.THREE, features.FOUR]] > 0).sum(axis=1)
    may_draw = (np.arange(5)[:, None] + sizes >= 4) | (np.arange(5)[:, None] == 0)
    chances = np.bincount(dealt) / len(dealt)
    return Cards(chances.astype(np.float32), draws, may_draw, traits.astype(np.float32))


@cache
def _races() -> Array:
    """[draws left, rival's class, own class]: the edge if both draw to a badugi, and stop at any."""
    fewest = np.where(cards().traits[:, features.FOUR] > 0, 0, 1 + cards().may_draw[1:].argmax(axis=0))
    found = [edge(np.eye(CLASSES, dtype=np.float32))]
    for draws in cards().draws[::-1]:
        step = draws[fewest, np.arange(CLASSES)]
        found.append(step @ found[-1] @ step.T)
    return np.array(found)


def equities(ranges: Array, draws_left: Array) -> Array:
    """For each class, its edge against each range once the draws are over."""
    found = np.empty_like(ranges)
    for left in np.unique(draws_left).tolist():
        rows = draws_left == left
        found[rows] = (ranges[rows].reshape(-1, CLASSES) @ _races()[left]).reshape(-1, *ranges.shape[1:])
    return found


def edge(ranges: Array) -> Array:
    """For each class, its chance of winning a showdown against each range, less its chance of losing."""
    found: Array = 1 - 2 * ranges.cumsum(axis=-1) + ranges
    return found


@fastmath_kernel
def _read_hands(hands: Array, strengths: Array, seen: Array) -> None:
    for row, hand in enumerate(hands):
        strengths[row] = strength(hand)
        features.describe_hand(hand, hand, seen[row])


@fastmath_kernel
def _count_draws(hands: Array, by_strength: Array, chances: Array, state: Array) -> None:
    for hand in hands:
        for count in range(1, 5):
            kept, gone = hand ^ actions.thrown(hand, PAT + count), hand
            useless = clashing(kept)
            for draw in range(3):
                drawn = 0
                while (kept | drawn).bit_count() < 4:
                    drawn |= _card(state) & ~gone
                chances[draw, count, by_strength[strength(kept | drawn)]] += 1
                # Each draw takes about one useless card out of the deck, which helps the next.
                while useless & ~gone and gone.bit_count() < 5 + draw:
                    gone |= _card(state) & useless


@inline
def _card(state: Array) -> int:
    return 1 << below(state, 0, 52)
