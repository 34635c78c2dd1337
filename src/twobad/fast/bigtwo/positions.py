"""Writes the engine's games into a batch's rows."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from twobad.bigtwo import Game, View, replay
from twobad.bots.bigtwo.search import layout as at
from twobad.bots.bigtwo.search.layout import MOST_CARDS
from twobad.bots.bigtwo.search.rows import public_row
from twobad.fast.batch import Numbers
from twobad.game import BadInput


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
        row[:] = public.setdefault(view, np.array(public_row(view))) if known is None else known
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
