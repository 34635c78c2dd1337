"""What each move is worth in any position of either game, found by playing it out."""

from __future__ import annotations

import os
from collections.abc import Sequence
from math import fsum, sqrt
from typing import Any, NamedTuple

from twobad.analysis.games import analysis_of
from twobad.analysis.protocol import Trial
from twobad.game import BadInput, View
from twobad.records import game_of_view

MOST_PLAYOUTS = 1_000_000
TOP_MOVES = 6  # Master's likeliest, which every trial plays out
FULL_TRIAL_EVERY = 5  # trials; only these play out the other moves too


class Option(NamedTuple):
    move: Any
    probability: float  # how often Master plays it
    expected: float  # the deal's payoff
    error: float  # the standard error of `expected`


class Adviser:
    """Makes trials one at a time, so that a caller can show an answer and go on refining it."""

    def __init__(self, view: View, seed: int) -> None:
        self._game = analysis_of(game_of_view(view))
        if not view.legal_moves:
            raise BadInput("Advice needs the view of the seat whose turn it is")
        self._view, self._seed = view, seed
        self.choices = self._game.candidates(view)

    def trial(self, number: int) -> Trial:
        moves = list(self.choices)[: TOP_MOVES if number % FULL_TRIAL_EVERY else None]
        return self._game.trial(self._view, moves, self._seed * MOST_PLAYOUTS + number, number)

    def options(self, trials: Sequence[Trial]) -> list[Option]:
        """Best first. A move with under two trials has an infinite error."""
        options = [
            Option(
                move,
                probability,
                *_estimate([(it.payoffs[place], it.weight) for it in trials if place < len(it.payoffs)]),
            )
            for place, (move, probability) in enumerate(self.choices.items())
        ]
        return sorted(options, key=lambda option: (-option.expected, -option.probability))


def _estimate(samples: list[tuple[float, float]]) -> tuple[float, float]:
    """The weighted mean, and its standard error by the jackknife, which holds when one weight is large."""
    total, whole = fsum(value * weight for value, weight in samples), fsum(weight for _, weight in samples)
    if len(samples) < 2:
        return round(total / (whole or 1), 3), float("inf")
    mean = total / whole
    spread = fsum(
        ((value - mean) * weight / max(whole - weight, 1e-9 * whole)) ** 2 for value, weight in samples
    )
    return round(mean, 3), round(sqrt(spread * (1 - 1 / len(samples))), 3)


def advise(view: View, seed: int | None = None, *, playouts: int = 200) -> list[Option]:
    """The moves of the seat on turn, best first. Master plays them out in about `playouts` likely deals."""
    if type(playouts) is not int or not 1 <= playouts <= MOST_PLAYOUTS:
        raise BadInput(f"The play-outs are a number from 1 to {MOST_PLAYOUTS:,}, not {playouts!r:.40}")
    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    elif type(seed) is not int:
        raise BadInput(f"A seed is a whole number, not {seed!r:.40}")
    adviser, trials = Adviser(view, seed), list[Trial]()
    while playouts > 0 or len(trials) <= FULL_TRIAL_EVERY:
        trials.append(adviser.trial(len(trials)))
        playouts -= trials[-1].deals
    return adviser.options(trials)
