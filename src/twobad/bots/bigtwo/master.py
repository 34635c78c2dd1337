"""The trained bot: turns its network's outputs into moves, probabilities and expected scores."""

from __future__ import annotations

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from twobad.bigtwo import Move, Outcome, Rules, View, score
from twobad.bigtwo.scoring import is_big_finish
from twobad.bots.bigtwo import master1, master2
from twobad.bots.bigtwo.network import Network
from twobad.bots.bigtwo.planner import seat_to_act
from twobad.bots.network import SCALE

__all__ = ["Assessment", "Master"]


class Version(Protocol):
    """What a version's folder offers."""

    INPUTS: tuple[int, ...]

    def evaluate(self, network: Network, view: View) -> list[tuple[int, int]]:
        """Each legal move's logit, and its expected score in units, both times SCALE."""

    def score_unit(self, rules: Rules) -> int: ...


_VERSIONS: dict[int, Version] = {1: master1, 2: master2}


@lru_cache(maxsize=4)
def load_network(weights: str | Path) -> Network:
    return Network(Path(weights), {number: version.INPUTS for number, version in _VERSIONS.items()})


class Assessment(NamedTuple):
    move: Move
    probability: float  # that the trained policy would choose it
    expected: float  # this seat's payoff, against players like Master


class Master:
    """Plays its network's likeliest move, and always goes out when it can.

    A subclass may name other `weights`, which play as the version that they were trained for.
    """

    weights: str | Path = Path(__file__).parent / "master2/master.bin"

    def __init__(self, seed: int = 0) -> None:
        pass

    @property
    def network(self) -> Network:
        return load_network(self.weights)

    def unit(self, rules: Rules) -> int:
        """The points that the network counts as one under these rules."""
        return _VERSIONS[self.network.version].score_unit(rules)

    def act(self, view: View) -> Move:
        seat_to_act(view)
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self.assess(view)[0].move

    def assess(self, view: View) -> list[Assessment]:
        """Every legal move, from its own choice down. Whole numbers alone decide the order."""
        logits, scores = zip(*_VERSIONS[self.network.version].evaluate(self.network, view), strict=True)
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


class Master1(Master):
    weights = Path(__file__).parent / "master1/master.bin"


def _payoff_for_going_out(view: View, move: Move) -> int:
    seat = seat_to_act(view)
    order = tuple(dict.fromkeys([*view.gone_out(), seat, *range(len(view.counts))]))
    outcome = Outcome(order[0], view.counts, big_finish=is_big_finish(move), order=order)
    return score(view.rules, outcome).payoffs[seat]
