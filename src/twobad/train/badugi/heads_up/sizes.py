"""The sizes of raise on offer in training, which are often moved off Master's own.

The mover is told of them before choosing. A size that came only by chance could not be picked out for
bluffs, so folding to it too often would cost nothing in training, and a great deal against a best response.
"""

from __future__ import annotations

import numpy as np

from twobad.bots.badugi.master2 import facts
from twobad.bots.badugi.master2.actions import LARGEST, SMALLEST, call_total
from twobad.bots.badugi.master2.heads_up import INPUTS, SLOTS
from twobad.fast.jit import Array, fastmath_kernel
from twobad.train.badugi.selfplay import odd_total

ODD_TURNS = 0.4  # the share at which the sizes are moved
SIZES = LARGEST + 1 - SMALLEST
TOLD = INPUTS + SIZES  # a network's inputs in training. In play no size is moved, so the last ones are 0


def offer(known: Array, legal: Array, random: np.random.Generator) -> tuple[Array, Array]:
    """Each slot's roll for `odd_total`, and how far that moves each size."""
    rolls = random.random((len(known), SLOTS)) + (random.random((len(known), 1)) >= ODD_TURNS)
    shifts = np.zeros((len(known), SIZES), np.float32)
    _measure(known, legal, rolls, shifts)
    return rolls, shifts


@fastmath_kernel
def _measure(known: Array, legal: Array, rolls: Array, shifts: Array) -> None:
    """In fifths of the largest raise, which is about the most that a size moves."""
    for row, turn in enumerate(known):
        largest = turn[facts.MOST] - call_total(turn)
        for action in range(SMALLEST, LARGEST + 1):
            if legal[row] >> action & 1:
                shift = odd_total(turn, action, rolls[row, action]) - odd_total(turn, action, 1.0)
                shifts[row, action - SMALLEST] = 5 * shift / largest
