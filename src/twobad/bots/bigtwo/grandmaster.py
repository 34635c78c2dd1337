"""Master with search: it plays its likeliest moves out, in deals that suit the others' play."""

from __future__ import annotations

from math import fsum

from twobad.bigtwo import Move, View
from twobad.bots.base import Dice
from twobad.bots.bigtwo import master2
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.planner import seat_to_act
from twobad.bots.bigtwo.search.position import Position, fits
from twobad.bots.network import SCALE

CANDIDATES = 3
SHORT_HAND = 5  # search begins when someone holds no more; before that, its noise swamps what it could find
WIDEST_GAP = 7 * SCALE  # between the logits of Master's move and of another that is tried
FEWEST_CHAINS, MOST_CHAINS, DEALS = 4, 14, 16  # the last from each chain
# The prior on what a move earns more than Master's, in score units: its mean falls with the gap in logits.
PRIOR_MEAN, PRIOR_SLOPE, PRIOR_SPREAD = -0.005, -0.01, 0.07


class Grandmaster:
    """Its work is counted and never timed, so a seed gives the same move on every machine."""

    def __init__(self, seed: int = 0) -> None:
        self._seed, self._master = seed, Master()

    def act(self, view: View) -> Move:
        seat_to_act(view)
        move = self._master.act(view)
        if len(view.legal_moves) == 1 or move.size == len(view.hand) or not fits(view):
            return move
        if min(filter(None, view.counts)) > SHORT_HAND:
            return move
        evaluated = master2.evaluate(self._master.network, view)
        logits = {other: logit for other, (logit, _) in zip(view.legal_moves, evaluated, strict=True)}
        likeliest = sorted(logits, key=lambda other: -logits[other])[1:CANDIDATES]
        gaps = {other: logits[move] - logits[other] for other in likeliest}
        priors = {it: PRIOR_MEAN + PRIOR_SLOPE * gap / SCALE for it, gap in gaps.items() if gap < WIDEST_GAP}
        return self._search(view, move, priors) if priors else move

    def _search(self, view: View, move: Move, priors: dict[Move, float]) -> Move:
        position, unit = Position(view), self._master.unit(view.rules)
        dice = Dice(self._seed, f"{len(view.history)} {view.rules.ranking.mask(view.hand)}")
        gains: dict[Move, list[float]] = {
            other: [] for other in priors
        }  # over `move`: the mean in each chain
        means = dict(priors)
        for chain in range(1, MOST_CHAINS + 1):
            deals = position.likely_deals(DEALS, dice.below(1 << 62))
            earned = sum(position.payoffs(move, deals))
            for other in list(gains):
                gains[other].append((sum(position.payoffs(other, deals)) - earned) / len(deals) / unit)
                if chain >= FEWEST_CHAINS:
                    means[other], variance = _posterior(priors[other], gains[other])
                    if means[other] < 0 and means[other] * means[other] > variance:  # a deviation behind
                        del gains[other]
            if not gains:
                return move
        best = max(gains, key=means.__getitem__)
        return best if means[best] > 0 else move


def _posterior(prior: float, gains: list[float]) -> tuple[float, float]:
    """The mean and variance of a move's gain, by the normal model."""
    mean, spread = fsum(gains) / len(gains), PRIOR_SPREAD * PRIOR_SPREAD
    noise = fsum([(gain - mean) * (gain - mean) for gain in gains]) / (len(gains) - 1) / len(gains)
    trust = spread / (spread + noise)
    return prior + trust * (mean - prior), trust * noise
