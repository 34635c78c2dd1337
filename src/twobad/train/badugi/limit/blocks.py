"""How one seat's rows for two-player limit are laid out: a block for each set of histories with one key."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS
from twobad.fast.jit import Array
from twobad.train.badugi.limit.ranges import ALLOWED, vectors
from twobad.train.badugi.limit.stages import Tree, turns

TURN = np.dtype(
    [
        ("row", np.int64),  # its first; the others follow
        ("choices", np.int64),
        ("action", np.int64),  # that of its first row; the others follow
        ("kind", np.int64),
        ("stage", np.int64),
        ("vertex", np.int64),
        ("history", np.int64),  # one of those that share the block
    ],
    align=True,
)


class Layout(NamedTuple):
    blocks: Array  # for each history, where its block begins
    turns: Array
    rows: int


def lay_out(tree: Tree, seat: int, keys: Array) -> Layout:
    """Give the histories that have the same key the same block."""
    _, examples, groups = np.unique(keys, return_index=True, return_inverse=True)
    stages = np.searchsorted(tree.stages["first"], examples, side="right") - 1
    sizes = tree.stages["rows"][stages, seat]
    firsts, listed = np.cumsum(sizes) - sizes, []
    for history, stage, first in zip(examples, stages, firsts, strict=True):
        for index in turns(tree, stage, seat):
            vertex = tree.vertices[stage, index]
            child, choices = tree.vertices[stage, vertex["first"]], vertex["last"] - vertex["first"] + 1
            listed.append(
                (first + child["row"], choices, child["action"], vertex["kind"], stage, index, history)
            )
    return Layout(firsts[groups].astype(np.int32), np.array(listed, TURN), int(sizes.sum()))


def _places(layout: Layout) -> tuple[Array, Array]:
    """The turn and the action of each row."""
    numbers = np.repeat(np.arange(len(layout.turns)), layout.turns["choices"])
    return numbers, np.arange(layout.rows) - (layout.turns["row"] - layout.turns["action"])[numbers]


def by_turn(layout: Layout, rows: Array) -> Array:
    """Rows as [turn, action, class], with nothing for the actions that a turn lacks."""
    table = np.zeros((len(layout.turns), ACTIONS, BUCKETS), np.float32)
    table[_places(layout)] = rows
    return table


def policy_rows(layout: Layout, table: Array) -> Array:
    """Rows of probabilities, in proportion to a table's entries for the actions that are allowed."""
    numbers, actions = _places(layout)
    rows = vectors(layout.rows)
    rows[:] = (table[numbers, actions] + 1e-30) * ALLOWED[layout.turns["kind"][numbers], actions]
    rows /= np.add.reduceat(rows, layout.turns["row"])[numbers]
    return rows
