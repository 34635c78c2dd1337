"""The public side of a Badugi deal in compiled code, for equal stacks: no cards and no side pots.

A state is Master's `facts`, and then the chips. Betting actions are 0 fold, 1 check or call, 2 the smaller
raise and 3 the larger; a draw's action is its number of cards.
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
    ENTERED,
    FACTS,
    FOLDED,
    HALF_POT,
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
from twobad.fast.badugi.compiler import Array, inline, kernel

STACK, LEVEL, STEP, PENDING, LEFT, PAID = range(FACTS, FACTS + 6)  # LEVEL: the most that anyone has paid
STATE = PAID + 8
MAX_RAISES = 4
MAX_ENTERED = 4

inline(situation.limit_duel, situation.pot_duel, situation.opening, situation.crowd)
inline(situation.whose, situation.position, situation.pot_band, situation.price_band, situation.depth_band)
key: Callable[[Any], int] = kernel(situation.key)


@kernel
def start(state: Array, structure: int, players: int, stack: int) -> None:
    """Post blinds of 1 and 2."""
    for place in range(STATE):
        state[place] = 0
    big_seat = 0 if players == 2 else 1
    state[STRUCTURE], state[PLAYERS], state[STACK] = structure, players, stack
    state[AGGRESSOR] = state[LAST_AGGRESSOR] = state[EARLIER_AGGRESSOR] = NOBODY
    state[BIG_BLIND] = state[LEVEL] = state[STEP] = state[PAID + big_seat] = 2
    state[PAID + 1 - big_seat], state[POT] = 1, 3
    state[PENDING] = state[LEFT] = players
    _pass_turn(state, big_seat)


@kernel
def actions(state: Array) -> int:
    """A bit for each action worth considering. Folding for nothing is not, and crowds get fewer choices."""
    if state[DRAWING]:
        return 15 if state[ROUND] == 1 and state[LEFT] < 4 else 7
    rivals = state[LEFT] - 1
    if state[ROUND] == 0:
        rivals = 0
        for seat in range(state[PLAYERS]):
            rivals += seat != state[TURN] and (state[ENTERED] & ~state[FOLDED]) >> seat & 1
        if rivals >= MAX_ENTERED:
            return 1
    legal = 3 if state[TO_CALL] else 2
    if state[DEPTH] == 0 or (rivals > 1 and state[WAGERS] + rivals > 4):
        return legal
    if state[STRUCTURE] == LIMIT:
        return legal | 4 if state[WAGERS] + (state[ROUND] == 0) <= MAX_RAISES else legal
    if state[STRUCTURE] == HALF_POT or raise_by(state, 3) == raise_by(state, 2):
        return legal | 4
    both = state[PLAYERS] == 2 or (state[ROUND] > 0 and state[WAGERS] == 0 and rivals < 3)
    return legal | 12 if both else legal | 8


@kernel
def raise_by(state: Array, action: int) -> int:
    chips = state[STEP]
    if state[STRUCTURE] != LIMIT:
        chips = max(chips, (state[POT] + state[TO_CALL]) // (4 - action))
    return int(min(chips, state[DEPTH]))


@kernel
def advance(state: Array, after: Array, action: int, chips: int) -> None:
    """Write into `after` the state that an action leads to. A raise is by `chips`."""
    for place in range(STATE):
        after[place] = state[place]
    seat = state[TURN]
    if state[DRAWING]:
        after[DRAWS + seat] = 4 * state[DRAWS + seat] + action
    elif action == 0:
        after[FOLDED] |= 1 << seat
        after[LEFT] -= 1
        after[DRAWS + seat] = 0
    else:
        if action > 1:
            after[LEVEL] += chips
            after[STEP] = max(state[STEP], chips)
            after[WAGERS] += 1
            after[AGGRESSOR] = seat
            after[PENDING] = state[LEFT]
        if after[LEVEL] > state[PAID + seat]:
            after[ENTERED] |= 1 << seat
        after[POT] += after[LEVEL] - state[PAID + seat]
        after[PAID + seat] = after[LEVEL]
    after[PENDING] -= 1
    if after[LEFT] == 1:
        after[TURN] = NOBODY
    elif after[PENDING]:
        _pass_turn(after, seat)
    elif after[DRAWING] and after[LEVEL] < after[STACK]:
        after[DRAWING], after[PENDING] = 0, after[LEFT]
        after[STEP] = 4 if after[STRUCTURE] == LIMIT and after[ROUND] >= 2 else 2
        _pass_turn(after, -1)
    elif after[ROUND] == 3:
        after[TURN] = NOBODY
    else:
        after[ROUND] += 1
        after[DRAWING], after[PENDING] = 1, after[LEFT]
        after[EARLIER_AGGRESSOR], after[LAST_AGGRESSOR] = after[LAST_AGGRESSOR], after[AGGRESSOR]
        after[LAST_WAGERS], after[WAGERS], after[AGGRESSOR] = after[WAGERS], 0, NOBODY
        _pass_turn(after, -1)


@kernel
def _pass_turn(state: Array, seat: int) -> None:
    while True:
        seat = seat + 1 if seat + 1 < state[PLAYERS] else 0
        if not state[FOLDED] >> seat & 1:
            break
    state[TURN] = seat
    state[TO_CALL] = state[LEVEL] - state[PAID + seat]
    state[DEPTH] = state[STACK] - state[LEVEL]
