"""Ratings: openskill's Bradley-Terry model, on a scale where the Normal bot is 1500."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_SIGMA = 350
SURE_MATCHES = 10  # before that a rating is provisional
MOST_ABOVE = 500
BOT_SIGMA = 1  # as good as fixed; the model divides by it
# Luck is most of a short match, so `beta`, the spread of one performance, is wide.
MODEL = BradleyTerryFull(mu=1500, sigma=FIRST_SIGMA, beta=283, tau=5, gamma=lambda *_: 1)


class Skill(NamedTuple):
    mu: float = 1500
    sigma: float = FIRST_SIGMA

    @property
    def rating(self) -> int:
        return round(self.mu)


def update(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = MODEL.rate([[MODEL.rating(*skill)] for skill in skills], ranks=[float(place) for place in places])
    return [Skill(one.mu, one.sigma) for (one,) in teams]


def after_match(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    """No match lifts anyone far above their strongest opponent in it, so the weak cannot be farmed."""
    after = []
    for index, (old, new) in enumerate(zip(skills, update(skills, places), strict=True)):
        strongest = max(other.mu for seat, other in enumerate(skills) if seat != index)
        after.append(new._replace(mu=min(new.mu, max(old.mu, strongest + MOST_ABOVE))))
    return after
