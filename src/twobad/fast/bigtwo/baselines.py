"""The kernel that says what `bigtwo/greedy` would play."""

from __future__ import annotations

import numpy as np

from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo.compiler import kernel
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.turns import greedy_choice, list_legal


@kernel
def choose_greedily(
    start: int, stop: int, tables: Numbers, games: Numbers, chosen: Numbers, choices: Numbers
) -> None:
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for row in range(start, stop):
        game = games[chosen[row]]
        choices[row] = greedy_choice(masks, powers, list_legal(tables[game[at.TABLE]], game, masks, powers))
