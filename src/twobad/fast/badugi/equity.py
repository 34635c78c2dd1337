"""The equity calculator's sampler, compiled. Pass `play_deals` to `equity` as its `kernel`."""

from __future__ import annotations

from typing import Any

import numpy as np

from twobad.analysis import prng
from twobad.analysis.badugi.equity import simulation
from twobad.badugi.hands import strength_of
from twobad.fast.jit import inline, kernel, register_module

inline(strength_of)
inline(prng.below)
register_module(simulation, inline)


@kernel
def _compiled(deals: int, draws: int, arrays: Any) -> int:
    return simulation.play_deals(deals, draws, *arrays)


def play_deals(deals: int, draws: int, *lists: list[int]) -> int:
    """`simulation.play_deals`, with the same results from the same arguments."""
    arrays = [np.array(numbers, np.int64) for numbers in lists]
    played = int(_compiled(deals, draws, tuple(arrays)))
    for numbers, array in zip(lists, arrays, strict=True):
        numbers[:] = array.tolist()
    return played
