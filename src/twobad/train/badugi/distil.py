"""Turns solutions into the rows that Master ships with."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS
from twobad.bots.badugi.master1.situation import COARSE, LEVEL_MASKS
from twobad.bots.badugi.master1.strategy import WHOLE, pack
from twobad.fast.badugi.compiler import Array
from twobad.train.badugi.cfr import Solver
from twobad.train.badugi.runs import in_runs

_MOST_DETAIL = 3e7
_STRAY = 2e-5  # the weight of a class that Master never holds there, but a player who asks for a hint may
_LEAST_WEIGHT = 0.05  # so that a wide stretch of classes keeps its own action, however rare the turn


class Solution(NamedTuple):
    keys: Array
    averages: Array  # [key, action, class]: how much each hand took each action over the run
    masses: Array  # how much each key matters


def solution_of(solver: Solver) -> Solution:
    nodes = solver.nodes
    averages = np.zeros((len(nodes), ACTIONS, BUCKETS), np.float32)
    for choice in range(ACTIONS):
        has = np.flatnonzero(nodes["choices"] > choice)
        rows = solver.flows["averages"][has] + choice
        averages[has, nodes["action"][has, choice]] = solver.rows[rows]
    # Where nodes share a key, each counts as often as it comes up.
    averages *= (solver.flows["mass"] / np.maximum(averages.sum(axis=(1, 2)), 1e-30))[:, None, None]
    return _merge(Solution(nodes["key"], averages, solver.flows["mass"]), -1)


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


def _rows(policies: Array, step: int = 2) -> list[bytes]:
    """Rows in multiples of `step` parts. Rounding the running totals keeps them summing to a whole."""
    edges = np.rint(np.cumsum(policies, axis=1) * (WHOLE // step)).astype(np.int8) * np.int8(step)
    parts = np.diff(edges, axis=1, prepend=np.int8(0))
    return [row.tobytes() for row in parts[:, (0, 2, 3)]]


def _sharpen(rows: dict[int, bytes]) -> dict[int, bytes]:
    """Favour each hand's likelier actions. In an approximate solution the rare ones are mostly its errors."""
    given = np.frombuffer(b"".join(rows.values()), np.uint8).reshape(-1, 3, BUCKETS).astype(float)
    cubes = np.insert(given, 1, WHOLE - given.sum(axis=1), axis=1) ** 3
    return dict(zip(rows, _rows(cubes / cubes.sum(axis=1, keepdims=True)), strict=True))


def choose_rows(solution: Solution, size: int) -> dict[int, bytes]:
    """Every coarse row, and as many finer ones as fit in `size` bytes: those that change play the most."""
    levels = [_merge(solution, mask) for mask in LEVEL_MASKS]
    finer: list[tuple[float, int, bytes]] = []
    for level, above, mask in zip(levels, levels[1:], LEVEL_MASKS[1:], strict=False):
        parents = _policies(above)[np.searchsorted(above.keys, level.keys & mask)]
        held = level.averages.sum(axis=1)
        change = (np.abs(_policies(level) - parents).sum(axis=1) * held).sum(axis=1)
        worth = level.masses * change / np.maximum(held.sum(axis=1), 1e-38)
        # A middling row also stands in for the fine ones left out.
        worth *= 1 if level is levels[0] else 8
        finer += zip(worth.tolist(), level.keys.tolist(), _rows(_policies(level)), strict=True)
    finer = sorted((row for row in finer if row[0] > 1e-9), reverse=True)
    coarse = dict(zip(levels[-1].keys.tolist(), _rows(_policies(levels[-1])), strict=True))
    count = min(len(finer), size // 20)
    while True:
        rows = _sharpen(coarse | {key: row for _, key, row in finer[:count]})
        excess = len(pack(rows)) / size
        if excess <= 1 or not count:
            return rows
        count = int(count * 0.99 / excess)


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
        rows = dict(zip(whole.keys.tolist(), _rows(simple, step=1), strict=True))
        excess = len(pack(rows)) / size
        if excess <= 1 or detail < 1:
            return rows
        detail *= 0.9 / excess**3
