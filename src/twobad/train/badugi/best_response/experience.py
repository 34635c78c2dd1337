"""Collects the responder's decisions in a batch of deals as they are played."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.fast.jit import Array, fastmath_kernel


class Experience(NamedTuple):
    """A row for each decision of some whole deals, in the order of play."""

    inputs: Array  # what the seat knew, and then what only the critic is told
    legal: Array  # a bit for each action
    action: Array
    chance: Array  # with which that action was taken
    stake: Array  # the unit of this row's values, such as the pot
    reward: Array  # what the seat gained until its next decision, or the end
    following: Array  # the row of that decision, or -1


class Recorder:
    def __init__(self) -> None:
        self._steps: list[tuple[Array, ...]] = []

    def __bool__(self) -> bool:
        return bool(self._steps)

    def add(self, player: Array, balance: Array, inputs: Array, legal: Array, *choice: Array) -> None:
        """Note decisions. `player` numbers a seat of a deal, and `balance` is its result if it gave up now.

        `choice` is the action, its chance and the stake.
        """
        self._steps.append((player, balance, inputs, legal, *choice))

    def finish(self, payoffs: Array) -> Experience:
        """`payoffs` has an entry for each player."""
        player, balance, *columns = map(np.concatenate, zip(*self._steps, strict=True))
        reward, following = np.empty(len(player)), np.empty(len(player), np.int64)
        _link(player, balance, payoffs.astype(float), np.full(len(payoffs), -1), reward, following)
        return Experience(*columns, reward, following)  # type: ignore[call-arg]


@fastmath_kernel
def _link(player: Array, balance: Array, later: Array, rows: Array, reward: Array, following: Array) -> None:
    for row in range(len(player) - 1, -1, -1):
        who = player[row]
        reward[row], following[row] = later[who] - balance[row], rows[who]
        later[who], rows[who] = balance[row], row
