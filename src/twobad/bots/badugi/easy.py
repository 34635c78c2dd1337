"""A loose and passive player: sees most draws, chases, and bets only what it has made."""

from __future__ import annotations

from twobad.badugi import Move, View
from twobad.bots.badugi.holding import EIGHT, JACK, NINE, SEVEN, TEN, Holding
from twobad.bots.badugi.player import Player, give_up, push, stay, wagers


class Easy(Player):
    def bet(self, view: View, holding: Holding) -> Move:
        if holding.size == 4:
            raises = wagers(view)
            bold = holding.up_to(4, SEVEN) if raises else holding.up_to(4, JACK)
            return push(view, 50) if bold and raises < 2 else stay(view)
        if view.round == 3:
            return stay(view) if holding.up_to(3, NINE) else give_up(view)
        hopeful = holding.size == 3 or holding.up_to(2, EIGHT) or (view.round == 0 and not wagers(view))
        return stay(view) if hopeful else give_up(view)

    def draw(self, view: View, holding: Holding) -> Move:
        if holding.size == 4 or view.round == 3:
            return holding.keeping(holding.size)
        return holding.keeping(next((count for count in (3, 2) if holding.up_to(count, TEN)), 1))
