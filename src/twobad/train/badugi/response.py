"""The exact best response to a two-player limit strategy, when hands follow the chain.

The responder forgets nothing: it searches the whole public tree, tracking the opponent's range.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS
from twobad.bots.badugi.master1.situation import DRAWING, NOBODY, POT, TURN
from twobad.fast.badugi.compiler import Array, kernel
from twobad.train.badugi.chain import chain
from twobad.train.badugi.public_state import LEFT, PAID, STATE, actions, advance, key, raise_by
from twobad.train.badugi.ranges import (
    ALLOWED,
    add,
    add_narrowed,
    dot,
    draw_row,
    expect,
    fill,
    find,
    kind_of_turn,
    must_beat,
    normalise,
)

MAX_DEPTH = 48
SLOTS = 1 << 19  # more than there are keys
NEGLIGIBLE = 1e-5  # lines that the opponent takes more rarely are left out, and the rest scaled up


class Search(NamedTuple):
    mask: int  # for the level of key at which the opponent's policy is known
    keys: Array
    policies: Array  # [slot, action, class], filled as the search comes to them
    states: Array
    path: Array  # the action taken at each depth
    ranges: Array
    values: Array
    results: Array  # [depth, action, class]
    draws: Array


def make_search(mask: int) -> Search:
    def zeros(*shape: int) -> Array:
        return np.zeros(shape, np.float32)

    ranges = zeros(MAX_DEPTH, BUCKETS)
    ranges[0] = chain().dealt
    return Search(
        mask,
        np.zeros(SLOTS, np.int64),
        zeros(SLOTS, ACTIONS, BUCKETS),
        np.zeros((MAX_DEPTH, STATE), np.int64),
        np.zeros(MAX_DEPTH, np.int64),
        ranges,
        zeros(MAX_DEPTH, BUCKETS),
        zeros(MAX_DEPTH, ACTIONS, BUCKETS),
        chain().draws,
    )


@kernel
def policy_at(search: Search, ask: Callable[[int, int], None], depth: int) -> int:
    """The slot of the opponent's policy. `ask(depth, slot)` fills one that is new."""
    wanted = key(search.states[depth]) & search.mask
    slot = find(search.keys, wanted)
    if search.keys[slot] == 0:
        search.keys[slot] = wanted
        ask(depth, slot)
    return int(slot)


@kernel
def descend(search: Search, ask: Callable[[int, int], None], depth: int, seat: int, action: int) -> None:
    """Set up the next depth for an action by either player."""
    state, held, after = search.states[depth], search.ranges[depth], search.ranges[depth + 1]
    search.path[depth] = action
    advance(state, search.states[depth + 1], action, raise_by(state, 2))
    fill(after, 0)
    if state[TURN] == seat:
        add(after, held, 1)
        return
    policy = search.policies[policy_at(search, ask, depth), action]
    add_narrowed(after, held, policy, 1, search.draws, draw_row(state, action))
    if dot(held, policy) < 1e-12:  # never seen in sampling: any hand may have done it
        add_narrowed(after, held, ALLOWED[0, 0], 1, search.draws, draw_row(state, action))
    normalise(after)


@kernel
def respond(search: Search, ask: Callable[[int, int], None], depth: int, seat: int, reach: float) -> None:
    """Leave the seat's best values in `values[depth]`, and each action's in `results[depth]`."""
    state, value, below = search.states[depth], search.values[depth], search.values[depth + 1]
    if state[TURN] == NOBODY:
        fill(value, state[POT])
        if state[LEFT] > 1:
            must_beat(value, search.ranges[depth])
        add(value, ALLOWED[0, 0], -state[PAID + seat])
        return
    legal = actions(state)
    if state[TURN] != seat:
        policy, held = search.policies[policy_at(search, ask, depth)], search.ranges[depth]
        fill(value, 0)
        total = 1e-12
        for action in range(ACTIONS):
            chance = dot(policy[action], held) if legal >> action & 1 else 0.0
            if chance > 0.24 or chance * reach > NEGLIGIBLE:
                descend(search, ask, depth, seat, action)
                respond(search, ask, depth + 1, seat, reach * chance)
                add(value, below, chance)
                total += chance
        add(value, value, 1 / total - 1)
        return
    fill(value, -1e9)
    allowed = ALLOWED[kind_of_turn(state)]
    for action in range(ACTIONS):
        result = search.results[depth, action]
        if not legal >> action & 1:
            fill(result, -1e9)
        elif action == 0 and not state[DRAWING]:
            fill(result, -state[PAID + seat])
        else:
            descend(search, ask, depth, seat, action)
            respond(search, ask, depth + 1, seat, reach)
            expect(below, search.draws, draw_row(state, action), result)
        for index in range(BUCKETS):
            result[index] = result[index] if allowed[action, index] else np.float32(-1e9)
            value[index] = max(value[index], result[index])
