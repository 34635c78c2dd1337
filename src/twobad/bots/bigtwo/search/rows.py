"""Writes a position as a game's row."""

from __future__ import annotations

from twobad.bigtwo import View
from twobad.bots.bigtwo.features.describing import MEMORY_SIZE, remember
from twobad.bots.bigtwo.features.observation import moves_on_piles
from twobad.bots.bigtwo.master2.beliefs import TRACE_SIZE, trace
from twobad.bots.bigtwo.search import layout as at


def public_row(view: View) -> list[int]:
    """All but the hands, the opening card and who broke a duty, which a spectator does not know."""
    row, out = [0] * at.GAME_SIZE, view.gone_out()
    memory, traces, gone = [0] * (4 * MEMORY_SIZE), [0] * (4 * TRACE_SIZE), view.rules.ranking.mask(view.gone)
    for seat, move, under in moves_on_piles(view):
        remember(memory, seat, move.mask, move.power, under)
        trace(traces, seat, move.mask, move.power, under)
        gone |= move.mask
    row[at.MEMORY :] = memory + traces
    row[at.TURN], row[at.GONE], row[at.BREAKER] = -1 if view.turn is None else view.turn, gone, -1
    row[at.PILE], row[at.PILE_POWER] = (view.pile.mask, view.pile.power) if view.pile else (0, -1)
    row[at.PILE_SEAT], row[at.PASSED] = view.pile_seat or 0, sum([1 << seat for seat in view.passed])
    row[at.WINNER] = view.winner if view.winner is not None else out[0] if out else -1
    for place, seat in enumerate(out):
        row[at.OUT] |= 1 << seat
        row[at.PLACES + seat] = place
    return row
