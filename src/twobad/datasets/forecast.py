"""Estimates a run's time and disk from a short trial."""

from __future__ import annotations

from time import perf_counter
from typing import NamedTuple

from twobad.datasets.shards import BATCH, Job

TRIAL = 0.3  # seconds; a trial grows until it takes this long


class Forecast(NamedTuple):
    games: int
    seconds: float  # of one core
    size: int  # bytes


def forecast(job: Job, games: int, shard: int) -> Forecast:
    """A file has a cost of its own, and so the trial's two sizes fix a line, which is read at the shard's."""
    job.play(range(1))  # it loads the kernels
    least = tried = _trial(job, 1)
    while tried.games < min(shard, BATCH) and (tried.seconds < TRIAL or tried.games == 1):
        tried = _trial(job, min(4 * tried.games, shard, BATCH))
    beyond = (shard - tried.games) / max(tried.games - 1, 1)
    seconds = tried.seconds + beyond * max(tried.seconds - least.seconds, 0)
    size = tried.size + beyond * (tried.size - least.size)
    return Forecast(games, seconds * games / shard, int(size * games / shard))


def _trial(job: Job, games: int) -> Forecast:
    started, (_, files) = perf_counter(), job.play(range(games))
    return Forecast(games, perf_counter() - started, sum(map(len, files.values())))
