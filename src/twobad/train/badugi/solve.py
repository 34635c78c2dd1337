"""Solves each kind of table, side by side on all cores, with checkpoints."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event
from time import monotonic
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from twobad.bots.badugi.situation import STRUCTURE_NUMBERS
from twobad.fast.badugi_cfr import Solver, make_solver, sweep_once
from twobad.fast.badugi_graph import build
from twobad.fast.badugi_hands import chain
from twobad.train.badugi.distil import Solution, solution_of

CHECKPOINT_SECONDS = 300


class Plan(NamedTuple):
    name: str
    betting: str
    tables: dict[tuple[int, int], float]  # (players, stack in half big blinds): how much it counts
    sweeps: int
    least: float  # nodes of less interest are updated more rarely
    size: int  # its bytes in the file
    exact: bool = False  # whether values are carried back as matrices


_DEPTHS = {(2, 200): 0.7, (2, 60): 0.2, (2, 20): 0.1}
_CROWDS = {(3, 200): 0.15, (4, 200): 0.1, (5, 200): 0.1, (6, 200): 0.4, (7, 200): 0.1, (8, 200): 0.15}
_SHORT_CROWDS = {**_CROWDS, (4, 24): 0.05, (8, 24): 0.05}
PLANS = (
    Plan("duel-limit", "limit", {(2, 200): 1.0}, 200, 0.0, 1_000_000, exact=True),
    Plan("crowd-limit", "limit", _CROWDS, 600, 1e-4, 180_000),
    Plan("duel-pot", "pot", _DEPTHS, 600, 1e-4, 250_000),
    Plan("crowd-pot", "pot", _SHORT_CROWDS, 600, 1e-4, 200_000),
    Plan("duel-half-pot", "half-pot", _DEPTHS, 600, 1e-4, 160_000),
    Plan("crowd-half-pot", "half-pot", _SHORT_CROWDS, 600, 1e-4, 180_000),
)


def solve_all(
    plans: Sequence[Plan], folder: Path, threads: int, progress: Callable[[int], object]
) -> list[Solution]:
    """Each plan's solution. `progress` is told of each sweep, and a second call resumes."""
    folder.mkdir(parents=True, exist_ok=True)
    chain()
    stop = Event()
    with ThreadPoolExecutor(threads) as pool:
        jobs = [pool.submit(_solve, plan, folder / f"{plan.name}.npz", progress, stop) for plan in plans]
        try:
            for job in as_completed(jobs):
                job.result()
        finally:
            stop.set()
    return [solution for job in jobs if (solution := job.result()) is not None]


def _solve(plan: Plan, path: Path, progress: Callable[[int], object], stop: Event) -> Solution | None:
    if stop.is_set():
        return None
    solver = make_solver(
        build(STRUCTURE_NUMBERS[plan.betting], list(plan.tables)), list(plan.tables.values()), plan.exact
    )
    sweep = saved = _resume(solver, path)
    progress(min(sweep, plan.sweeps))
    saved_at = monotonic()
    while sweep < plan.sweeps and not stop.is_set():
        sweep += 1
        # The first sweep values every node. Later, every second pair goes four times deeper, and so on.
        pair = (sweep + 1) // 2
        sweep_once(solver, sweep, 0.0 if sweep == 1 else plan.least / min(pair & -pair, 16) ** 2)
        progress(1)
        if monotonic() - saved_at > CHECKPOINT_SECONDS:
            _save(solver, sweep, path)
            saved, saved_at = sweep, monotonic()
    if sweep > saved:
        _save(solver, sweep, path)
    return None if stop.is_set() else solution_of(solver)


def _save(solver: Solver, sweep: int, path: Path) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, sweep=sweep, keys=solver.nodes["key"], flows=solver.flows, rows=solver.rows)
    unfinished.replace(path)


def _resume(solver: Solver, path: Path) -> int:
    if not path.exists():
        return 0
    try:
        with np.load(path) as saved:
            if not np.array_equal(saved["keys"], solver.nodes["key"]):
                raise ValueError("it is for another graph")
            solver.flows[:], solver.rows[:] = saved["flows"], saved["rows"]
            return int(saved["sweep"])
    except (BadZipFile, EOFError, KeyError, ValueError) as error:
        raise ValueError(f"Cannot resume from {path} ({error}): delete it, or use another folder") from error
