"""How much of a seat's result in a deal was luck, by AIVAT (Burch et al. 2018).

Each chance event is worth what Master's critic expects after it, less what it expected of all that might have
come. That has a mean of zero however wrong the critic is.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import fsum
from operator import mul

from twobad.analysis.badugi.reviewer import Replayed
from twobad.analysis.badugi.worth import after_draw, mean
from twobad.analysis.skill import Fortune
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES, class_of
from twobad.bots.badugi.master3.judge import Row
from twobad.bots.badugi.master3.nodes import Spot
from twobad.bots.registry import versioned
from twobad.cards import UNKNOWN
from twobad.game import Record

_ALWAYS = array("d", [1.0] * CLASSES)


def against_masters(record: Record, seat: int, bots: Sequence[str | None]) -> Fortune | None:
    """For a finished deal for chips, in which today's Master had every other seat. `bots` are by seat."""
    others = [bot for other, bot in enumerate(bots) if other != seat]
    if others != [versioned("badugi/master")] * (len(record["stacks"]) - 1) or record.get("payouts"):
        return None
    deal = Replayed(record, seat, every_move=False)
    if not deal.game.over:
        return None
    result, lucky = (
        round(1000 * it / deal.end.blinds[1]) for it in (deal.game.payoffs()[seat], luck(deal, True))
    )
    return {"result": result, "luck": lucky}


def luck(deal: Replayed, against_master: bool = False) -> float:
    """In chips, for the seat of a finished deal.

    Against anyone, it counts the seat's own cards. Master's way of playing is known, so against it
    its cards and its mixing count too.
    """
    seat, end, decisions, line = deal.seat, deal.end, deal.turns, deal.line
    hands = [*[turn.view.hand for turn in decisions], end.hand]
    against_master &= not end.payouts  # then it played for prizes, and the critic is asked here about chips
    if not (decisions or against_master):
        return 0
    moves = enumerate(end.history[: len(line.steps)])
    numbers = [
        number
        for number, it in moves
        if (against_master or it.seat == seat) and it.action not in ("show", "muck")
    ]
    spots, total, made = line.spots(numbers, for_prizes=False), 0.0, 0
    dealt = spots[0].judge.dealt if spots else ()
    ranges, might = [dealt] * end.players, [dealt]  # `might` has what the seat's new cards might have been
    for number, spot in zip(numbers, spots, strict=True):
        if UNKNOWN in hands[made]:
            break
        (mover, _, action, amount), held = end.history[number], class_of(hands[made])
        if might:
            values = spot.usual.worth(seat)
            total += values[held] - mean(might.pop(), values)
        if mover == seat:
            might += [after_draw(spot, *decisions[made][1:3], against_master)] if action == "discard" else []
            made += 1
        else:
            total += _masters_move(spot, ranges, seat, held, spot.offering(action, amount)[1])
    if not (end.showdown_order and (might or against_master)) or end.folded[seat] or UNKNOWN in end.hand:
        return total
    (last,), held = line.spots([len(line.steps) - 1], for_prizes=False), class_of(end.hand)
    values = last.judge.showdown(last.facts, ranges if against_master else last.ranges, seat)
    total += sum([values[held] - mean(chances, values) for chances in might])
    if against_master and not (end.mucked[seat] and decisions[-1].chance(decisions[-1].move) < 1):
        total += end.stacks[seat] - end.rules.stacks[seat] - values[held]
    return total


def _masters_move(node: Spot, ranges: list[Row], seat: int, held: int, slot: int) -> float:
    """Its luck for the seat. Narrows the mover's entry in `ranges` by the very mix that Master plays."""
    mover, mixes = node.facts[at.SEAT], node.judge.mixes(node.usual.chances)
    values, shares = (
        [row[held] for row in node.usual.values(seat)],
        [mean(ranges[mover], mix) for mix in mixes],
    )
    left = array("d", map(mul, ranges[mover], mixes[slot]))
    if shares[slot]:
        ranges[mover] = node.judge.narrowed(left, _ALWAYS, slot * node.facts[at.DRAWING])
    return values[slot] - mean(shares, values) / fsum(shares)
