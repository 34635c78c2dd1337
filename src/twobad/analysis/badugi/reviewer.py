"""Compares each of a seat's Badugi decisions with Master's, using only what the seat could know."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import zip_longest
from math import fsum
from typing import Any, NamedTuple

from twobad.analysis.badugi.advice import trial
from twobad.analysis.badugi.reasons import grounds, reason
from twobad.analysis.comparison import confirms
from twobad.analysis.review import deal_review, marked
from twobad.badugi import Game, Move, View, evaluate, sample
from twobad.badugi.hands import highest_first
from twobad.badugi.moves import CALL, FOLD, PAT, parse_move
from twobad.badugi.record import restore
from twobad.bots.badugi.master3 import Choice, Master
from twobad.bots.badugi.master3.bot import choices_at
from twobad.bots.badugi.master3.lines import Line
from twobad.bots.badugi.master3.nodes import Spot
from twobad.cards import DECK, UNKNOWN, Card
from twobad.game import BadInput, Record

LEAST_LOSS = 0.25  # big blinds
LEAST_SHARE = 0.05  # of the pot: under this, a loss is within the error of Master's estimates
_AVERAGE_CARD = Card("7c")  # Master never draws four, which is like keeping this and drawing three
PLAUSIBLE = 0.2  # a move that Master gives this chance is a matter of taste

_confirms = lru_cache(maxsize=32)(confirms)  # a drill asks again what its review did


class Turn(NamedTuple):
    """One of a seat's decisions, with Master's choices."""

    number: int  # of the move in the record
    view: View
    move: Move
    choices: list[Choice]

    def chance(self, move: Move) -> float:
        return fsum(choice.probability for choice in self.choices if _alike(self.view, choice.move, move))

    def expected(self, move: Move) -> float:
        alike = [choice for choice in self.choices if _alike(self.view, choice.move, move)]
        if not alike:
            return _worth(self.view, move, self.choices)
        return min(alike, key=lambda choice: abs(choice.move.amount - move.amount)).expected

    def best(self) -> Move:
        """Master's likeliest move, or the one made if that is like it. Declining to bluff is no mistake."""
        honest = bool(self.move.cards) and evaluate(self.view.hand).size < 4
        best = next(choice.move for choice in self.choices if not (honest and choice.move is PAT))
        return self.move if _alike(self.view, best, self.move) else best

    def loss(self) -> float:
        return max(0.0, self.expected(self.best()) - self.expected(self.move))

    def is_mistake(self) -> bool:
        return self.is_suspect() and _confirms(trial, self.view, self.best(), self.move)

    def is_suspect(self) -> bool:
        """Whether Master's critic counts the move as a mistake, which is far quicker to ask."""
        least = max(LEAST_LOSS * self.view.blinds[1], LEAST_SHARE * self.view.pot)
        return self.chance(self.move) < PLAUSIBLE and self.loss() >= least

    def decision(self) -> dict[str, Any]:
        figures = {"loss": round(self.loss(), 2), "expected": round(self.expected(self.move), 2)}
        return {"index": self.number, "move": str(self.move), "best": str(self.best())} | figures

    def why(self) -> tuple[str, dict[str, Any]]:
        return reason(self.view, self.move, self.best())


class Replayed:
    """A record as one seat saw it. Without `every_move`, an open limp is a choice only if it was made."""

    def __init__(self, record: Record, seat: int, every_move: bool = True) -> None:
        self.seat, self._every_move = seat, every_move
        self.line = Line(Master().judge, seat)
        self._made: list[tuple[int, View, Move]] = []
        self.game = restore(record, watch=self._watch)
        self.line.note(self.game, None)
        self.end, hands = self.game.view(seat), [view.hand for _, view, _ in self._made]
        if seat is None or any(UNKNOWN in hand for hand in (self.game.dealer.dealt[seat], *hands)):
            raise BadInput(f"This record does not show the hand of seat {seat}, so it cannot be reviewed")

    def _watch(self, number: int, game: Game, move: Move) -> None:
        if game.turn == self.seat:
            self._made.append((number, game.view(self.seat), move))
        self.line.note(game, move)

    def spots(self) -> list[Spot]:
        """Master's reading of the seat's decisions before the showdown."""
        return self.line.spots([number for number, view, _ in self._made if view.phase != "showdown"])

    @cached_property
    def turns(self) -> list[Turn]:
        return [
            Turn(
                number,
                view,
                move,
                choices_at(spot, view, self._every_move or move is CALL) if spot else Master().assess(view),
            )
            for (number, view, move), spot in zip_longest(self._made, self.spots())
        ]


def turns(record: Record, seat: int) -> list[Turn]:
    """The seat's decisions, as it saw them."""
    return Replayed(record, seat).turns


def review(record: Record, seat: int) -> dict[str, Any]:
    """Plain JSON data: the seat's `decisions`, its costliest `findings`, and its `payoff`, all in chips."""
    deal = Replayed(record, seat)
    return deal_review("badugi", deal.game, seat, deal.turns)


def _alike(view: View, first: Move, second: Move) -> bool:
    """Whether two moves differ only a little in size, or in which of two equal cards they throw."""
    if first == second:
        return True
    if first.action != second.action or len(first.cards) != len(second.cards):
        return False
    if 0 < len(first.cards) < 4:
        kept = [[card for card in view.hand if card not in move.cards] for move in (first, second)]
        return evaluate(kept[0]) == evaluate(kept[1])
    return max(first.amount, second.amount) <= 2 * min(first.amount, second.amount)


def _worth(view: View, move: Move, choices: list[Choice]) -> float:
    """What a move should bring that is not among Master's choices."""
    assert view.seat is not None
    if move.action == "fold":
        return view.stacks[view.seat] - view.rules.stacks[view.seat]
    if move.amount:
        return min(choices, key=lambda choice: abs(choice.move.amount - move.amount)).expected
    # Judge the same draw from a hand whose thrown cards are no use, so that it keeps just what was kept.
    kept = [card for card in view.hand if card not in move.cards] or [_AVERAGE_CARD]
    playing = evaluate(kept).cards
    junk = [card for card in DECK if card.rank == playing[0].rank and card not in playing][: 4 - len(playing)]
    supposed = Master().assess(view._replace(hand=highest_first([*playing, *junk])))
    worth = {len(choice.move.cards): choice.expected for choice in supposed}
    # Each useless card kept gives up its share of what drawing gains.
    return worth[len(junk)] - max(0, worth[len(junk)] - worth[0]) * max(0, 1 - len(move.cards) / len(junk))


def mark(view: View, text: str) -> dict[str, Any]:
    """A right answer comes with any `trap` that it avoided, and the facts that tell them apart."""
    sample(view, 0).play(move := parse_move(text))
    turn = Turn(0, view, move, Master().assess(view))
    found, wrong = marked(turn), trap(turn)
    if not (found["right"] and wrong):
        return found
    gain = turn.expected(CALL) - turn.expected(FOLD) if view.to_call else 0
    code, values = grounds(view, turn.best(), gain)
    return found | {
        "trap": {"move": str(wrong.move), "loss": round(wrong.loss(), 2), "code": code, "values": values}
    }


def trap(turn: Turn) -> Turn | None:
    """The most tempting mistake: the cheapest among folding, calling and the draws of up to two cards."""
    free_fold = None if turn.view.to_call else FOLD
    moves = [it.move for it in turn.choices if not it.move.amount and len(it.move.cards) < 3]
    tried = [turn._replace(move=move) for move in moves if move != free_fold]
    return next((it for it in sorted(tried, key=Turn.loss) if it.is_mistake()), None)
