"""The two yardsticks. They never change."""

from __future__ import annotations

from twobad.badugi import Move, View
from twobad.badugi.moves import SHOW
from twobad.bots.badugi.holding import Holding
from twobad.bots.badugi.player import Player, dice, require_turn, stay


class Random:
    """Plays uniformly among the legal moves."""

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def act(self, view: View) -> Move:
        require_turn(view)
        return dice(self.seed, view).choice(view.legal_moves)


class Caller(Player):
    """Checks or calls, keeps its playing cards and draws the rest, and always shows."""

    def bet(self, view: View, holding: Holding) -> Move:
        return stay(view)

    def draw(self, view: View, holding: Holding) -> Move:
        return holding.keeping(holding.size)

    def show(self, view: View) -> Move:
        return SHOW
