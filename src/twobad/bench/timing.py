"""Times pieces of work side by side."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    """One line of the report. Without a `value`, `note` says why it could not be measured."""

    work: str
    value: float | None
    unit: str = ""
    times: float | None = None  # how many times as fast as what `note` names
    note: str = ""


def rates(
    works: Sequence[Callable[[], int]], seconds: float, clock: Callable[[], float] = time.process_time
) -> list[float]:
    """Each work's rate a second, where a call does a little of it and says how much.

    They take turns, so that other load on the machine weighs on all alike. A first call of each is not timed.
    """
    for work in works:
        work()
    done, spent = [0] * len(works), [0.0] * len(works)
    while (least := min(spent)) < seconds:
        index, started = spent.index(least), clock()
        done[index] += works[index]()
        spent[index] += clock() - started
    return [amount / taken for amount, taken in zip(done, spent, strict=True)]
