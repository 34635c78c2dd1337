"""Runs Master's functions on one turn at a time, with a file's weights."""

from __future__ import annotations

import struct
from array import array
from collections.abc import Sequence
from pathlib import Path

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3 import networks, ranges, weights
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.features import CRITIC_FEATURES, FEATURES
from twobad.bots.badugi.master3.following import MOST_STOPS, STEP_SIZE, STOP_ROWS, STOPS, follow
from twobad.bots.badugi.master3.showdown import value_showdown
from twobad.bots.badugi.master3.work import BASIS, CHANCES, MOVER, ROWS, VALUES, WIDTH
from twobad.bots.network import Layer
from twobad.game import BadInput

FILE = Path(__file__).parent / "master.bin"
Row = Sequence[float]  # an entry for each class
Facts = Sequence[int]
Stop = tuple["array[int]", list[Row]]


class Judge:
    def __init__(self, data: bytes) -> None:
        layers = weights.from_bytes(data)
        if layers is None or not _fit(layers):
            raise BadInput("These are not the weights of Badugi's Master, or they are cut short")
        self.layers, dealt = layers, [[0.0] * CLASSES]
        ranges.deal(layers, dealt, _room())
        self.dealt: Row = array("d", dealt[0])

    def after_draw(self, held: int, count: int) -> list[float]:
        """The chance of each class once this one has drawn."""
        layer = self.layers[weights.DRAWS + count - 1]
        row = struct.unpack_from(f"<{CLASSES}h", layer.weights, 2 * CLASSES * held)
        whole = sum(row)
        return [part / whole for part in row]

    def chances(self, facts: Facts, held: Sequence[Row]) -> list[Row]:
        """For each slot, each class's chance of making that move."""
        networks.choose(self.layers, facts, held, work := _room())
        return _rows(work[CHANCES:VALUES])

    def values(self, facts: Facts, held: Sequence[Row], chances: list[Row], seat: int) -> list[Row]:
        """What each class of this seat should expect after each slot's move, and lastly before any."""
        work = _room()
        work[CHANCES : CHANCES + at.SLOTS] = map(list, chances)
        networks.value(self.layers, facts, held, seat, work)
        return _rows(work[VALUES:])

    def mixes(self, chances: list[Row]) -> list[Row]:
        networks.make_mixes(rows := list(map(list, chances)), _room())
        return _rows(rows)

    def narrowed(self, own: Row, chances: Row, drawn: int) -> Row:
        ranges.narrow(self.layers, after := list(own), chances, drawn, _room())
        return array("d", after)

    def showdown(self, facts: Facts, held: Sequence[Row], seat: int) -> Row:
        value_showdown(facts, held, seat, out := [0.0] * CLASSES, _room())
        return out

    def follow(self, steps: Facts, seat: int) -> list[Stop]:
        """What `following.follow` finds at each stop."""
        stops = [[0] * at.SIZE for _ in range(MOST_STOPS + 1)]
        found = [[0.0] * CLASSES for _ in range(len(stops) * STOP_ROWS)]
        follow(self.layers, steps, len(steps) // STEP_SIZE, seat, stops, found, _room())
        return [
            (array("q", stops[stop]), _rows(found[stop * STOP_ROWS :][:STOP_ROWS]))
            for stop in range(sum(steps[STOPS::STEP_SIZE]))
        ]

    def equities(self, facts: Facts, held: Sequence[Row], seat: int) -> Row:
        """Each class's chance of winning, if all stay in and draw to any badugi."""
        ranges.weigh(self.layers, facts, held, work := _room())
        ranges.fill_basis(self.layers, facts, seat, MOVER, work)
        return [(edge + 1) / 2 for edge in work[BASIS][:CLASSES]]


def _room() -> list[list[float]]:
    return [[0.0] * WIDTH for _ in range(ROWS)]


def _rows(rows: list[list[float]]) -> list[Row]:
    return [array("d", row[:CLASSES]) for row in rows]


def _fit(layers: list[Layer]) -> bool:
    """Kernels check no bounds, so every size must be right."""
    sizes, wanted = (
        [(it.inputs, it.outputs) for it in layers],
        [(CLASSES, CLASSES)] * weights.DEALT + [(1, CLASSES)],
    )
    for roles, inputs in enumerate((FEATURES, CRITIC_FEATURES), 1):
        hidden = [min(outputs, WIDTH) for _, outputs in sizes[len(wanted) :][: weights.DEPTH]]
        wanted += zip([inputs, *hidden], [*hidden, roles * at.SLOTS * networks.COEFFICIENTS], strict=True)
        wanted.append((weights.RANK, CLASSES))
    return sizes[: weights.STORED] == wanted
