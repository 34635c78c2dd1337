"""What our Badugi bots share: the three kinds of turn, and ways to say a move."""

from __future__ import annotations

from abc import ABC, abstractmethod

from twobad.badugi import Move, Pot, View, evaluate
from twobad.badugi.moves import CALL, CHECK, FOLD, MUCK, SHOW, bet, raise_to
from twobad.bots.badugi.holding import Holding, hold
from twobad.bots.base import Dice
from twobad.cards import cards_text
from twobad.game import BadInput


class Player(ABC):
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def act(self, view: View) -> Move:
        require_turn(view)
        if view.phase == "betting":
            return self.bet(view, hold(view.hand))
        if view.phase == "drawing":
            return self.draw(view, hold(view.hand))
        return self.show(view)

    @abstractmethod
    def bet(self, view: View, holding: Holding) -> Move: ...

    @abstractmethod
    def draw(self, view: View, holding: Holding) -> Move: ...

    def show(self, view: View) -> Move:
        return show_or_muck(view)


def open_pots(view: View) -> list[Pot]:
    """At the showdown, the seat's pots in which no better hand has been shown."""
    mine = evaluate(view.hand)
    better = {seat for seat, hand in enumerate(view.shown) if hand and evaluate(hand) > mine}
    return [pot for pot in view.pots if view.seat in pot.seats and better.isdisjoint(pot.seats)]


def show_or_muck(view: View) -> Move:
    return SHOW if open_pots(view) else MUCK


def require_turn(view: View) -> None:
    if not view.legal_moves:
        raise BadInput("A bot needs the view of the seat whose turn it is")


def dice(seed: int, view: View) -> Dice:
    return Dice(seed, f"{cards_text(view.hand + view.discards)} {view.seat} {len(view.history)} {view.pot}")


def stay(view: View) -> Move:
    return CALL if view.to_call else CHECK


def give_up(view: View) -> Move:
    return FOLD if view.to_call else CHECK


def push(view: View, percent: int = 100) -> Move:
    """Bet or raise this share of the pot, as nearly as is legal; or just stay, where raising is not."""
    if view.raise_range is None:
        return stay(view)
    least, most = view.raise_range
    if least == most:
        return view.legal_moves[-1]
    assert view.seat is not None
    total = view.bets[view.seat] + view.to_call + (view.pot + view.to_call) * percent // 100
    return (bet if view.legal_moves[-1].action == "bet" else raise_to)(max(least, min(most, total)))


def wagers(view: View) -> int:
    """How many bets and raises this round has seen, not counting the blinds."""
    count = 0
    for _, round, action, _ in reversed(view.history):
        if round != view.round:
            break
        count += action == "raise" or action == "bet"
    return count


def waiting(view: View) -> int:
    """In round one, how many players have yet to make their first move after this one."""
    return max(0, len(view.stacks) - len(view.rules.sitting_out) - 1 - len(view.history))


def price(view: View) -> float:
    """The share of the pot that a call must win to break even, leaving out chips that it cannot win."""
    assert view.seat is not None
    mine, pot = view.bets[view.seat] + view.to_call, view.pot + view.to_call
    if view.to_call == view.stacks[view.seat]:
        pot -= sum([bet - mine for bet in view.bets if bet > mine])
    return view.to_call / pot if view.to_call else 0.0
