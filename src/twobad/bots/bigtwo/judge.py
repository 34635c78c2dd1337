"""What every version of Master does with its network's verdicts."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from twobad.bigtwo import Move, Outcome, Rules, View, score
from twobad.bigtwo.scoring import is_big_finish
from twobad.bots.bigtwo.network import SCALE, Network
from twobad.bots.bigtwo.planner import seat_to_act

load_network = lru_cache(maxsize=4)(Network)


class Assessment(NamedTuple):
    move: Move
    probability: float  # that the trained policy would choose it
    expected: float  # this seat's payoff, against players like Master


class Judge(ABC):
    """Plays its network's likeliest move, and always goes out when it can."""

    version: int
    inputs: tuple[int, ...]
    weights: str | Path

    def __init__(self, seed: int = 0) -> None:  # noqa: B027
        pass

    @property
    def network(self) -> Network:
        return load_network(Path(self.weights), self.version, self.inputs)

    @abstractmethod
    def verdicts(self, view: View) -> list[tuple[int, int]]:
        """Each legal move's logit, and its expected score in units, both times SCALE."""

    @abstractmethod
    def unit(self, rules: Rules) -> int: ...

    def act(self, view: View) -> Move:
        seat_to_act(view)
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self.assess(view)[0].move

    def assess(self, view: View) -> list[Assessment]:
        """Every legal move, from its own choice down. Whole numbers alone decide the order."""
        logits, scores = zip(*self.verdicts(view), strict=True)
        moves, top, unit = view.legal_moves, max(logits), self.unit(view.rules) / SCALE
        chances, expected = [math.exp((logit - top) / SCALE) for logit in logits], [s * unit for s in scores]
        order = sorted(
            range(len(moves)), key=lambda index: (moves[index].size != len(view.hand), -logits[index])
        )
        if moves[order[0]].size == len(view.hand):
            payoff = float(_payoff_for_going_out(view, moves[order[0]]))
            if view.rules.double_per_two or view.rules.double_per_bomb:
                payoff = max(payoff, expected[order[0]])  # the hidden hands can only add to it
            chances = [float(index == order[0]) for index in range(len(moves))]
            expected = [
                payoff if chance else min(worth, payoff)
                for chance, worth in zip(chances, expected, strict=True)
            ]
        total = math.fsum(chances)
        return [Assessment(moves[index], chances[index] / total, expected[index]) for index in order]


def _payoff_for_going_out(view: View, move: Move) -> int:
    seat = seat_to_act(view)
    order = tuple(dict.fromkeys([*view.gone_out(), seat, *range(len(view.counts))]))
    outcome = Outcome(order[0], view.counts, big_finish=is_big_finish(move), order=order)
    return score(view.rules, outcome).payoffs[seat]
