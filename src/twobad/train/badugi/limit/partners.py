"""The fixed players that Master also meets in two-player limit.

Many strategies are nearly unexploitable. A share of play against ordinary mistakes picks one that punishes
them. Expert and Easy are kept out of training, to measure the result by.
"""

from __future__ import annotations

from threading import Event

import numpy as np

from twobad import bots
from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS, SIZES
from twobad.fast.jit import Array
from twobad.train.badugi.checkpoint import Stopped
from twobad.train.badugi.limit.blocks import Layout
from twobad.train.badugi.limit.probing import ask
from twobad.train.badugi.limit.stages import Tree, path_to

CAUTION = 0.12  # how far down the classes of its size a cautious player rates a hand


def normal(tree: Tree, layout: Layout, stop: Event) -> Array:
    """How Normal plays, as [turn, action, class]. The first turns come up most, and get more hands."""
    bot, table = bots.load("badugi/normal", 0), np.zeros((len(layout.turns), ACTIONS, BUCKETS), np.float32)
    for turn, policy in zip(layout.turns, table, strict=True):
        if stop.is_set():
            raise Stopped
        policy[:] = ask(bot, path_to(tree, turn["history"], turn["vertex"]), 16 if turn["stage"] < 2 else 1)
    return table


def cautious(layout: Layout, solved: Array, plain: Array) -> Array:
    """Opens and draws as `plain` does. Later it makes the solution's likeliest bet for a weaker hand."""
    weaker = np.arange(BUCKETS)
    for size in set(SIZES):
        classes = np.flatnonzero(np.array(SIZES) == size)
        weaker[classes] = np.maximum(classes - round(CAUTION * len(classes)), classes[0])
    likeliest = solved.argmax(axis=1)[:, None, weaker] == np.arange(ACTIONS)[:, None]
    later_betting = (layout.turns["kind"] == 0) & (layout.turns["stage"] > 0)
    return np.where(later_betting[:, None, None], likeliest, plain)
