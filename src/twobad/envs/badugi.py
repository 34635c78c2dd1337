"""Badugi for PettingZoo."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from twobad.badugi import Game, Move, View
from twobad.envs.base import CardEnv

FOLD, CALL, LEAST_RAISE, HALF_POT_RAISE, MOST_RAISE, SHOW, MUCK, DRAW = range(8)
PLAIN = {"fold": FOLD, "check": CALL, "call": CALL, "show": SHOW, "muck": MUCK}
PHASES = ("betting", "drawing", "showdown")
TABLE_SIZE, SEAT_SIZE = 5 * 52 + 9, 52 + 14


class BadugiEnv(CardEnv):
    """Action `DRAW + n` discards the cards whose places in the hand, highest first, are the bits of `n`.

    An observation is the hand's four cards and one's discards, 52 each in the order of `cards.DECK`; the
    phase, the round, the pot and the price. Then for each seat, from one's own round the table: its shown
    cards, position, stack and bet; whether it is folded, mucked, all-in or to act; its draws; its raises in
    each round. Chips are shares of all those at the table.
    """

    def __init__(
        self,
        stacks: Sequence[int] = (200, 200),
        blinds: Sequence[int] = (1, 2),
        betting: str = "limit",
        max_raises: int = 4,
        render_mode: str | None = None,
    ) -> None:
        self.rules = Game.deal(stacks, blinds, betting, max_raises, seed=0).rules
        players = len(self.rules.stacks)
        super().__init__("badugi_v0", players, TABLE_SIZE + players * SEAT_SIZE, DRAW + 16, render_mode)

    def deal(self, seed: int) -> Game:
        rules = self.rules
        return Game.deal(rules.stacks, rules.blinds, rules.betting, rules.max_raises, seed=seed)

    def moves(self, view: View) -> dict[int, Move]:
        moves = {}
        for move in view.legal_moves:
            if move.action in PLAIN:
                moves[PLAIN[move.action]] = move
            elif view.phase == "drawing":
                moves[DRAW + sum(1 << view.hand.index(card) for card in move.cards)] = move
            elif view.raise_range:
                least, most = view.raise_range
                moves[LEAST_RAISE if move.amount == least else MOST_RAISE] = move
                if view.half_pot_raise and least < view.half_pot_raise < most:
                    moves[HALF_POT_RAISE] = Move(move.action, view.half_pot_raise)
        return moves

    def features(self, view: View) -> Any:
        chips, cards = sum(self.rules.stacks), np.zeros((5, 52))
        cards[range(4), [card.index for card in view.hand]] = 1
        cards[4, [card.index for card in view.discards]] = 1
        stage = [view.phase == phase for phase in PHASES] + [view.round == round for round in range(4)]
        seats = np.zeros((view.players, SEAT_SIZE))
        for seat, row in enumerate(seats):
            row[[card.index for card in view.shown[seat] or ()]] = 1
            row[52:55] = seat / (view.players - 1), view.stacks[seat] / chips, view.bets[seat] / chips
            row[55:59] = view.folded[seat], view.mucked[seat], view.all_in[seat], seat == view.turn
            row[59 : 59 + len(view.draws[seat])] = [(1 + drawn) / 5 for drawn in view.draws[seat]]
        for event in view.history:
            if event.action in ("bet", "raise"):
                seats[event.seat, 62 + event.round] = min(seats[event.seat, 62 + event.round] + 0.25, 1)
        table = [*stage, view.pot / chips, view.to_call / chips]
        own_first = np.roll(seats, -(view.seat or 0), 0)
        return np.concatenate([cards.ravel(), table, own_first.ravel()]).astype(np.float32)


def env(
    stacks: Sequence[int] = (200, 200),
    blinds: Sequence[int] = (1, 2),
    betting: str = "limit",
    max_raises: int = 4,
    render_mode: str | None = None,
) -> Any:
    return OrderEnforcingWrapper(BadugiEnv(stacks, blinds, betting, max_raises, render_mode))
