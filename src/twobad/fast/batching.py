"""What both games' batches share: checks of their arguments, and threads."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Numbers = NDArray[np.int64]
LEAST_SHARE = 256  # games; a thread is not worth waking for fewer


def count_of(number: object, what: str) -> int:
    if not isinstance(number, int | np.integer) or number < 1:
        raise ValueError(f"The number of {what} is a whole number from 1 up, not {number!r:.40}")
    return int(number)


def threads_of(threads: int | None) -> int:
    if threads is not None:
        return count_of(threads, "threads")
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def seeds_for(seed: int | None, size: int) -> Numbers:
    if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
        raise ValueError(f"A seed is a whole number from 0 up, not {seed!r:.40}")
    return np.random.PCG64(seed).random_raw(size).view(np.int64)


def picked(where: ArrayLike | None, size: int) -> NDArray[np.bool_]:
    chosen = np.ones(size, np.bool_) if where is None else np.ascontiguousarray(where)
    if chosen.shape != (size,) or chosen.dtype != np.bool_:
        raise ValueError(f"`where` is {size} booleans, not {chosen.dtype} of shape {chosen.shape}")
    return chosen


def unfinished(games: ArrayLike | None, over: NDArray[np.bool_]) -> Numbers:
    playing = np.flatnonzero(~over)
    if games is None:
        return playing
    given = np.asarray(games)
    if given.ndim != 1 or given.dtype.kind not in "iu" or not np.isin(given, playing, kind="table").all():
        raise ValueError(f"`games` lists the numbers of unfinished games, not {games!r:.60}")
    return given.astype(np.int64)


def choices_for(choices: ArrayLike, options: Numbers, playing: NDArray[np.bool_]) -> Numbers:
    given = np.asarray(choices)
    if given.shape != options.shape or given.dtype.kind not in "iu":
        raise ValueError(
            f"Choices are {len(options)} whole numbers, not {given.dtype} of shape {given.shape}"
        )
    for game in np.flatnonzero(playing & ((given < 0) | (given >= options)))[:1]:
        raise ValueError(f"Game {game} has the moves 0 to {options[game] - 1}, not {given[game]}")
    return given.astype(np.int64)


def offsets_of(counts: Numbers) -> Numbers:
    return np.concatenate(([0], np.cumsum(counts)))


def entries_of(offsets: Numbers, games: Numbers) -> tuple[Numbers, Numbers]:
    """For each entry that belongs to these games: its game's place in the list, and its index."""
    counts = offsets[games + 1] - offsets[games]
    rows = np.repeat(np.arange(len(games)), counts)
    return rows, np.arange(len(rows)) + (offsets[games] - offsets_of(counts)[:-1])[rows]


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """One pool a process, since a forked child inherits no threads."""
    return ThreadPoolExecutor(threads)


def share(kernel: Callable[..., None], size: int, threads: int, *arguments: Any) -> None:
    """Run `kernel(start, stop, *arguments)` over `size` games."""
    # More parts than threads, since some games take much longer than others.
    parts = min(3 * threads, size // LEAST_SHARE)
    if min(threads, parts) < 2:
        kernel(0, size, *arguments)
        return
    pool, bounds = _pool(threads, os.getpid()), [size * part // parts for part in range(parts + 1)]
    for part in [pool.submit(kernel, start, stop, *arguments) for start, stop in pairwise(bounds)]:
        part.result()
