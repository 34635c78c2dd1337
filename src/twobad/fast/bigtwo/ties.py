"""Of equal logits the plain Master takes the first in the engine's order, which the kernels do not keep."""

from __future__ import annotations

from typing import Any

import numpy as np

from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo.compiler import kernel
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.turns import list_legal


@kernel
def first_of_best(
    start: int,
    stop: int,
    tables: Numbers,
    games: Numbers,
    chosen: Numbers,
    offsets: Numbers,
    best: Any,
    choices: Numbers,
) -> None:
    """`best` marks moves. The engine lists them by size, power and lowest cards, and then the pass."""
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for row in range(start, stop):
        marked = np.flatnonzero(best[offsets[row] : offsets[row + 1]])
        first = marked[0]
        if len(marked) > 1:
            game = games[chosen[row]]
            list_legal(tables[game[at.TABLE]], game, masks, powers)
        for index in marked[1:]:
            differing = masks[index] ^ masks[first]
            own = masks[index].bit_count() or 6, powers[index], masks[first] & differing & -differing
            if own < (masks[first].bit_count() or 6, powers[first], 1):
                first = index
        choices[row] = first
