"""The equity calculator's sampler, compiled. Pass `play_deals` to `equity` as its `kernel`."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from twobad.analysis import chance, drawing_rules
from twobad.badugi.hands import strength_of
from twobad.fast.badugi_compiler import inline, kernel

inline(strength_of, drawing_rules.strength, drawing_rules.discard, drawing_rules.mask_of)
inline(chance.below, drawing_rules.deal_starts)
_compiled: Callable[..., int] = kernel(drawing_rules.play_deals)


def play_deals(deals: int, draws: int, *lists: list[int]) -> int:
    """`drawing_rules.play_deals`, with the same results from the same arguments."""
    arrays = [np.array(numbers, np.int64) for numbers in lists]
    played = int(_compiled(deals, draws, *arrays))
    for numbers, array in zip(lists, arrays, strict=True):
        numbers[:] = array.tolist()
    return played
