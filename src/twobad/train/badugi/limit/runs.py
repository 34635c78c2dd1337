"""Simplifies a strategy into runs of classes that play alike, which is what its file pays for."""

from __future__ import annotations

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS, SIZES
from twobad.fast.jit import Array, fastmath_kernel

_SIZES = np.array(SIZES)


def in_runs(policies: Array, weights: Array) -> Array:
    """Policies, as [turn, action, class], with the least weighted squared error plus number of runs.

    A run takes its classes' weighted mean, so that a range bluffs or folds as often as it did.
    """
    simple = np.empty_like(policies)
    sums, costs, starts = (
        np.zeros((BUCKETS + 1, ACTIONS + 1)),
        np.zeros(BUCKETS + 1),
        np.zeros(BUCKETS + 1, int),
    )
    for policy, weight, out in zip(policies, weights, simple, strict=True):
        _simplify(policy, weight, out, sums, costs, starts)
    return simple


@fastmath_kernel
def _simplify(policy: Array, weight: Array, out: Array, sums: Array, costs: Array, starts: Array) -> None:
    for end in range(1, BUCKETS + 1):
        sums[end, ACTIONS] = sums[end - 1, ACTIONS] + weight[end - 1]
        for action in range(ACTIONS):
            sums[end, action] = sums[end - 1, action] + np.float64(weight[end - 1]) * policy[action, end - 1]
        costs[end] = 1e30
        for start in range(end - 1, -1, -1):
            if _SIZES[start] != _SIZES[end - 1]:  # hands of other sizes have other draws
                break
            cost, total = costs[start] + 1, sums[end, ACTIONS] - sums[start, ACTIONS]
            for action in range(ACTIONS):  # the error, less a part that no choice of runs changes
                cost -= (sums[end, action] - sums[start, action]) ** 2 / total
            if cost < costs[end]:
                costs[end], starts[end] = cost, start
    end = BUCKETS
    while end:
        start = starts[end]
        for action in range(ACTIONS):
            mean = (sums[end, action] - sums[start, action]) / (sums[end, ACTIONS] - sums[start, ACTIONS])
            for at in range(start, end):
                out[action, at] = mean
        end = start
