"""Turns a view into the features that Master's network reads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from twobad.bigtwo import Move, View
from twobad.bots.bigtwo.features import describing
from twobad.bots.bigtwo.features.columns import MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.features.describing import MEMORY_SIZE, Position
from twobad.bots.bigtwo.planner import order_of, seat_to_act, unseen_by

_describe_rules = lru_cache(maxsize=16)(describing.describe_rules)


def position_of(view: View) -> Position:
    memory, pile = [0] * (4 * MEMORY_SIZE), view.pile
    for seat, move, under in moves_on_piles(view):
        describing.remember(memory, seat, move.mask, move.power, under)
    return Position(
        seat=seat_to_act(view),
        hand=view.rules.ranking.mask(view.hand),
        unseen=unseen_by(view),
        pile=pile.mask if pile else 0,
        pile_power=pile.power if pile else -1,
        pile_seat=view.pile_seat or 0,
        passed=sum([1 << seat for seat in view.passed]),
        counts=view.counts,
        memory=memory,
        table=_describe_rules(view.rules),
    )


def moves_on_piles(view: View) -> Iterator[tuple[int, Move, int]]:
    """Each move of the history: its seat, itself, and the power of the pile under it, or -1 on a lead."""
    pile = -1
    for (seat, move), leads in zip(view.history, view.leads(), strict=True):
        yield seat, move, -1 if leads else pile
        if move.size:
            pile = move.power


def masks_and_powers(moves: Sequence[Move]) -> tuple[list[int], list[int]]:
    return [move.mask for move in moves], [move.power for move in moves]


def rows_of(numbers: list[int], size: int) -> list[list[int]]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def observe(view: View) -> tuple[list[int], list[list[int]]]:
    """The features of the position, and those of each legal move."""
    sets, legal = masks_and_powers(view.sets()), masks_and_powers(view.legal_moves)
    state, moves = [0] * STATE_SIZE, [0] * (MOVE_SIZE * len(view.legal_moves))
    describing.observe(position_of(view), order_of(view.rules), sets, legal, state, moves, MOVE_SIZE)
    return state, rows_of(moves, MOVE_SIZE)
