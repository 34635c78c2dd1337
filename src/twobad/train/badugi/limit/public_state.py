"""The public side of a two-player limit deal with deep stacks, in compiled code.

A state is the table's `facts`, and then the chips. Betting actions are 0 fold, 1 check or call and 2 bet or
raise; a draw's action is its number of cards.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from twobad.bots.badugi.master1 import situation
from twobad.bots.badugi.master1.situation import (
    AGGRESSOR,
    BIG_BLIND,
    DEPTH,
    DRAWING,
    DRAWS,
    EARLIER_AGGRESSOR,
    FACTS,
    FOLDED,
    LAST_AGGRESSOR,
    LAST_WAGERS,
    LIMIT,
    NOBODY,
    PLAYERS,
    POT,
    ROUND,
    STRUCTURE,
    TO_CALL,
    TURN,
    WAGERS,
)
from twobad.fast.jit import Array, fastmath_kernel, inline, register_module

LEVEL, PENDING, PAID = range(FACTS, FACTS + 3)  # LEVEL: the most that either has paid
STATE = PAID + 2
MAX_RAISES = 4

register_module(situation, inline)
key: Callable[[Any], int] = fastmath_kernel(situation.key)


@fastmath_kernel
def start(state: Array) -> None:
    """Post blinds of 1 and 2."""
    for place in range(STATE):
        state[place] = 0
    state[STRUCTURE], state[PLAYERS], state[DEPTH] = LIMIT, 2, 200
    state[AGGRESSOR] = state[LAST_AGGRESSOR] = state[EARLIER_AGGRESSOR] = NOBODY
    state[BIG_BLIND] = state[LEVEL] = state[PAID] = state[PENDING] = 2
    state[PAID + 1], state[POT] = 1, 3
    _give_turn(state, 1)


@fastmath_kernel
def actions(state: Array) -> int:
    """A bit for each action worth considering. Folding for nothing is not."""
    if state[DRAWING]:
        return 15 if state[ROUND] == 1 else 7
    legal = 3 if state[TO_CALL] else 2
    return legal | 4 if state[WAGERS] + (state[ROUND] == 0) <= MAX_RAISES else legal


@fastmath_kernel
def advance(state: Array, after: Array, action: int) -> None:
    """Write into `after` the state that an action leads to."""
    for place in range(STATE):
        after[place] = state[place]
    seat = state[TURN]
    if state[DRAWING]:
        after[DRAWS + seat] = 4 * state[DRAWS + seat] + action
    elif action == 0:
        after[FOLDED], after[TURN] = 1 << seat, NOBODY
        return
    else:
        if action == 2:
            after[LEVEL] += 4 if state[ROUND] >= 2 else 2
            after[WAGERS] += 1
            after[AGGRESSOR], after[PENDING] = seat, 2
        after[POT] += after[LEVEL] - state[PAID + seat]
        after[PAID + seat] = after[LEVEL]
    after[PENDING] -= 1
    if after[PENDING]:
        _give_turn(after, 1 - seat)
    elif after[ROUND] == 3 and not after[DRAWING]:
        after[TURN] = NOBODY
    else:
        if not after[DRAWING]:
            after[ROUND] += 1
            after[EARLIER_AGGRESSOR], after[LAST_AGGRESSOR] = after[LAST_AGGRESSOR], after[AGGRESSOR]
            after[LAST_WAGERS], after[WAGERS], after[AGGRESSOR] = after[WAGERS], 0, NOBODY
        after[DRAWING], after[PENDING] = 1 - after[DRAWING], 2
        _give_turn(after, 0)


@fastmath_kernel
def _give_turn(state: Array, seat: int) -> None:
    state[TURN], state[TO_CALL] = seat, state[LEVEL] - state[PAID + seat]
