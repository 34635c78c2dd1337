"""Arithmetic on ranges and values: vectors with an entry for each of Master's classes of hand."""

from __future__ import annotations

from math import prod

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS, SIZES
from twobad.bots.badugi.master1.situation import DRAWING, ROUND
from twobad.fast.badugi.compiler import Array, kernel
from twobad.train.badugi.chain import LATE_TWO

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


@kernel
def kind_of_turn(state: Array) -> int:
    """0 for betting, 1 for the first draw and 2 for a later one."""
    return int(state[DRAWING] * min(state[ROUND], 2))


@kernel
def draw_row(state: Array, action: int) -> int:
    """Which of the chain's draws an action makes: 0 where it leaves the hand as it is."""
    if not state[DRAWING]:
        return 0
    return LATE_TWO if action == 2 and state[ROUND] > 1 else action


@kernel
def dot(first: Array, second: Array) -> float:
    total = ZERO
    for index in range(BUCKETS):
        total += first[index] * second[index]
    return total  # type: ignore[return-value]  # float() would widen it in every caller


@kernel
def fill(out: Array, value: float) -> None:
    for index in range(BUCKETS):
        out[index] = value


@kernel
def add(out: Array, vector: Array, times: float) -> None:
    factor = np.float32(times)
    for index in range(BUCKETS):
        out[index] += factor * vector[index]


@kernel
def scale(out: Array, vector: Array, times: float) -> None:
    factor = np.float32(times)
    for index in range(BUCKETS):
        out[index] = factor * vector[index]


@kernel
def total_of(vector: Array) -> float:
    total = np.float32(1e-20)  # so that it can be divided by
    for index in range(BUCKETS):
        total += vector[index]
    return total  # type: ignore[return-value]


@kernel
def add_narrowed(out: Array, before: Array, policy: Array, times: float, draws: Array, row: int) -> None:
    """Add the part of a range that takes an action, as it stands after the action."""
    factor = np.float32(times)
    if row == 0:
        for index in range(BUCKETS):
            out[index] += factor * before[index] * policy[index]
        return
    least = np.float32(1e-4) * dot(before, policy)
    for index in range(BUCKETS):
        weight = before[index] * policy[index]
        if weight > least:
            add(out, draws[row, index], factor * weight)


@kernel
def expect(values: Array, draws: Array, row: int, out: Array) -> None:
    """The values before an action, from those after it."""
    if row == 0:
        for index in range(BUCKETS):
            out[index] = values[index]
    else:
        for index in range(BUCKETS):
            out[index] = dot(draws[row, index], values)


@kernel
def must_beat(out: Array, theirs: Array) -> None:
    """Multiply each class's entry by its chance of beating a range at the showdown. A tie counts half."""
    below = ZERO
    for index in range(BUCKETS):
        out[index] *= below + HALF * theirs[index]
        below += theirs[index]


@kernel
def normalise(held: Array) -> None:
    total = np.float32(1e-30)
    for index in range(BUCKETS):
        total += held[index]
    factor = ONE / total
    for index in range(BUCKETS):
        held[index] *= factor


@kernel
def find(keys: Array, wanted: int) -> int:
    """The slot of a hash table that holds a key, or else the empty one where it belongs."""
    mask = len(keys) - 1
    slot = np.int64((np.uint64(wanted) * np.uint64(0x9E3779B97F4A7C15)) >> np.uint64(40)) & mask
    while keys[slot] != wanted and keys[slot] != 0:
        slot = (slot + 1) & mask
    return int(slot)
