"""Solves the two seats side by side."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from pathlib import Path
from statistics import fmean
from threading import Event
from typing import Any, NamedTuple

from twobad.bots.badugi.master1.strategy import pack
from twobad.train.badugi.checkpoint import Run
from twobad.train.badugi.limit.chain import chain
from twobad.train.badugi.limit.plan import Plan, Result, draft, finish


class Solved(NamedTuple):
    file: bytes
    exploitability: float  # in mbb, where hands follow the chain


def sweeps_in(plan: Plan) -> int:
    return 2 * (plan.first_sweeps + plan.sweeps)


def solve(plan: Plan, folder: Path, threads: int, progress: Callable[[int], object]) -> Solved:
    """`progress` is told of each sweep, and a second call resumes."""
    folder.mkdir(parents=True, exist_ok=True)
    chain()
    run = Run(folder, progress, Event())
    with ThreadPoolExecutor(threads) as pool:
        drafts = [pool.submit(draft, plan, seat, run) for seat in (0, 1)]

        def finish_seat(seat: int) -> Result:  # jobs start in order, so both drafts are under way
            return finish(plan, drafts[seat].result(), drafts[1 - seat].result(), run)

        seats = [pool.submit(finish_seat, seat) for seat in (0, 1)]
        jobs: list[Future[Any]] = [*drafts, *seats]
        try:
            for job in as_completed(jobs):
                job.result()
        finally:
            run.stop.set()
            pool.shutdown(cancel_futures=True)
    first, second = (seat.result() for seat in seats)
    return Solved(pack(first.rows | second.rows), fmean((first.loss, second.loss)))
