"""How much of a seat's result in a deal was luck, by AIVAT (Burch et al. 2018).

Each chance event is worth what Master's critic expects after it, less what it expected of all that might have
come. That has a mean of zero however wrong the critic is.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from math import fsum
from operator import mul

from twobad.analysis.badugi.reviewer import Turn
from twobad.analysis.badugi.worth import after_draw, mean, worth
from twobad.badugi import View
from twobad.bots.badugi.master3 import Master
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES, class_of
from twobad.bots.badugi.master3.judge import Row
from twobad.bots.badugi.master3.nodes import Node, child
from twobad.cards import UNKNOWN

_ALWAYS = array("d", [1.0] * CLASSES)


def luck(end: View, decisions: Sequence[Turn], against_master: bool = False) -> float:
    """In chips, from the seat's view of the finished deal and its decisions.

    Against anyone, it counts the seat's own cards. Master's way of playing is known, so against it
    its cards and its mixing count too.
    """
    if end.seat is None or not (decisions or against_master):
        return 0
    seat, hands = end.seat, [*[turn.view.hand for turn in decisions], end.hand]
    node, total, made = Master().node(end._replace(rules=end.rules._replace(payouts=())), 0), 0.0, 0
    against_master &= not end.payouts  # then it played for prizes, and the critic is asked here about chips
    ranges, might = (
        list(node.ranges),
        list[Row]([node.judge.dealt]),
    )  # what the seat's new cards might have been
    for mover, _, action, amount in end.history:
        if node.is_over or node.game.chips.folded[seat] or UNKNOWN in hands[made]:
            break
        held = class_of(hands[made])
        if might and (against_master or mover == seat):
            values = worth(node, seat)
            total += values[held] - mean(might.pop(), values)
        if mover == seat:
            might += [after_draw(node, *decisions[made][1:3], against_master)] if action == "discard" else []
            made += 1
        elif against_master:
            total += _masters_move(node, ranges, seat, held, node.offering(action, amount)[1])
        node = child(node, action, amount)
    if not end.showdown_order or end.folded[seat] or UNKNOWN in end.hand:
        return total
    values, held = (
        node.judge.showdown(node.facts, ranges if against_master else node.ranges, seat),
        class_of(end.hand),
    )
    total += sum([values[held] - mean(chances, values) for chances in might])
    gave_up = end.mucked[seat] and decisions[-1].chance(decisions[-1].move) < 1
    return total + (end.stacks[seat] - end.rules.stacks[seat] - values[held]) * (
        against_master and not gave_up
    )


def _masters_move(node: Node, ranges: list[Row], seat: int, held: int, slot: int) -> float:
    """Its luck for the seat. Narrows the mover's entry in `ranges` by the very mix that Master plays."""
    mover, mixes = node.facts[at.SEAT], list(zip(*map(node.usual.mix, range(CLASSES)), strict=True))
    values, shares = (
        [row[held] for row in node.usual.values(seat)],
        [mean(ranges[mover], mix) for mix in mixes],
    )
    left = array("d", map(mul, ranges[mover], mixes[slot]))
    if shares[slot]:
        ranges[mover] = node.judge.narrowed(left, _ALWAYS, slot * node.facts[at.DRAWING])
    return values[slot] - mean(shares, values) / fsum(shares)
