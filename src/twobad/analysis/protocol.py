"""What the folder of each game offers to the code that serves both."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from twobad.analysis.review import Judged
from twobad.analysis.skill import Study
from twobad.game import Game, Record

View = TypeVar("View", contravariant=True)
Move = TypeVar("Move")


class Trial(NamedTuple):
    """One independent sample of the moves' payoffs."""

    payoffs: Sequence[float | None]  # the mean for each move, or None where it was not played out
    deals: int
    work: int = 0  # Big Two's, as `Position.work`


class GameAnalysis(Protocol[View, Move]):
    SENTENCES: dict[str, str]  # of the reasons, by code

    def candidates(self, view: View) -> dict[Move, float]:
        """The moves that Master considers, likeliest first, and how often it plays each."""

    def trial(self, view: View, moves: list[Move], seed: int, number: int) -> Trial:
        """Plays each move out to the end of the deal. `number` counts the earlier trials."""

    def likely_game(self, view: View, seed: int) -> Game:
        """A sample in which the opponents' hands suit the way that they played."""

    def complete(self, record: Record, moves: int | None, seed: int | None) -> Record:
        """A record of the first `moves` moves, with a card for each `??`."""

    def review(self, record: Record, seat: int) -> dict[str, Any]:
        """Each of the seat's decisions beside Master's, as JSON data."""

    def turns(self, record: Record, seat: int) -> Sequence[Judged]:
        """Each of the seat's decisions, with Master's choices."""

    def mark(self, view: View, text: str) -> dict[str, Any]:
        """Whether one move is `right`, with the `best` move, the `loss` and the `reason`, as JSON data."""

    def study(self, record: Record, seat: int) -> Study:
        """What the seat's decisions cost in one deal, and its mistakes."""

    def beliefs(self, view: View, seed: int) -> dict[int, dict[Any, float]]:
        """For each other seat, the chance of each thing that it may hold."""
