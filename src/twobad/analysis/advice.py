"""What each move is worth in any position of either game, found by playing it out.

The moves share their samples, and are compared by their differences. A move that is clearly behind is seldom
played out again, which leaves the work to those still in doubt.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from math import hypot
from typing import Any, NamedTuple

from twobad.analysis.comparison import FEWEST_TRIALS, Estimate, gap_between, worth
from twobad.analysis.games import analysis_of
from twobad.analysis.protocol import Trial
from twobad.game import BadInput, View
from twobad.records import game_of_view

PLAYOUTS = {"bigtwo": 1200, "badugi": 200}  # the most deals, by default
# By default. It is counted and not timed, so that a seed gives the same advice everywhere.
MOST_WORK = 650_000
MOST_PLAYOUTS = 1_000_000
MOVES_A_DEAL = 4  # with more in doubt than this, on average, it stops short of its deals
FULL_TRIAL_EVERY = 10
RARE = 0.05  # Master as good as never plays a move with less probability
# In standard errors: to tell two moves apart, to drop one from the trials, and to put a rare one first.
APART, DROPPED, PROVEN = 2, 3, 4


class Option(NamedTuple):
    move: Any
    probability: float  # how often Master plays it
    expected: float  # the deal's payoff
    error: float  # the standard error of `expected`
    behind: float  # what it earns less than the first option, on the same samples
    behind_error: float
    close: bool  # it is not shown to be behind; for the first option, some other is not


class Adviser:
    """Makes trials one at a time, so that a caller can show an answer and go on refining it.

    Each of `trials` has a payoff, or None, for each of `choices`.
    """

    def __init__(self, view: View, seed: int, playouts: int | None = None) -> None:
        self._game = analysis_of(name := game_of_view(view))
        if not view.legal_moves:
            raise BadInput("Advice needs the view of the seat whose turn it is")
        self._view, self._seed, self._playouts = view, seed, playouts or PLAYOUTS[name]
        self._is_default = playouts is None
        self.choices, self.trials = self._game.candidates(view), list[Trial]()
        self.deals = self._played = self._work = 0
        self._moves, self._probabilities = list(self.choices), list(self.choices.values())
        self._in_doubt: tuple[int, list[int]] = 0, []  # after so many trials, the places of these moves

    def is_done(self) -> bool:
        if len(self.trials) < FEWEST_TRIALS:
            return False
        share = max(self.deals, self._played // MOVES_A_DEAL) / self._playouts
        if self._is_default:
            share = max(share, self._work / MOST_WORK)
            if share >= 1 / 2 and len(self._doubtful()) == 1:
                return True
        return share >= 1

    def add(self, trial: Trial) -> None:
        self.trials.append(trial)
        self.deals += trial.deals
        self._work += trial.work
        self._played += trial.deals * sum([payoff is not None for payoff in trial.payoffs])

    def refine(self) -> None:
        number = len(self.trials)
        is_full = number < FEWEST_TRIALS or not number % FULL_TRIAL_EVERY
        places = range(len(self._moves)) if is_full else self._doubtful()
        moves = [self._moves[place] for place in places]
        found = self._game.trial(self._view, moves, self._seed * MOST_PLAYOUTS + number, number)
        payoffs = dict(zip(places, found.payoffs, strict=True))
        self.add(found._replace(payoffs=[payoffs.get(place) for place in range(len(self._moves))]))

    def _doubtful(self) -> Sequence[int]:
        """The places of Master's likeliest move, and of those that are not clearly behind."""
        number, places = len(self.trials), range(len(self._moves))
        number &= -1 << max(number.bit_length() - 5, 0)  # ever less often, or a long run would be quadratic
        if self._in_doubt[0] != number:
            first = self._first(trials := self.trials[:number])
            gaps = enumerate([gap_between(trials, first, place) for place in places])
            self._in_doubt = number, [at for at, gap in gaps if not at or gap.mean <= DROPPED * gap.error]
        return self._in_doubt[1]

    def _first(self, trials: Sequence[Trial]) -> int:
        """Master's likeliest move, unless the play-outs show that another is better."""
        leads = [0.0]
        for place, probability in enumerate(self._probabilities[1:], 1):
            lead, error = gap_between(trials, place, 0)
            leads.append(lead - error if lead > (APART if probability >= RARE else PROVEN) * error else 0)
        return leads.index(max(leads))

    def options(self) -> list[Option]:
        """The move to play, and then the others by how far they are behind it."""
        first, options = self._first(trials := self.trials), []
        top = worth(trials, first)
        for place, (move, probability) in enumerate(self.choices.items()):
            gap, own = gap_between(trials, first, place), worth(trials, place)
            is_paired = all((it.payoffs[place] is None) == (it.payoffs[first] is None) for it in trials)
            if own.error and not is_paired:  # its own mean would carry the luck of other samples
                own = Estimate(top.mean - gap.mean, hypot(top.error, gap.error))
            figures = [round(figure, 3) + 0.0 for figure in (*own, *gap)]
            options.append(Option._make([move, probability, *figures, gap.mean <= APART * gap.error]))
        best = options.pop(first)
        options.sort(key=lambda option: (option.behind, -option.probability))
        return [best._replace(close=any(option.close for option in options)), *options]


def seed_of(seed: int | None) -> int:
    if seed is not None and type(seed) is not int:
        raise BadInput(f"A seed is a whole number, not {seed!r:.40}")
    return int.from_bytes(os.urandom(8)) if seed is None else seed


def advise(view: View, seed: int | None = None, *, playouts: int | None = None) -> list[Option]:
    """The moves of the seat on turn, best first. Master plays them out in about `playouts` likely deals."""
    if playouts is not None and (type(playouts) is not int or not 1 <= playouts <= MOST_PLAYOUTS):
        raise BadInput(f"The play-outs are a number from 1 to {MOST_PLAYOUTS:,}, not {playouts!r:.40}")
    adviser = Adviser(view, seed_of(seed), playouts)
    while not adviser.is_done():
        adviser.refine()
    return adviser.options()
