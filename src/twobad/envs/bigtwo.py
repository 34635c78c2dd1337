"""Big Two for PettingZoo."""

from __future__ import annotations

from typing import Any

import numpy as np
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from twobad.bigtwo import PASS, Game, Move, Rules, View
from twobad.bigtwo.rules import RulesLike
from twobad.bigtwo.sets import places
from twobad.envs.base import CardEnv

SEAT_SIZE, MOST_CARDS = 52 + 3, 18


class BigTwoEnv(CardEnv):
    """Action `n` plays `actions[n]`: the pass, and then every set in the deck, rising.

    An observation is the hand and the pile, 52 cards each from the lowest; then for each seat, from one's
    own round the table, its played cards, its count over 18, and whether it passed or played the pile.
    """

    def __init__(
        self, rules: RulesLike = "classic", players: int = 4, render_mode: str | None = None
    ) -> None:
        self.rules, self.players = Rules.of(rules), players
        self.rules.check_players(players)
        self.actions = (PASS, *self.rules.ranking.sets_in((1 << 52) - 1))
        self._numbers = {move: number for number, move in enumerate(self.actions)}
        super().__init__("bigtwo_v0", players, 2 * 52 + players * SEAT_SIZE, len(self.actions), render_mode)

    def deal(self, seed: int) -> Game:
        return Game.deal(self.rules, self.players, seed)

    def moves(self, view: View) -> dict[int, Move]:
        return {self._numbers[move]: move for move in view.legal_moves}

    def features(self, view: View) -> Any:
        cards, seats = np.zeros((2, 52), np.float32), np.zeros((self.players, SEAT_SIZE), np.float32)
        cards[0, places(self.rules.ranking.mask(view.hand))] = 1
        cards[1, places(view.pile.mask if view.pile else 0)] = 1
        for seat, move in view.history:
            seats[seat, places(move.mask)] = 1
        for seat, count in enumerate(view.counts):
            seats[seat, 52:] = count / MOST_CARDS, seat in view.passed, seat == view.pile_seat
        return np.concatenate([cards.ravel(), np.roll(seats, -(view.seat or 0), 0).ravel()])


def env(rules: RulesLike = "classic", players: int = 4, render_mode: str | None = None) -> Any:
    return OrderEnforcingWrapper(BigTwoEnv(rules, players, render_mode))
