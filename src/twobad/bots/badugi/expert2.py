"""Expert, but not to be run over by a player who stands pat on nothing."""

from __future__ import annotations

from twobad.badugi import View
from twobad.bots.badugi import expert
from twobad.bots.badugi.ranges import Read, read_table

# How often a lone opponent's pat hand is taken for a badugi. Only one hand in sixteen is dealt one, so a
# player who has never drawn is doubted more.
TRUST_NEVER_DREW, TRUST_DREW = 0.8, 0.92
# The share of dealt hands without a badugi that have three cards with at most this highest one.
_DEALT_THREES = (0.0, 0.0, 0.004, 0.014, 0.033, 0.062, 0.104, 0.159, 0.227, 0.307, 0.398, 0.5, 0.609)


class Expert(expert.Expert):
    def read(self, view: View) -> list[Read]:
        reads = read_table(view)
        if len(reads) > 1 or not reads[0].pat or any(view.all_in):
            return reads
        if view.phase == "betting" and not view.to_call:  # doubt is a reason to call, and none to bet
            return reads
        rival = next(seat for seat, gone in enumerate(view.folded) if not gone and seat != view.seat)
        if any(view.draws[rival]):
            return [reads[0]._replace(made=TRUST_DREW)]
        return [reads[0]._replace(made=TRUST_NEVER_DREW, threes=_DEALT_THREES)]
