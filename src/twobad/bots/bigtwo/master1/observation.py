"""Turns a view into the features that Master's network reads."""

from __future__ import annotations

from functools import lru_cache

from twobad.bigtwo import View
from twobad.bots.bigtwo.master1 import features
from twobad.bots.bigtwo.master1.columns import MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.master1.features import MEMORY_SIZE, Position
from twobad.bots.bigtwo.planner import order_of, seat_to_act, unseen_by

_describe_rules = lru_cache(maxsize=16)(features.describe_rules)


def _memory(view: View) -> list[int]:
    memory = [0] * (4 * MEMORY_SIZE)
    pile, pile_seat = -1, -1
    for seat, move in view.history:
        # The turn returns to whoever played the pile only when they lead.
        features.remember(memory, seat, move.mask, move.power, -1 if seat == pile_seat else pile)
        if move.size:
            pile, pile_seat = move.power, seat
    return memory


def observe(view: View) -> tuple[list[int], list[list[int]]]:
    """The features of the position, and those of each legal move."""
    hand, pile = view.rules.ranking.mask(view.hand), view.pile
    position = Position(
        seat=seat_to_act(view),
        hand=hand,
        unseen=unseen_by(view),
        pile=pile.mask if pile else 0,
        pile_power=pile.power if pile else -1,
        pile_seat=view.pile_seat or 0,
        passed=sum([1 << seat for seat in view.passed]),
        counts=view.counts,
        memory=_memory(view),
        table=_describe_rules(view.rules),
    )
    sets, legal = [
        ([move.mask for move in moves], [move.power for move in moves])
        for moves in (view.sets(), view.legal_moves)
    ]
    state, moves = [0] * STATE_SIZE, [0] * (MOVE_SIZE * len(view.legal_moves))
    features.observe(position, order_of(view.rules), sets, legal, state, moves, MOVE_SIZE)
    return state, [moves[start : start + MOVE_SIZE] for start in range(0, len(moves), MOVE_SIZE)]
