"""Master with search: it plays its likeliest moves out, in deals that suit the others' play."""

from __future__ import annotations

from math import fsum, sqrt

from twobad.bigtwo import Move, View
from twobad.bots.base import Dice
from twobad.bots.bigtwo import master2
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.planner import seat_to_act
from twobad.bots.bigtwo.search.position import Position, fits
from twobad.bots.network import SCALE

CANDIDATES = 5
# Between the logits of Master's move and of another that is tried. It narrows with each card of the shortest
# hand, since a long deal costs more to play out and hides fewer large errors.
WIDEST_GAP, NARROWING = 12 * SCALE, SCALE // 2
FEWEST_CHAINS, MOST_CHAINS, DEALS = 3, 32, 48  # the last from each chain
MOST_WORK = 150_000  # no chain starts after so much of `Position.work`
DROPPED = 0.7  # a move is tried no more once it is so many standard deviations behind Master's
# The prior on what a move earns more than Master's, in score units, around the network's own estimate.
PRIOR_MEAN, PRIOR_SPREAD = -0.01, 0.15


class Grandmaster:
    """Its work is counted and never timed, so a seed gives the same move on every machine."""

    def __init__(self, seed: int = 0) -> None:
        self._seed, self._master = seed, Master()

    def act(self, view: View) -> Move:
        seat_to_act(view)
        legal = view.legal_moves
        if len(legal) == 1 or any(it.size == len(view.hand) for it in legal) or not fits(view):
            return self._master.act(view)
        judged = dict(zip(legal, master2.evaluate(self._master.network, view), strict=True))
        move, *others = sorted(legal, key=lambda it: -judged[it][0])[:CANDIDATES]
        logit, score = judged[move]
        least = logit - WIDEST_GAP + NARROWING * min(filter(None, view.counts))
        priors = {it: PRIOR_MEAN + (judged[it][1] - score) / SCALE for it in others if judged[it][0] > least}
        return self._search(view, move, priors) if priors else move

    def _search(self, view: View, move: Move, priors: dict[Move, float]) -> Move:
        position, unit = Position(view), self._master.unit(view.rules)
        dice = Dice(self._seed, f"{len(view.history)} {view.rules.ranking.mask(view.hand)}")
        gains = {other: list[float]() for other in priors}  # over `move`: the mean in each chain
        means = dict(priors)
        for chain in range(1, MOST_CHAINS + 1):
            deals = position.likely_deals(DEALS, dice.below(1 << 62))
            earned = sum(position.payoffs(move, deals))
            for other in list(gains):
                gains[other].append((sum(position.payoffs(other, deals)) - earned) / len(deals) / unit)
                if chain >= FEWEST_CHAINS:
                    means[other], variance = _posterior(priors[other], gains[other])
                    if means[other] <= -sqrt(variance) * DROPPED:
                        del gains[other]
            if chain >= FEWEST_CHAINS and (not gains or position.work > MOST_WORK):
                break
        return max([move, *gains], key=lambda it: means.get(it, 0))


def _posterior(prior: float, gains: list[float]) -> tuple[float, float]:
    """The mean and variance of a move's gain, by the normal model."""
    mean, spread = fsum(gains) / len(gains), PRIOR_SPREAD * PRIOR_SPREAD
    noise = fsum([(gain - mean) * (gain - mean) for gain in gains]) / (len(gains) - 1) / len(gains)
    trust = spread / (spread + noise)
    return prior + trust * (mean - prior), trust * noise
