"""A sound, simple player."""

from __future__ import annotations

from twobad.bigtwo import PASS, Move, View
from twobad.bigtwo.sets import BOMBS, FOUR, KIND_SHIFT, places
from twobad.bots.bigtwo.planner import seat_to_act

TWOS = 15 << 48
LATE = 4  # cards in its own hand, from which it holds nothing back
DANGER = 2  # the same, in an opponent's hand


class Normal:
    """Plays the smallest set that wins, and passes sooner than spend a 2 or a bomb early."""

    def __init__(self, seed: int) -> None:
        pass

    def act(self, view: View) -> Move:
        seat = seat_to_act(view)
        plays = [move for move in view.legal_moves if move is not PASS]
        if not plays:
            return PASS
        if plays[-1].size == len(view.hand):
            return plays[-1]
        nearest = min(count for other, count in enumerate(view.counts) if other != seat)
        if len(view.hand) > LATE and nearest > DANGER:
            saved = _saved(view)
            cheap = [move for move in plays if not move.mask & saved]
            if not cheap and PASS in view.legal_moves:
                return PASS
            plays = cheap or plays
        if view.pile:
            return plays[0]
        if nearest == 1 and plays[-1].size == 1:
            return plays[-1]
        # It leads its lowest card in the largest set that holds it; never alone, if that could end the deal.
        return min(plays, key=lambda move: (move.size == nearest == 1, places(move.mask)[0], -move.size))


def _saved(view: View) -> int:
    """The 2s and the cards of bombs. The fifth card of a four is free."""
    saved = TWOS
    for move in view.sets():
        if move.power >> KIND_SHIFT == FOUR:
            saved |= 15 << (places(move.mask)[2] & ~3)
        elif move.power >= BOMBS:
            saved |= move.mask
    return saved
