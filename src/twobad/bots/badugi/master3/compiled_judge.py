"""The same as `judge.Judge`, some twenty times as quickly, in the WebAssembly module."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import count
from sys import platform
from typing import Any

from twobad import compiled
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.following import MOST_STOPS, STEP_SIZE, STOP_ROWS, STOPS
from twobad.bots.badugi.master3.judge import FILE, Facts, Judge, Row, Stop
from twobad.bots.badugi.master3.work import ROWS, WIDTH
from twobad.bots.network import OVERREAD, load_layers

# `wasmtime` takes as long to start as this many turns take without it. A browser's engine starts at once.
_PLAIN_TURNS = 0 if platform == "emscripten" else 200


class _Memory:
    """The arguments of the kernels in `twobad.fast.badugi.judging`."""

    def __init__(self, module: compiled.Instance, judge: Judge) -> None:
        self._call, zeros = module.call, module.zeros
        self._layers = (
            load_layers(module, judge.layers),
            zeros("q", WIDTH + OVERREAD),
            zeros("q", WIDTH + OVERREAD),
        )
        self._facts, self._table = zeros("q", at.SIZE), zeros("d", at.SEATS + at.SLOTS + 1, CLASSES)
        self._work = zeros("d", ROWS, WIDTH)
        self._steps = zeros("q", (at.MOST_MOVES + MOST_STOPS) * STEP_SIZE)
        self._stops = zeros("q", MOST_STOPS + 1, at.SIZE)
        self._found = zeros("d", (MOST_STOPS + 1) * STOP_ROWS, CLASSES)

    def run(
        self, kernel: str, facts: Facts, ranges: Sequence[Row], slots: Sequence[Row], number: int
    ) -> list[Row]:
        self._facts.write(facts)
        for first, rows in ((0, ranges), (at.SEATS, slots)):
            self._table.write(array("d", b"".join(rows)), first * CLASSES)  # type: ignore[arg-type]
        self._call(f"badugi.{kernel}", self._layers, self._facts, self._table, self._work, number)
        return _cut(self._table.read(start=at.SEATS * CLASSES), CLASSES)

    def follow(self, steps: Facts, seat: int) -> list[Stop]:
        self._steps.write(steps)
        count, stops = len(steps) // STEP_SIZE, sum(steps[STOPS::STEP_SIZE])
        self._call(
            "badugi.follow", self._layers, self._steps, count, seat, self._stops, self._found, self._work
        )
        rows = _cut(memoryview(self._found.read(stops * STOP_ROWS * CLASSES)), CLASSES)
        return list(zip(_cut(self._stops.read(stops * at.SIZE), at.SIZE), _cut(rows, STOP_ROWS), strict=True))


def _cut(whole: Any, size: int) -> list[Any]:
    return [whole[start : start + size] for start in range(0, len(whole), size)]


class CompiledJudge(Judge):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._turns = count()

    def _memory(self) -> _Memory | None:
        return compiled.instance().keep(_Memory, self) if next(self._turns) >= _PLAIN_TURNS else None

    def chances(self, facts: Facts, held: Sequence[Row]) -> list[Row]:
        memory = self._memory()
        return (
            memory.run("chances", facts, held, (), 0)[: at.SLOTS] if memory else super().chances(facts, held)
        )

    def values(self, facts: Facts, held: Sequence[Row], chances: list[Row], seat: int) -> list[Row]:
        memory = self._memory()
        return (
            memory.run("values", facts, held, chances, seat)
            if memory
            else super().values(facts, held, chances, seat)
        )

    def follow(self, steps: Facts, seat: int) -> list[Stop]:
        """Deals are judged by the hundred, or before play-outs, so the module is worth starting at once."""
        self._turns = count(_PLAIN_TURNS)
        return compiled.instance().keep(_Memory, self).follow(steps, seat)

    def mixes(self, chances: list[Row]) -> list[Row]:
        memory = self._memory()
        return memory.run("mixes", (), (), chances, 0)[: at.SLOTS] if memory else super().mixes(chances)

    def narrowed(self, own: Row, chances: Row, drawn: int) -> Row:
        memory = self._memory()
        return (
            memory.run("narrowed", (), (), (own, chances), drawn)[0]
            if memory
            else super().narrowed(own, chances, drawn)
        )

    def showdown(self, facts: Facts, held: Sequence[Row], seat: int) -> Row:
        memory = self._memory()
        return (
            memory.run("showdown", facts, held, (), seat)[0]
            if memory
            else super().showdown(facts, held, seat)
        )


@lru_cache(maxsize=3)  # a match makes its bots afresh for every game
def judge_of(data: bytes) -> Judge:
    """Playing needs only the standard library."""
    return (CompiledJudge if platform == "emscripten" or find_spec("wasmtime") else Judge)(data)


@cache
def shipped() -> Judge:
    return judge_of(FILE.read_bytes())
