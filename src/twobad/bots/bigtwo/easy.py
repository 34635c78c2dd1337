"""The beginner's opponent."""

from __future__ import annotations

from twobad.bigtwo import PASS, Move, View
from twobad.bots.bigtwo.baselines import dice_for


class Easy:
    """Plays more or less at random, and often throws its strongest cards at a pile that needs none."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def act(self, view: View) -> Move:
        dice = dice_for(self.seed, view)
        plays = [move for move in view.legal_moves if move is not PASS]
        if plays and plays[-1].size == len(view.hand):
            return plays[-1]
        if not plays or (PASS in view.legal_moves and dice.chance(15)):
            return PASS
        if view.pile and dice.chance(35):
            return plays[-1]
        return dice.choice(plays)
