"""The trained bot: turns its network's outputs into moves, probabilities and expected scores."""

from __future__ import annotations

import math
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, Protocol

from twobad.bigtwo import Move, Outcome, Rules, View, score
from twobad.bigtwo.scoring import is_big_finish
from twobad.bots.bigtwo import master1, master2
from twobad.bots.bigtwo.network import Network
from twobad.bots.bigtwo.planner import seat_to_act
from twobad.bots.network import SCALE
from twobad.game import BadInput

__all__ = ["Assessment", "Master"]


class Version(Protocol):
    """What a version's folder offers."""

    INPUTS: tuple[int, ...]

    def evaluate(self, network: Network, view: View) -> list[tuple[int, int]]:
        """Each legal move's logit, and its expected score in units, both times SCALE."""

    def score_unit(self, rules: Rules) -> int: ...


_VERSIONS: dict[int, Version] = {1: master1, 2: master2}
FILE = "master.bin"
SHIPPED = tuple([Path(__file__).parent / f"master{version}" / FILE for version in _VERSIONS])


@lru_cache(maxsize=4)
def _load_network(path: Path, data: bytes) -> Network:
    """Keyed by the contents too, since training rewrites a file."""
    return Network(path, data, {number: version.INPUTS for number, version in _VERSIONS.items()})


@cache
def _shipped(path: Path) -> Network:
    return _load_network(path, path.read_bytes())


class Assessment(NamedTuple):
    move: Move
    probability: float  # that the trained policy would choose it
    expected: float  # this seat's payoff, against players like Master


class Master:
    """Plays its network's likeliest move, and always goes out when it can.

    `weights` is a folder that `twobad train bigtwo` wrote, or its file. A subclass may set them instead.
    They play as the version that they were trained for.
    """

    weights: str | Path = SHIPPED[1]
    deterministic = True  # it does not sample from the probabilities of `assess`

    def __init__(self, seed: int = 0, weights: str | Path | None = None) -> None:
        if weights is not None:
            self.weights = Path(weights, FILE) if Path(weights).is_dir() else Path(weights)
            if not self.weights.is_file():
                raise BadInput(f"There are no weights at {self.weights}")
            self.network  # noqa: B018 - read now, so that a bad file is refused before any game

    @property
    def files(self) -> list[Path]:
        """Those that its play depends on."""
        return [Path(self.weights)]

    @cached_property
    def network(self) -> Network:
        path = self.weights
        return _shipped(path) if path in SHIPPED else _load_network(Path(path), Path(path).read_bytes())

    def __getstate__(self) -> dict[str, object]:
        """A copy reads the file for itself."""
        return {name: value for name, value in vars(self).items() if name != "network"}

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
    weights = SHIPPED[0]


def _payoff_for_going_out(view: View, move: Move) -> int:
    seat = seat_to_act(view)
    order = tuple(dict.fromkeys([*view.gone_out(), seat, *range(len(view.counts))]))
    outcome = Outcome(order[0], view.counts, big_finish=is_big_finish(move), order=order)
    return score(view.rules, outcome).payoffs[seat]
