"""Master, version 2: it infers its opponents' hands from their play, and knows the house rules."""

from __future__ import annotations

from functools import lru_cache

from twobad.bigtwo import View
from twobad.bots.bigtwo.features.observation import masks_and_powers, moves_on_piles, position_of, rows_of
from twobad.bots.bigtwo.master2 import beliefs, features, stakes
from twobad.bots.bigtwo.master2.columns import EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.master2.stakes import score_unit
from twobad.bots.bigtwo.network import Network
from twobad.bots.bigtwo.planner import order_of

__all__ = ["INPUTS", "evaluate", "score_unit"]

INPUTS: tuple[int, ...] = STATE_SIZE, MOVE_SIZE, EVIDENCE_SIZE
_describe_house = lru_cache(maxsize=16)(stakes.describe_house)


def evaluate(network: Network, view: View) -> list[tuple[int, int]]:
    position, house = position_of(view), _describe_house(view.rules)
    traces, evidence = [0] * (4 * beliefs.TRACE_SIZE), [0] * (3 * EVIDENCE_SIZE)
    for seat, move, under in moves_on_piles(view):
        beliefs.trace(traces, seat, move.mask, move.power, under)
    beliefs.describe_evidence(evidence, position, traces, house)
    believed = [chance for row in rows_of(evidence, EVIDENCE_SIZE) for chance in network.belief(row)]
    sets, legal = masks_and_powers(view.sets()), masks_and_powers(view.legal_moves)
    breaches = [view.breaks_duty(move) for move in view.legal_moves]
    state, moves = [0] * STATE_SIZE, [0] * (MOVE_SIZE * len(view.legal_moves))
    features.observe(position, order_of(view.rules), house, believed, sets, legal, breaches, state, moves)
    return network.evaluate(state, rows_of(moves, MOVE_SIZE))
