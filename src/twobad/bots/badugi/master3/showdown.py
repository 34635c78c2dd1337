"""What a showdown is worth to each class of hand, against the others' ranges."""

from __future__ import annotations

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3 import prizes
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.facts import Numbers
from twobad.bots.badugi.master3.ranges import beating
from twobad.bots.badugi.master3.work import HIDDEN, SPARE, WORTH


def value_showdown(facts: Numbers, ranges: Numbers, seat: int, out: Numbers, work: Numbers) -> None:
    """Of the rivals who beat a hand, the one who paid most leaves it only the pots above theirs."""
    unbeaten, beats, done = work[HIDDEN], work[SPARE], facts[at.FOLDED] | 1 << seat
    prizes.begin(facts, work)
    for held in range(CLASSES):
        out[held], unbeaten[held] = 0, 1
    for _ in range(at.players_in(facts) - 1):
        rival = -1
        for other in range(facts[at.PLAYERS]):
            if not done >> other & 1 and (rival < 0 or at.paid(facts, other) > at.paid(facts, rival)):
                rival = other
        done |= 1 << rival
        beating(ranges[rival], beats)
        prizes.suppose(facts, rival, seat, True, work)
        for held in range(CLASSES):
            out[held] += unbeaten[held] * (1 - beats[held]) * work[WORTH][seat]
            unbeaten[held] *= beats[held]
    prizes.suppose(facts, seat, seat, True, work)
    for held in range(CLASSES):
        out[held] += unbeaten[held] * work[WORTH][seat]
