"""The trained bot."""

from __future__ import annotations

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from twobad.bigtwo import Move, View, scoring
from twobad.bots.bigtwo.master1.features import score_unit
from twobad.bots.bigtwo.master1.network import SCALE, Network
from twobad.bots.bigtwo.master1.observation import observe
from twobad.bots.bigtwo.planner import seat_to_act

_load = lru_cache(maxsize=4)(Network)


class Assessment(NamedTuple):
    move: Move
    probability: float  # that the trained policy would choose it
    expected: float  # this seat's payoff, against players like Master


class Master:
    """Plays its network's likeliest move. A subclass may name other `weights`."""

    weights: str | Path = Path(__file__).parent / "master.bin"

    def __init__(self, seed: int = 0) -> None:
        pass

    def act(self, view: View) -> Move:
        seat_to_act(view)
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self.assess(view)[0].move

    def assess(self, view: View) -> list[Assessment]:
        """Every legal move, from its own choice down. Whole numbers alone decide the order."""
        logits, scores = zip(*_load(Path(self.weights)).judge(*observe(view)), strict=True)
        moves, top, unit = view.legal_moves, max(logits), score_unit(view.rules) / SCALE
        chances, expected = [math.exp((logit - top) / SCALE) for logit in logits], [s * unit for s in scores]
        order = sorted(
            range(len(moves)), key=lambda index: (moves[index].size != len(view.hand), -logits[index])
        )
        if moves[order[0]].size == len(view.hand):
            # Going out needs no estimate, and nothing pays more.
            seat = seat_to_act(view)
            payoff = float(scoring.payoffs(view.rules, view.counts, seat)[seat])
            chances = [float(index == order[0]) for index in range(len(moves))]
            expected = [
                payoff if chance else min(score, payoff)
                for chance, score in zip(chances, expected, strict=True)
            ]
        total = math.fsum(chances)
        return [Assessment(moves[index], chances[index] / total, expected[index]) for index in order]
