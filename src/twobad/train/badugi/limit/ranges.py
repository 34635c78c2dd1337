"""Arithmetic on ranges and values: vectors with an entry for each of Master's classes of hand."""

from __future__ import annotations

from math import prod

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS, SIZES
from twobad.bots.badugi.master1.situation import DRAWING, ROUND
from twobad.fast.jit import Array, fastmath_kernel
from twobad.train.badugi.limit.chain import LATE_TWO

ZERO, HALF, ONE = np.float32(0), np.float32(0.5), np.float32(1)
TREMBLE = np.float32(1e-4)  # every action is played this often, so that every range is defined

# [kind of turn, action, class]. Nobody draws fewer cards than they have useless ones, unless to stand pat.
ALLOWED = np.ones((3, ACTIONS, BUCKETS), np.float32)
ALLOWED[1:, 1] = np.array(SIZES) >= 3
ALLOWED[1, 2] = np.array(SIZES) >= 2


def vectors(*shape: int) -> Array:
    """Zeroed vectors that start on cache lines, which makes the kernels a third faster."""
    memory = np.zeros(prod(shape) * BUCKETS + 16, np.float32)
    skipped = -memory.ctypes.data % 64 // 4
    return memory[skipped : skipped + len(memory) - 16].reshape(*shape, BUCKETS)


@fastmath_kernel
def kind_of_turn(state: Array) -> int:
    """0 for betting, 1 for the first draw and 2 for a later one."""
    return int(state[DRAWING] * min(state[ROUND], 2))


@fastmath_kernel
def draw_row(state: Array, action: int) -> int:
    """Which of the chain's draws an action makes: 0 where it leaves the hand as it is."""
    if not state[DRAWING]:
        return 0
    return LATE_TWO if action == 2 and state[ROUND] > 1 else action


@fastmath_kernel
def fill(out: Array, value: float) -> None:
    for index in range(BUCKETS):
        out[index] = value


@fastmath_kernel
def add(out: Array, vector: Array, times: float) -> None:
    factor = np.float32(times)
    for index in range(BUCKETS):
        out[index] += factor * vector[index]


@fastmath_kernel
def scale(out: Array, vector: Array, times: float) -> None:
    factor = np.float32(times)
    for index in range(BUCKETS):
        out[index] = factor * vector[index]


@fastmath_kernel
def total_of(vector: Array) -> float:
    total = np.float32(1e-20)  # so that it can be divided by
    for index in range(BUCKETS):
        total += vector[index]
    return total  # type: ignore[return-value]
