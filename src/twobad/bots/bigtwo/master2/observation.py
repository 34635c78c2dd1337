"""Turns a view into the features that version 2's networks read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from twobad.bigtwo import View
from twobad.bots.bigtwo.master1.observation import masks_and_powers, moves_on_piles, position_of, rows_of
from twobad.bots.bigtwo.master2 import features, reads, stakes
from twobad.bots.bigtwo.master2.columns import EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.planner import order_of

_describe_home = lru_cache(maxsize=16)(stakes.describe_home)


def observe(view: View, read: Callable[[Sequence[int]], list[int]]) -> tuple[list[int], list[list[int]]]:
    """The features of the position and of each legal move. `read` judges one opponent's evidence."""
    position, home = position_of(view), _describe_home(view.rules)
    traces, evidence = [0] * (4 * reads.TRACE_SIZE), [0] * (3 * EVIDENCE_SIZE)
    for seat, move, under in moves_on_piles(view):
        reads.trace(traces, seat, move.mask, move.power, under)
    reads.describe_evidence(evidence, position, traces, home)
    guesses = [guess for row in rows_of(evidence, EVIDENCE_SIZE) for guess in read(row)]
    sets, legal = masks_and_powers(view.sets()), masks_and_powers(view.legal_moves)
    breaches = [view.breaks_duty(move) for move in view.legal_moves]
    state, moves = [0] * STATE_SIZE, [0] * (MOVE_SIZE * len(view.legal_moves))
    features.observe(position, order_of(view.rules), home, guesses, sets, legal, breaches, state, moves)
    return state, rows_of(moves, MOVE_SIZE)
