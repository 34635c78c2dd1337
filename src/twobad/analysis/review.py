"""Turns a seat's judged decisions, in either game, into a review."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, Protocol

from twobad.game import Game

MOST_FINDINGS = 3


class Judged(Protocol):
    @property
    def move(self) -> Any: ...
    @property
    def choices(self) -> Sequence[Any]:
        """Master's, each with its `move`, from the likeliest."""

    def is_mistake(self) -> bool: ...

    def chance(self, move: Any) -> float:
        """How often Master makes this move here."""

    def decision(self) -> dict[str, Any]:
        """Its `index` in the record, the `move`, Master's `best`, the `loss` and the `expected` payoff."""

    def why(self) -> tuple[str, dict[str, Any]]:
        """The code and the values of a sentence that explains a mistake."""


def _reason(turn: Judged) -> dict[str, Any]:
    return dict(zip(("code", "values"), turn.why(), strict=True))


def deal_review(name: str, game: Game, seat: int, turns: Sequence[Judged]) -> dict[str, Any]:
    """Splits the payoff into the decisions' `cost` and the rest, `cards`: luck and the others' play."""
    decisions, payoff = [turn.decision() for turn in turns], game.payoffs()[seat] if game.over else None
    # Lazily, since it may take play-outs to tell a mistake.
    mistakes = (turn for turn in sorted(turns, key=lambda it: -it.decision()["loss"]) if turn.is_mistake())
    findings = [turn.decision() | _reason(turn) for turn in islice(mistakes, MOST_FINDINGS)]
    cost = round(sum([decision["loss"] for decision in decisions]), 2)
    found = {"game": name, "seat": seat, "decisions": decisions, "findings": findings, "payoff": payoff}
    return found | {"cost": cost, "cards": None if payoff is None else round(payoff + cost, 2)}


def marked(turn: Judged) -> dict[str, Any]:
    decision, why = turn.decision(), _reason(turn) if turn.is_mistake() else None
    return {"right": not why, "best": decision["best"], "loss": decision["loss"], "reason": why}
