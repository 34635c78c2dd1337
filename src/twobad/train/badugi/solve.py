"""Solves each kind of table, side by side on all cores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from pathlib import Path
from statistics import fmean
from threading import Event
from typing import Any, NamedTuple

from twobad.bots.badugi.master1.situation import STRUCTURE_NUMBERS
from twobad.bots.badugi.master1.strategy import pack
from twobad.train.badugi.cfr import make_solver, sweep_once
from twobad.train.badugi.chain import chain
from twobad.train.badugi.checkpoint import Run, sweep_to
from twobad.train.badugi.distil import choose_rows, solution_of
from twobad.train.badugi.graph import build
from twobad.train.badugi.heads_up import DuelPlan, Result, draft, finish


class Plan(NamedTuple):
    """A kind of table that is solved on a graph."""

    name: str
    betting: str
    tables: dict[tuple[int, int], float]  # (players, stack in half big blinds): how much it counts
    sweeps: int
    least: float  # nodes of less interest are updated more rarely
    size: int  # the most bytes that it may take in the file


class Trained(NamedTuple):
    file: bytes
    exploitability: float  # of two-player limit in mbb, where hands follow the chain


_DEPTHS = {(2, 200): 0.7, (2, 60): 0.2, (2, 20): 0.1}
_CROWDS = {(3, 200): 0.15, (4, 200): 0.1, (5, 200): 0.1, (6, 200): 0.4, (7, 200): 0.1, (8, 200): 0.15}
_SHORT_CROWDS = {**_CROWDS, (4, 24): 0.05, (8, 24): 0.05}
PLANS = (
    Plan("crowd-limit", "limit", _CROWDS, 600, 1e-4, 150_000),
    Plan("duel-pot", "pot", _DEPTHS, 600, 1e-4, 200_000),
    Plan("crowd-pot", "pot", _SHORT_CROWDS, 600, 1e-4, 180_000),
    Plan("duel-half-pot", "half-pot", _DEPTHS, 600, 1e-4, 130_000),
    Plan("crowd-half-pot", "half-pot", _SHORT_CROWDS, 600, 1e-4, 150_000),
)


def sweeps_in(duel: DuelPlan, plans: Sequence[Plan]) -> int:
    return 2 * (duel.first_sweeps + duel.sweeps) + sum(plan.sweeps for plan in plans)


def solve_all(
    duel: DuelPlan, plans: Sequence[Plan], folder: Path, threads: int, progress: Callable[[int], object]
) -> Trained:
    """`progress` is told of each sweep, and a second call resumes."""
    folder.mkdir(parents=True, exist_ok=True)
    chain()
    run = Run(folder, progress, Event())
    with ThreadPoolExecutor(threads) as pool:
        drafts = [pool.submit(draft, duel, seat, run) for seat in (0, 1)]

        def finish_seat(seat: int) -> Result:  # jobs start in order, so both drafts are under way
            return finish(duel, drafts[seat].result(), drafts[1 - seat].result(), run)

        seats = [pool.submit(finish_seat, seat) for seat in (0, 1)]
        graphs = [pool.submit(_solve, plan, run) for plan in plans]
        jobs: list[Future[Any]] = [*drafts, *seats, *graphs]
        try:
            for job in as_completed(jobs):
                job.result()
        finally:
            run.stop.set()
            pool.shutdown(cancel_futures=True)
    rows = seats[0].result().rows | seats[1].result().rows
    for graph in graphs:  # all-in play is in several of them, and the earliest one's is kept
        rows = graph.result() | rows
    return Trained(pack(rows), fmean(seat.result().loss for seat in seats))


def _solve(plan: Plan, run: Run) -> dict[int, bytes]:
    graph = build(STRUCTURE_NUMBERS[plan.betting], list(plan.tables))
    solver = make_solver(graph, list(plan.tables.values()))

    def sweep_deep_enough(sweep: int) -> None:
        # The first sweep values every node. Later, every second pair goes four times deeper, and so on.
        pair = (sweep + 1) // 2
        sweep_once(solver, sweep, 0.0 if sweep == 1 else plan.least / min(pair & -pair, 16) ** 2)

    sweep_to(run, plan.name, plan.sweeps, solver.nodes["key"], [solver.flows, solver.rows], sweep_deep_enough)
    return choose_rows(solution_of(solver), plan.size)
