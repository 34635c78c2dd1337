"""A player that plans its hand and counts cards."""

from __future__ import annotations

from twobad.bigtwo import PASS, Move, View
from twobad.bots.bigtwo.reading import Reading, seat_to_act

W = dict(lead=50, pas=0, danger=40, shed=0, low=0, hot=10, weak=0, dl=60, near=10, blk=100, cards=4)
OUT = 10_000


class Expert:
    """Leaves itself the cheapest plan, allowing for the lead and for who is about to go out."""

    def __init__(self, seed: int) -> None:
        pass

    def act(self, view: View) -> Move:
        seat_to_act(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        reading = Reading(view)
        return max(view.legal_moves, key=lambda move: worth(view, reading, move))


def worth(view: View, reading: Reading, move: Move) -> int:
    """How good the hand is after this move, in the units of a plan's cost."""
    left = reading.hand ^ move.mask
    if not left:
        return 2 * OUT
    cost, sets = reading.split(left)
    if move is PASS:
        return -cost + W["pas"]
    risk, nearest = reading.risk(move), min(reading.others)
    beatable = len([size for size, later in sets if later])
    if risk == 0 and beatable <= 1:
        return OUT + move.size
    hold = max(0, 48 - risk)
    value = -cost + hold * (W["lead"] + (W["hot"] if beatable <= 2 else 0)) // 48
    if view.pile is None:
        value += W["low"] * risk // 64 + W["shed"] * move.size
        if any(size == move.size and later < min(risk, 24) for size, later in sets):
            value += W["weak"]
        if move.size in reading.others:
            value -= (W["blk"] if move.size == 1 else W["dl"]) * risk // 64
    elif nearest == 1 and move.size == 1:
        value += W["blk"] * (64 - risk) // 64
    if nearest <= 3:
        value += (W["danger"] + W["cards"] * move.size) * (4 - nearest) // 3
    elif nearest <= 6:
        value += W["near"]
    return value
