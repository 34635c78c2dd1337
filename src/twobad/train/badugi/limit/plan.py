"""Two-player limit: each seat learns with middling keys, and then with finer ones and its partners too."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.fast.jit import Array
from twobad.train.badugi.checkpoint import Run, sweep_to
from twobad.train.badugi.limit import partners
from twobad.train.badugi.limit.blocks import Layout
from twobad.train.badugi.limit.distil import Solution, fit_rows
from twobad.train.badugi.limit.probing import read_row
from twobad.train.badugi.limit.public_state import MAX_RAISES
from twobad.train.badugi.limit.seat import Seat
from twobad.train.badugi.limit.stages import build_tree


class Plan(NamedTuple):
    first_sweeps: int = 1000
    sweeps: int = 2400
    least: float = 1e-4  # the early sweeps visit fewer histories
    fine_blocks: int = 1500
    cautious: tuple[float, float] = (0.42, 0.5)  # a partner's weight for each seat, where the rival's is 1
    normal: tuple[float, float] = (0.1, 0.18)
    size: int = 550_000  # each seat's bytes in the file
    most_wagers: int = MAX_RAISES + 1


class Draft(NamedTuple):
    """A seat, and how it played after its first sweeps."""

    seat: Seat
    layout: Layout
    averages: Array


class Result(NamedTuple):
    rows: dict[int, bytes]
    loss: float  # in mbb, of these very rows to a best response


def draft(plan: Plan, number: int, run: Run) -> Draft:
    seat = Seat(build_tree(plan.most_wagers), number)

    def sweep_once(sweep: int) -> None:
        if sweep == plan.first_sweeps // 3 + 1:
            seat.settle()
        seat.sweep(sweep, plan.least * np.clip(1000 / sweep, 1, 20))

    sweep_to(run, f"limit-{number}-draft", plan.first_sweeps, seat.keys, seat.state(), sweep_once)
    return Draft(seat, seat.layout, seat.averages())


def finish(plan: Plan, own: Draft, other: Draft, run: Run) -> Result:
    seat, plain = own.seat, partners.normal(own.seat.tree, other.layout, run.stop)
    seat.refine(plan.fine_blocks)
    seat.add_partner(other.layout, plain, plan.normal[seat.number])
    seat.add_partner(
        other.layout, partners.cautious(other.layout, other.averages, plain), plan.cautious[seat.number]
    )

    def sweep_once(sweep: int) -> None:
        seat.sweep(sweep, plan.least * np.clip(1000 / sweep, 1, 3))

    sweep_to(run, f"limit-{seat.number}", plan.sweeps, seat.keys, seat.state(), sweep_once)
    keys = seat.turn_keys()
    rows = fit_rows(Solution(keys, seat.averages(), seat.traffic()), plan.size)
    return Result(rows, seat.loss(np.array([read_row(rows[key]) for key in keys.tolist()])))
