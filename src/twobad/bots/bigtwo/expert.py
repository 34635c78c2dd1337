"""A player that plans its hand and counts cards."""

from __future__ import annotations

from twobad.bigtwo import PASS, Move, View
from twobad.bots.bigtwo.planner import Planner, seat_to_act

# Worths, in the units of a plan's cost: a set that is sure to be beaten costs about 70.
OUT = 10_000
CARD = 10  # for each card shed
LEAD, LAST_LEAD = 10, 40  # for a set that will hold; and where at most two beatable sets remain
SPLIT = 15  # against a weak play that leaves as many sets to play as before
RETAKE = 12  # for leading a size in which a strong set can win the lead back
BLOCK, POINT = 90, 28  # with an opponent on one card: for playing at all, and for each point saved
FEED_SINGLE, FEED_SET = 105, 35  # against a weak set of just the size that an opponent has left

STRONG, MAY_HOLD = 30, 48  # risks
ALARM = 7  # an opponent with fewer cards than this is a growing threat


class Expert:
    """Leaves itself the cheapest plan, allowing for the lead and for who is about to go out."""

    def __init__(self, seed: int) -> None:
        pass

    def act(self, view: View) -> Move:
        seat_to_act(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        planner = Planner(view)
        sets = len(planner.split(planner.hand)[1])
        return max(view.legal_moves, key=lambda move: _worth(view, planner, sets, move))


def _worth(view: View, planner: Planner, sets: int, move: Move) -> int:
    """How well off the move leaves a hand whose plan now has this many sets."""
    if move.mask == planner.hand:
        return 2 * OUT
    cost, plan = planner.split(planner.hand ^ move.mask)
    if move is PASS:
        return -cost
    risk, beatable = planner.risk(move), len([later for _, later in plan if later])
    if risk == 0 and beatable <= 1:
        return OUT + move.size
    worth = CARD * move.size - cost + _threat_worth(view, planner, move, risk)
    if risk > STRONG and len(plan) >= sets:
        worth -= SPLIT
    if view.pile is None and risk > STRONG and any(size == move.size and r < STRONG for size, r in plan):
        worth += RETAKE
    holding = max(MAY_HOLD - _risk_after_passes(view, risk), 0)
    return worth + holding * (LAST_LEAD if beatable <= 2 else LEAD) // MAY_HOLD


def _risk_after_passes(view: View, risk: int) -> int:
    """Whoever passed on a lower pile in this trick is unlikely to beat a higher one."""
    passed = {seat for seat, earlier in view.trick if earlier is PASS and seat != view.seat}
    opponents = len(view.counts) - 1
    return risk * (2 * opponents - len(passed)) // (2 * opponents)


def _threat_worth(view: View, planner: Planner, move: Move, risk: int) -> int:
    """As an opponent nears the end, stop it, and shed the points that it would collect."""
    held, penalty = len(view.hand), view.rules.penalty
    saved = min(penalty(held) - penalty(held - move.size), move.size + 4)
    worth = (BLOCK + POINT * saved) * max(ALARM - min(planner.others), 0) // (ALARM - 1)
    if move.size in planner.others:
        worth -= (FEED_SINGLE if move.size == 1 else FEED_SET) * risk // 64
    return worth
