"""What every bot is, and the only source of chance that ours use."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import shake_256
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Bot(Protocol):
    """Anything that turns a seat's view into a move, or into a move's text."""

    def act(self, view: Any) -> Any: ...


class Dice:
    """Whole random numbers fixed by a bot's seed and a description of the view, on every platform."""

    __slots__ = ("_key", "_rolls")

    def __init__(self, seed: int, situation: str) -> None:
        self._key = f"{seed:x} {situation}"
        self._rolls = 0

    def below(self, limit: int) -> int:
        self._rolls += 1
        return int.from_bytes(shake_256(f"{self._key} {self._rolls}".encode()).digest(8)) % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
