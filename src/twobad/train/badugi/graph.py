"""The graph of public situations that Master is solved on for pot games and for more than two players.

Their public trees are far too large to walk. Histories that differ only in old details or a little in the
pot are merged into one node, which leaves a few hundred thousand.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS
from twobad.bots.badugi.master1.situation import (
    AGGRESSOR,
    DEPTH,
    DRAWING,
    DRAWS,
    ENTERED,
    FOLDED,
    LAST_AGGRESSOR,
    LIMIT,
    NOBODY,
    PLAYERS,
    POT,
    ROUND,
    STRUCTURE,
    TURN,
    WAGERS,
    position,
)
from twobad.fast.badugi.compiler import Array, kernel
from twobad.train.badugi.public_state import (
    LEFT,
    LEVEL,
    PAID,
    PENDING,
    STATE,
    actions,
    advance,
    key,
    raise_by,
    start,
)
from twobad.train.badugi.ranges import draw_row, find, kind_of_turn

MAX_NODES = 1 << 21
END = -1  # the child of an action that ends the deal

NODE = np.dtype(
    [
        ("key", np.int64),
        ("live", np.int64),  # players still in, whom the rest of the node numbers in seat order
        ("mover", np.int64),
        ("kind", np.int64),
        ("pot", np.float64),
        ("choices", np.int64),
        ("action", np.int64, ACTIONS),  # these five have an entry for each choice
        ("draw", np.int64, ACTIONS),
        ("child", np.int64, ACTIONS),
        ("cost", np.float64, ACTIONS),
        ("pot_after", np.float64, ACTIONS),
        ("stage", np.int64),  # rises along every edge
    ],
    align=True,
)


class Graph(NamedTuple):
    nodes: Array  # parents before their children
    roots: Array  # a node for each table given


def build(structure: int, tables: Sequence[tuple[int, int]]) -> Graph:
    """The graph for tables given as (players, stack)."""
    states, nodes = np.zeros((MAX_NODES, STATE), np.int64), np.zeros(MAX_NODES, NODE)
    for state, (players, stack) in zip(states, tables, strict=False):
        start(state, structure, players, stack)
    count = _explore(states, nodes, len(tables), np.zeros((2, 2 * MAX_NODES), np.int64))
    if count == MAX_NODES - 1:
        raise ValueError(f"These tables need more than {MAX_NODES:,} nodes")
    order = np.argsort(nodes["stage"][:count], kind="stable")
    renumbered = np.append(np.argsort(order), END)
    nodes = nodes[order]
    nodes["child"] = renumbered[nodes["child"]]
    return Graph(nodes, renumbered[: len(tables)])


@kernel
def _band(ratio: float, step: float) -> int:
    return int(np.log1p(ratio) / np.log(step) + 0.5)


@kernel
def _signature(state: Array) -> int:
    """A hash of what a node remembers: the fewer the players, the more."""
    left, pot, limit = state[LEFT], state[POT], state[STRUCTURE] == LIMIT
    duel, opening = state[PLAYERS] == 2, state[ROUND] == 0
    step = 1.25 if duel or opening else 1.4 if left == 2 else 1.8
    size = _band(pot, step) if limit else _band(4 * state[DEPTH] / pot, 1.4 * step)
    mark = key(state) if duel or opening else 0
    for part in (size, state[ROUND], state[DRAWING], state[WAGERS], state[PENDING]):
        mark = mark * 1000003 + part
    mark = mark * 2 + (state[DEPTH] > 0)
    for seat in range(state[PLAYERS]):
        if not state[FOLDED] >> seat & 1:
            owed, draws = state[LEVEL] - state[PAID + seat], state[DRAWS + seat]
            part = owed if limit else (owed > 0) + (20 * owed > 8 * pot)
            part = (part * 2 + (seat == state[TURN])) * 2 + (seat == state[AGGRESSOR])
            if opening:
                part = (part * 8 + position(seat, state[PLAYERS])) * 2 + (state[ENTERED] >> seat & 1)
            elif left == 2:
                part = (part * 2 + (seat == state[LAST_AGGRESSOR])) * 2 + (draws & 15 == 0)
            mark = mark * 1000003 + part * 4 + (draws & 3)
    return int(mark | 1 << 62)


@kernel
def _explore(states: Array, nodes: Array, count: int, seen: Array) -> int:
    """Add nodes breadth first. Each plays on from the first state that was merged into it."""
    number = 0
    while number < count < MAX_NODES - 1:
        state, node, legal = states[number], nodes[number], actions(states[number])
        node.key, node.live, node.kind, node.pot = key(state), state[LEFT], kind_of_turn(state), state[POT]
        node.stage = ((2 * state[ROUND] - state[DRAWING]) * 64 + state[WAGERS]) * 16 - state[PENDING]
        for seat in range(state[TURN]):
            node.mover += not state[FOLDED] >> seat & 1
        for action in range(ACTIONS):
            if not legal >> action & 1 or count == MAX_NODES - 1:
                continue
            after, choice, child = states[count], node.choices, END
            advance(state, after, action, raise_by(state, action))
            if after[TURN] != NOBODY:
                signature = _signature(after)
                slot = find(seen[0], signature)
                if seen[0, slot] == 0:
                    seen[0, slot], seen[1, slot] = signature, count
                    count += 1
                child = seen[1, slot]
            node.action[choice], node.draw[choice], node.child[choice] = (
                action,
                draw_row(state, action),
                child,
            )
            node.cost[choice], node.pot_after[choice] = after[POT] - state[POT], after[POT]
            node.choices += 1
        number += 1
    return count
