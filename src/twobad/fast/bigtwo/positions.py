"""Writes the engine's games into a batch's rows."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from twobad.bigtwo import Game, View, replay
from twobad.bots.bigtwo.features.describing import MEMORY_SIZE, remember
from twobad.bots.bigtwo.features.observation import moves_on_piles
from twobad.bots.bigtwo.master2.beliefs import TRACE_SIZE, trace
from twobad.fast.batch import Numbers
from twobad.fast.bigtwo import layout as at
from twobad.game import BadInput

MOST_CARDS = 18  # a larger hand would overrun the kernels' list of sets


def fill(rows: Numbers, games: Sequence[Game]) -> None:
    """Leaves each row's generator, table and greedy seats, and does not count its legal moves."""
    kept = rows[:, at.RANDOM : at.OPTIONS].copy()
    public: dict[View, Numbers] = {}  # the samples of one position share it
    for number, (row, game) in enumerate(zip(rows, games, strict=True)):
        view, mask = game.view(None), game.rules.ranking.mask
        hands = [mask(game.view(seat).hand) for seat in range(game.players)]
        if tuple([hand.bit_count() for hand in hands]) != view.counts:
            raise BadInput(f"Game {number} has unknown cards: `twobad.sample` of a view fills them in")
        if max(view.counts) > MOST_CARDS:
            raise BadInput(f"A batch holds hands of up to {MOST_CARDS} cards, unlike game {number}")
        known = public.get(view)
        row[:] = public.setdefault(view, _public_row(view)) if known is None else known
        row[at.HANDS : at.HANDS + game.players] = hands
        if game.over:
            row[at.PAYOFFS : at.PAYOFFS + game.players] = game.payoffs()
        elif not view.history:
            row[at.OPENING] = mask(filter(None, [game.view(game.turn).opening]))
        elif game.rules.pay_for_all and 1 in view.counts and len(view.history) > view.given:
            seat, move = view.history[-1]
            if replay(game.record(), len(view.history) - 1).view(seat).breaks_duty(move):
                row[at.BREAKER] = seat
    rows[:, at.RANDOM : at.OPTIONS] = kept


def _public_row(view: View) -> Numbers:
    row, out = np.zeros(at.GAME_SIZE, np.int64), view.gone_out()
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
