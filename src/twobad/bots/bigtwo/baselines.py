"""The two yardsticks. They never change."""

from __future__ import annotations

from twobad.bigtwo import Move, View
from twobad.bots.base import Dice
from twobad.bots.bigtwo.planner import seat_to_act


def dice_for(seed: int, view: View) -> Dice:
    return Dice(seed, f"{seat_to_act(view)} {len(view.history)} {view.rules.ranking.mask(view.hand)}")


class Random:
    """Plays uniformly among the legal moves."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def act(self, view: View) -> Move:
        return dice_for(self.seed, view).choice(view.legal_moves)


class Greedy:
    """Never passes by choice, and plays the weakest of its sets with the most cards."""

    def __init__(self, seed: int) -> None:
        pass

    def act(self, view: View) -> Move:
        seat_to_act(view)
        return min(view.legal_moves, key=lambda move: (-move.size, move.order))
