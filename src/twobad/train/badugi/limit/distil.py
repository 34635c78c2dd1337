"""Turns a solution into rows that fit in a small file."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS
from twobad.bots.badugi.master1.situation import COARSE
from twobad.bots.badugi.master1.strategy import WHOLE, pack
from twobad.fast.jit import Array
from twobad.train.badugi.limit.runs import in_runs

_MOST_DETAIL = 3e7
_STRAY = 2e-5  # the weight of a class that Master never holds there, but a player who asks for a hint may
_LEAST_WEIGHT = 0.05  # so that a wide stretch of classes keeps its own action, however rare the turn


class Solution(NamedTuple):
    keys: Array
    averages: Array  # [key, action, class]: how much each hand took each action over the run
    masses: Array  # how much each key matters


def _merge(solution: Solution, mask: int) -> Solution:
    keys, groups = np.unique(solution.keys & mask, return_inverse=True)
    averages = np.zeros((len(keys), ACTIONS, BUCKETS), np.float32)
    for group, average in zip(groups, solution.averages, strict=True):
        averages[group] += average
    return Solution(keys, averages, np.bincount(groups, solution.masses))


def _policies(solution: Solution) -> Array:
    totals = solution.averages.sum(axis=1, keepdims=True)
    policies: Array = solution.averages / np.maximum(totals, 1e-38)
    return policies


def _rows(policies: Array) -> list[bytes]:
    """Rounding the running totals keeps them summing to a whole."""
    edges = np.rint(np.cumsum(policies, axis=1) * WHOLE).astype(np.int8)
    parts = np.diff(edges, axis=1, prepend=np.int8(0))
    return [row.tobytes() for row in parts[:, (0, 2, 3)]]


def fit_rows(solution: Solution, size: int) -> dict[int, bytes]:
    """A row for every key and every coarse key, in as much detail as fits in `size` bytes."""
    shares = solution.averages / solution.averages.sum(axis=(1, 2), keepdims=True)
    coarse = _merge(solution._replace(averages=shares * solution.masses[:, None, None]), COARSE)
    whole = Solution(*map(np.concatenate, zip(solution._replace(averages=shares), coarse, strict=True)))
    held = whole.averages.sum(axis=1)
    # An opponent can steer into rare lines, so they count for more than their chance.
    weights = (held / held.sum(axis=1, keepdims=True) + _STRAY) * np.sqrt(whole.masses + 1e-9)[:, None]
    policies, detail = _policies(whole), _MOST_DETAIL
    while True:
        simple = in_runs(policies, detail * weights + _LEAST_WEIGHT)
        rows = dict(zip(whole.keys.tolist(), _rows(simple), strict=True))
        excess = len(pack(rows)) / size
        if excess <= 1 or detail < 1:
            return rows
        detail *= 0.9 / excess**3
