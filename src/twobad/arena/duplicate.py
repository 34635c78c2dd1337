"""Runs a match's deals on all cores, and says how sure its averages are."""

from __future__ import annotations

import math
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from hashlib import shake_256
from multiprocessing import get_context
from statistics import NormalDist, fmean, stdev
from typing import Any

from twobad import bots
from twobad.bots.registry import load_for as load_bot
from twobad.game import Game, IllegalMove

__all__ = ["Estimate", "Progress", "cores", "load_bot", "measure", "play_out", "seed_for"]

Sample = Sequence[float]
Progress = Callable[[int], object]  # told how many more deals are done


@dataclass(frozen=True)
class Estimate:
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> Estimate:
        return cls(fmean(samples), _student(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples)))

    def to_dict(self) -> dict[str, float]:
        return {"mean": self.mean, "low": self.mean - self.margin, "high": self.mean + self.margin}


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, so that a short match does not claim too much."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    z = NormalDist().inv_cdf(0.975)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)


def seed_for(seed: int, *purpose: object) -> int:
    """A seed for one deal or one bot, which tells nothing of the others."""
    return int.from_bytes(shake_256(f"arena {seed:x} {purpose}".encode()).digest(8))


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_out(game: Game, seats: Sequence[bots.Bot], names: Sequence[str]) -> list[int]:
    """Play a game to its end, with a bot and its name for each seat, and give the payoffs."""
    while (seat := game.turn) is not None:
        move = seats[seat].act(game.view(seat))
        try:
            game.play(move)
        except IllegalMove as error:
            raise ValueError(f"{names[seat]} chose the illegal move '{move!s:.40}': {error}") from error
    return game.payoffs()


def measure(
    play_deal: Callable[[int], Sample],
    deals: int,
    *,
    workers: int | None = None,
    progress: Progress | None = None,
) -> list[Estimate]:
    """Estimate each figure that `play_deal(number)` gives, counting a deal as one sample.

    `play_deal` must be picklable. The result does not depend on the number of workers.
    """
    if type(deals) is not int or deals < 2:
        raise ValueError(f"An interval needs at least 2 deals, not {deals!r}")
    if workers is not None and (type(workers) is not int or workers < 1):
        raise ValueError(f"A match needs at least 1 worker, not {workers!r}")
    size = min(max(deals // 100, 10), 200)
    chunks = [range(start, min(start + size, deals)) for start in range(0, deals, size)]
    samples: list[Sample] = []
    for done in _run(partial(_play_chunk, play_deal), chunks, min(workers or cores(), len(chunks))):
        samples += done
        if progress:
            progress(len(done))
    return [Estimate.of(column) for column in zip(*samples, strict=True)]


def _play_chunk(play_deal: Callable[[int], Sample], numbers: range) -> list[Sample]:
    return [play_deal(number) for number in numbers]


def _run(work: Callable[[range], Any], chunks: list[range], workers: int) -> Iterator[list[Sample]]:
    if workers == 1:
        yield from map(work, chunks)
        return
    # Forking is unsafe beside a progress bar's thread. Ctrl-C is left to the parent, which cancels the rest.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(work, chunks)
    except BrokenProcessPool as error:
        raise ChildProcessError(
            'A worker stopped. In a script, start the match under `if __name__ == "__main__":`'
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
