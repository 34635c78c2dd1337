"""The equity calculator's sampler, compiled. Pass `play_deals` to `equity` as its `kernel`."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from twobad.analysis import prng
from twobad.analysis.badugi.equity import simulation
from twobad.badugi.hands import strength_of
from twobad.fast.badugi.compiler import inline, kernel

inline(strength_of, simulation.strength, simulation.discard, simulation.mask_of)
inline(prng.below, simulation.rule_at, simulation.deal_starts)
_compiled: Callable[..., int] = kernel(simulation.play_deals)


def play_deals(deals: int, draws: int, *lists: list[int]) -> int:
    """`simulation.play_deals`, with the same results from the same arguments."""
    arrays = [np.array(numbers, np.int64) for numbers in lists]
    played = int(_compiled(deals, draws, *arrays))
    for numbers, array in zip(lists, arrays, strict=True):
        numbers[:] = array.tolist()
    return played
