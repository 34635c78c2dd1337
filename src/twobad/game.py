"""The protocols that both games meet, and the errors that they share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

__all__ = ["BadInput", "Game", "IllegalMove", "Record", "RecordError", "Refusal", "View", "fill"]

Record = dict[str, Any]
RECORD_FORMAT = 1

_SIGNS = str.maketrans({"c": "♣", "d": "♦", "h": "♥", "s": "♠", "T": "10"})


def fill(template: str, values: Mapping[str, str | int]) -> str:
    """Put values into a sentence. A value's name says how to show it, here and in the page alike:
    names that end in `card` or `cards` hold card text, and names that end in `kind` a kind of set.
    """

    def shown(name: str, value: str | int) -> str | int:
        if name.endswith(("card", "cards")):
            return str(value).translate(_SIGNS)
        return str(value).replace("-", " ") if name.endswith("kind") else value

    return template.format_map({name: shown(name, value) for name, value in values.items()})


class Refusal(ValueError):
    """The base of every error that is the user's. Anything else that is raised is a bug.

    From its `code` and `values` any language can word the reason.
    """

    # Each subclass lists its codes and their English sentences.
    sentences: ClassVar[Mapping[str, str]] = {}

    def __init__(self, code: str, values: Mapping[str, str | int] | None = None, /, **more: str | int):
        self.code = code
        self.values = {**values, **more} if values else more
        self.args = (code, self.values)

    def __str__(self) -> str:
        return fill(self.sentences.get(self.code, self.code), self.values)


class BadInput(Refusal):
    """A refusal in English only, for what a program or a command line passed."""

    def __init__(self, cause: str) -> None:
        super().__init__("input.bad", cause=cause)
        self.args = (cause,)

    def __str__(self) -> str:
        return str(self.values["cause"])


def quoted(name: str, error: Refusal) -> dict[str, str | int]:
    """The values for a refusal that quotes another: its text and, for translation, its code and values."""
    if isinstance(error, BadInput):
        return {name: str(error)[:300]}
    return {name: str(error), f"{name}:": error.code} | {
        f"{name}:{key}": it for key, it in error.values.items()
    }


class IllegalMove(Refusal):
    """A move that the rules refuse. The game is unchanged."""


class RecordError(BadInput):
    """A record that cannot be replayed."""


def game_of(record: Record, games: Sequence[str]) -> str:
    """Which of these games a record is of, once its format is known to be one that can be read."""
    if not isinstance(record, dict):
        raise RecordError(f"A record is a JSON object, not {type(record).__name__}")
    version = record.get("format")
    if version is None:
        raise RecordError("This is not a twobad record: it has no format version")
    if type(version) is not int or version < 1:
        raise RecordError(f"A record's format version is a whole number from 1, not {version!r:.20}")
    if version > RECORD_FORMAT:
        raise RecordError(f"This record has format {version}, from a newer twobad: upgrade to open it")
    if record.get("game") not in games:
        raise RecordError(f"A record's game is {' or '.join(games)}, not {record.get('game')!r:.40}")
    return str(record["game"])


class View(Protocol):
    """All that one seat may know. A spectator's `seat` is None."""

    @property
    def seat(self) -> int | None: ...
    @property
    def turn(self) -> int | None: ...
    @property
    def hand(self) -> tuple[Any, ...]: ...
    @property
    def history(self) -> tuple[Any, ...]: ...
    @property
    def legal_moves(self) -> tuple[Any, ...]: ...


class Game(Protocol):
    """One deal of either game."""

    @property
    def turn(self) -> int | None: ...
    @property
    def over(self) -> bool: ...
    @property
    def players(self) -> int: ...
    def legal_moves(self) -> Sequence[Any]: ...
    def play(self, move: Any) -> None: ...
    def view(self, seat: int | None) -> View: ...
    def payoffs(self) -> list[int]: ...
    def copy(self) -> Self: ...
    def record(self, seat: int | None = ...) -> Record: ...


class Engine(Protocol):
    """What a game's own package offers."""

    @property
    def View(self) -> type[View]: ...
    def replay(self, record: Record, moves: int | None = ...) -> Game: ...
    def sample(self, view: Any, seed: int | None = ...) -> Game: ...
