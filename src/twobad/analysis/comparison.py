"""Compares moves by their trials."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import fsum, inf, sqrt
from typing import Any, NamedTuple

from twobad.analysis.protocol import Trial

FEWEST_TRIALS = 8  # with fewer, the errors cannot be trusted
# In standard errors: to confirm a lead, one-sided since Master has already named it, and to stop early.
CONFIRMED, SETTLED = 1.65, 3


class Estimate(NamedTuple):
    mean: float
    error: float


def worth(trials: Sequence[Trial], place: int) -> Estimate:
    return _estimate([(it, trial.deals) for trial in trials if (it := trial.payoffs[place]) is not None])


def gap_between(trials: Sequence[Trial], place: int, other: int) -> Estimate:
    """What one move earns more than another, in the trials that have both."""
    if place == other:
        return Estimate(0, 0)
    own = worth(trials, other)
    if not own.error:  # such as a fold, which has that payoff in every trial
        mean, error = worth(trials, place)
        return Estimate(mean - own.mean, error)
    pairs = [(trial.payoffs[place], trial.payoffs[other], trial.deals) for trial in trials]
    return _estimate([(a - b, weight) for a, b, weight in pairs if a is not None and b is not None])


def _estimate(samples: list[tuple[float, float]]) -> Estimate:
    """The weighted mean, and its standard error by the jackknife, which holds when one weight is large.

    The error is widened by Student's t, so that twice it makes a 95% interval with few samples too.
    """
    total, whole = (
        fsum([value * weight for value, weight in samples]),
        fsum([weight for _, weight in samples]),
    )
    mean, freedom = total / (whole or 1), len(samples) - 1
    if freedom < 1:
        return Estimate(mean, inf)
    spread = fsum(
        [((value - mean) * weight / max(whole - weight, 1e-9 * whole)) ** 2 for value, weight in samples]
    )
    error = sqrt(spread * freedom / len(samples)) * (1 + 1.21 / freedom + 1.7 / freedom**2)
    return Estimate(round(mean, 9), round(error, 9))


def confirms(trial: Callable[..., Trial], view: Any, better: Any, worse: Any) -> bool:
    """Whether a game's trials show that one move earns more than another. It stops as soon as they do."""
    trials = list[Trial]()
    for number in range(FEWEST_TRIALS):
        trials.append(trial(view, [better, worse], number, number))
        lead, error = gap_between(trials, 0, 1)
        if number > 1 and abs(lead) > SETTLED * error:
            break
    return lead > CONFIRMED * error
