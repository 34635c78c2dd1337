"""Quick matches inside the kernel, for the learning curve."""

from __future__ import annotations

import numpy as np

from twobad.arena.duplicate import Estimate
from twobad.fast.bigtwo import Batch
from twobad.train.bigtwo.networks import Policy
from twobad.train.bigtwo.selfplay import highest, judge

CHUNK = 2500


def match(policy: Policy, rival: Policy | None, games: int, seed: int, threads: int = 1) -> Estimate:
    """The policy's `classic` score against three of `rival`, or of greedy, on duplicate deals."""
    deals, scores = max(games // 4, 2), []
    for start in range(0, deals, CHUNK):
        size = min(CHUNK, deals - start)
        by_seat = [_play(policy, rival, seat, size, seed + start, threads) for seat in range(4)]
        scores += np.mean(by_seat, 0).tolist()
    return Estimate.of(scores)


def _play(policy: Policy, rival: Policy | None, seat: int, size: int, seed: int, threads: int) -> list[int]:
    greedy = [other for other in range(4) if other != seat and rival is None]
    batch = Batch(size, seed=seed, skip_forced=True, greedy=greedy, threads=threads)
    choices = np.zeros(size, np.int64)
    while not batch.over.all():
        seen = batch.observe()
        best = highest(judge(policy, seen), seen.offsets)
        if rival is not None:
            best = np.where(batch.turn[seen.games] == seat, best, highest(judge(rival, seen), seen.offsets))
        choices[seen.games] = best
        batch.step(choices)
    payoffs: list[int] = batch.payoffs()[:, seat].tolist()
    return payoffs
