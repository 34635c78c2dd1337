"""Compares each of a seat's Big Two decisions with Master's, using only what the seat could know."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from twobad.analysis.bigtwo.advice import trial
from twobad.analysis.bigtwo.reasons import reason
from twobad.analysis.comparison import confirms
from twobad.analysis.review import deal_review, marked
from twobad.bigtwo import Move, View
from twobad.bigtwo.record import restore
from twobad.bots.bigtwo.master import Assessment, Master
from twobad.bots.bigtwo.search.layout import MOST_CARDS
from twobad.game import BadInput, Record

LEAST_LOSS = 0.04  # of the table's score unit: half a point in `classic`
PLAUSIBLE = 0.2  # a move that Master gives this chance is a matter of taste

_confirms = lru_cache(maxsize=32)(confirms)  # a drill asks again what its review did


class Turn(NamedTuple):
    """One of a seat's unforced decisions, with Master's choices."""

    number: int  # of the move in the record
    view: View
    move: Move
    choices: list[Assessment]

    def best(self) -> Move:
        return self.choices[0].move

    def loss(self, move: Move) -> float:
        expected = next(choice.expected for choice in self.choices if choice.move is move)
        return round(max(self.choices[0].expected - expected, 0.0), 2)

    def chance(self, move: Move) -> float:
        return next(choice.probability for choice in self.choices if choice.move is move)

    def is_mistake(self) -> bool:
        return self.is_suspect() and _confirms(trial, self.view, self.best(), self.move)

    def is_suspect(self) -> bool:
        """Whether Master's network counts the move as a mistake, which is far quicker to ask."""
        least = LEAST_LOSS * Master().unit(self.view.rules)
        return self.chance(self.move) < PLAUSIBLE and self.loss(self.move) >= least

    def decision(self) -> dict[str, Any]:
        loss = self.loss(self.move)
        figures = {"loss": loss, "expected": round(self.choices[0].expected - loss, 2)}
        return {"index": self.number, "move": str(self.move), "best": str(self.best())} | figures

    def why(self) -> tuple[str, dict[str, Any]]:
        return reason(self.view, self.move, self.best())


def turns(record: Record, seat: int) -> list[Turn]:
    whole = restore(record)
    if seat is None or "??" in whole.record(seat)["hands"][seat]:
        raise BadInput(f"This record does not show the hand of seat {seat}, so it cannot be reviewed")
    game, found = restore(record, 0), []
    start = game.view(None)
    if max(start.counts) > MOST_CARDS:
        raise BadInput(f"Master knows hands of up to {MOST_CARDS} cards, so this deal cannot be reviewed")
    for number, (mover, move) in enumerate(whole.view(None).history[start.given :], start.given):
        if mover == seat and len(game.legal_moves()) > 1:
            found.append(Turn(number, view := game.view(seat), move, Master().assess(view)))
        game.play(move)
    return found


def review(record: Record, seat: int) -> dict[str, Any]:
    """Plain JSON data: the seat's unforced `decisions`, its costliest `findings`, and its `payoff`."""
    return deal_review("bigtwo", restore(record), seat, turns(record, seat))


def mark(view: View, text: str) -> dict[str, Any]:
    return marked(Turn(0, view, view.read(text), Master().assess(view)))
