"""Quick matches inside the kernel, for the learning curve."""

from __future__ import annotations

import numpy as np

from twobad.arena.duplicate import Estimate
from twobad.fast.bigtwo import Batch
from twobad.train.bigtwo.networks import Policy
from twobad.train.bigtwo.selfplay import Array, highest, judge, load


def match(policy: Policy, games: int, seed: int, threads: int) -> Estimate:
    """The policy's `classic` score against three greedy, on duplicate deals."""
    by_seat = [_play(policy, seat, max(games // 4, 2), seed, threads) for seat in range(4)]
    return Estimate.of(np.mean(by_seat, 0).tolist())


def _play(policy: Policy, seat: int, deals: int, seed: int, threads: int) -> Array:
    greedy = [other for other in range(4) if other != seat]
    batch = Batch(deals, seed=seed, skip_forced=True, greedy=greedy, threads=threads)
    choices = np.zeros(deals, np.int64)
    while not batch.over.all():
        seen = batch.observe()
        chances = judge(policy, *load(policy, seen.states, seen.moves, np.diff(seen.offsets)))
        choices[seen.games] = highest(chances, seen.offsets)
        batch.step(choices)
    return batch.payoffs()[:, seat]
