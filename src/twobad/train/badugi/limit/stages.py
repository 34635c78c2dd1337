"""The whole public tree of two-player limit, as seven small trees: four betting rounds and three draws.

A stage has the same shape whatever came before it, so a history needs no storage: its number has a digit
for the way that each stage ended. There are 1.4 million histories by the last round.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS
from twobad.bots.badugi.master1.situation import DRAWING, FOLDED, NOBODY, ROUND, TURN, WAGERS
from twobad.fast.jit import Array, fastmath_kernel
from twobad.train.badugi.limit.public_state import MAX_RAISES, PAID, STATE, actions, advance, key, start
from twobad.train.badugi.limit.ranges import draw_row, kind_of_turn

STAGES = 7
MOST_VERTICES = 33
FOLD = -1  # in place of an ending

VERTEX = np.dtype(
    [
        ("mover", np.int64),  # nobody, at a leaf
        ("kind", np.int64),
        ("first", np.int64),  # its children, which follow it and each other
        ("last", np.int64),
        ("parent", np.int64),
        ("action", np.int64),  # these three are of the edge from the parent
        ("draw", np.int64),
        ("row", np.int64),  # in the block that the parent's mover has for the stage
        ("ending", np.int64),
        ("stake", np.int64),  # at a leaf: the chips that the loser, or each player, has added in the stage
        ("source", np.int64, 2),  # the vertex at which each seat's range last changed
    ],
    align=True,
)
STAGE = np.dtype(
    [
        ("vertices", np.int64),
        ("endings", np.int64),  # leaves other than folds
        ("first", np.int64),  # the number of its first history, counting those of earlier stages
        ("histories", np.int64),
        ("rows", np.int64, 2),  # in a block of each seat's
    ],
    align=True,
)


class Tree(NamedTuple):
    stages: Array
    vertices: Array  # [stage, vertex]


def _dealt() -> Array:
    state = np.zeros(STATE, np.int64)
    start(state)
    return state


def build_tree(most_wagers: int = MAX_RAISES + 1) -> Tree:
    """The tree of the game with at most this many bets and raises in a round."""
    tree = Tree(np.zeros(STAGES, STAGE), np.zeros((STAGES, MOST_VERTICES), VERTEX))
    state, first, histories = _dealt(), 0, 1
    for number, stage in enumerate(tree.stages):
        state = _build_stage(tree, number, state, most_wagers)
        stage["first"], stage["histories"] = first, histories
        first, histories = first + histories, histories * stage["endings"]
    return tree


def _build_stage(tree: Tree, number: int, opening: Array, most_wagers: int) -> Array:
    """Fill in a stage, and give a state in which the next one begins."""
    stage, vertices = tree.stages[number], tree.vertices[number]
    states = [opening]
    endings: list[Array] = []
    for index, state in enumerate(states):
        vertex, mover = vertices[index], state[TURN]
        if mover == NOBODY or 2 * state[ROUND] - state[DRAWING] != number:
            vertex["mover"], vertex["ending"] = NOBODY, FOLD if state[FOLDED] else len(endings)
            vertex["stake"] = state[PAID : PAID + 2].min() - (opening[PAID] if number else 0)
            if not state[FOLDED]:
                endings.append(state)
            continue
        vertex["mover"], vertex["kind"], vertex["first"] = mover, kind_of_turn(state), len(states)
        for action in range(ACTIONS if state[DRAWING] or state[WAGERS] < most_wagers else 2):
            if actions(state) >> action & 1:
                child = vertices[len(states)]
                child["parent"], child["action"], child["draw"] = index, action, draw_row(state, action)
                child["row"], child["source"] = stage["rows"][mover], vertex["source"]
                child["source"][mover] = vertex["last"] = len(states)
                stage["rows"][mover] += 1
                states.append(state.copy())
                advance(state, states[-1], action)
    stage["vertices"], stage["endings"] = len(states), len(endings)
    return endings[0]


def history_count(tree: Tree) -> int:
    return int(tree.stages["histories"].sum())


def turns(tree: Tree, stage: int, seat: int) -> list[int]:
    """The vertices of a stage at which a seat moves."""
    vertices = tree.vertices[stage, : tree.stages[stage]["vertices"]]
    return [int(index) for index in np.flatnonzero(vertices["mover"] == seat)]


def path_to(tree: Tree, history: int, vertex: int) -> list[int]:
    """The actions from the deal to a vertex of the stage that a history begins."""
    stage = int(np.searchsorted(tree.stages["first"], history, side="right")) - 1
    number, backwards = history - tree.stages[stage]["first"], []
    while True:
        while vertex:
            backwards.append(int(tree.vertices[stage, vertex]["action"]))
            vertex = tree.vertices[stage, vertex]["parent"]
        if not stage:
            return backwards[::-1]
        stage -= 1
        number, ending = divmod(number, tree.stages[stage]["endings"])
        vertices = tree.vertices[stage]
        vertex = int(np.argmax((vertices["mover"] == NOBODY) & (vertices["ending"] == ending)))


def key_after(path: list[int]) -> int:
    state = _dealt()
    for action in path:
        advance(state.copy(), state, action)
    return key(state)


def opening_keys(tree: Tree, seat: int) -> Array:
    """For each history, Master's key at the seat's first turn in the stage that it begins."""
    keys = np.zeros(history_count(tree), np.int64)
    states = np.zeros((STAGES, MOST_VERTICES, STATE), np.int64)
    states[0, 0] = _dealt()
    _list_keys(tree, seat, 0, 0, states, keys)
    return keys


@fastmath_kernel
def _list_keys(tree: Tree, seat: int, stage: int, number: int, states: Array, keys: Array) -> None:
    history, own = tree.stages[stage].first + number, states[stage]
    for index in range(tree.stages[stage].vertices):
        vertex = tree.vertices[stage, index]
        if index:
            advance(own[vertex.parent], own[index], vertex.action)
        if vertex.mover == seat and not keys[history]:
            keys[history] = key(own[index])
        if stage == STAGES - 1 and keys[history]:
            return
        if vertex.mover == NOBODY and vertex.ending != FOLD:
            for place in range(STATE):
                states[stage + 1, 0, place] = own[index, place]
            _list_keys(
                tree, seat, stage + 1, number * tree.stages[stage].endings + vertex.ending, states, keys
            )
