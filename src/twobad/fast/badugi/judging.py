"""Master's functions for one turn, as the WebAssembly module offers them to `master3.compiled_judge`.

`table` has a row for each seat's range, then one for each slot, and one for EXPECTED.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba import float64, int64

from twobad.bots.badugi.master3 import following, networks, ranges
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.facts import SEATS, SLOTS
from twobad.bots.badugi.master3.showdown import value_showdown
from twobad.bots.badugi.master3.work import CHANCES, VALUES
from twobad.fast.badugi import reading  # noqa: F401 - it lets kernels call those functions
from twobad.fast.jit import Array, subroutine, types
from twobad.fast.linear import LAYERS


@subroutine
def _copy_rows(source: Array, first: int, target: Array, start: int, count: int) -> None:
    for row in range(count):
        for held in range(CLASSES):
            target[start + row, held] = source[first + row, held]


def chances(layers: Any, facts: Array, table: Array, work: Array, _: int) -> None:
    networks.choose(layers, facts, table, work)
    _copy_rows(work, CHANCES, table, SEATS, SLOTS)


def values(layers: Any, facts: Array, table: Array, work: Array, seat: int) -> None:
    _copy_rows(table, SEATS, work, CHANCES, SLOTS)
    networks.value(layers, facts, table, seat, work)
    _copy_rows(work, VALUES, table, SEATS, SLOTS + 1)


def mixes(layers: Any, facts: Array, table: Array, work: Array, _: int) -> None:
    networks.make_mixes(table[SEATS:], work)


def narrowed(layers: Any, facts: Array, table: Array, work: Array, drawn: int) -> None:
    ranges.narrow(layers, table[SEATS], table[SEATS + 1], drawn, work)


def showdown(layers: Any, facts: Array, table: Array, work: Array, seat: int) -> None:
    value_showdown(facts, table, seat, table[SEATS], work)


_LAYERS = types.Tuple([LAYERS, int64[::1], int64[::1]])
_ARGUMENTS = (
    _LAYERS,
    int64[::1],
    float64[:, ::1],
    float64[:, ::1],
    int64,
)
EXPORTS: dict[Callable[..., Any], tuple[Any, ...]] = dict.fromkeys(
    (chances, values, mixes, narrowed, showdown), _ARGUMENTS
) | {following.follow: (_LAYERS, int64[::1], int64, int64, int64[:, ::1], float64[:, ::1], float64[:, ::1])}
