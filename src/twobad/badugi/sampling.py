"""Deals that might have been, for judging a move without seeing the others' cards."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.badugi.drawing import Cards
from twobad.badugi.game import Game
from twobad.cards import Card


def suppose(game: Game, hands: Sequence[Cards], stub: Sequence[Card]) -> Game:
    """A copy that goes on from here with these hands, highest first, and this stub. It has no true record."""
    twin = game.copy()
    dealer = twin._dealer
    dealer.hands, dealer.stub, dealer.muck, dealer.orders = list(hands), list(stub), [], None
    dealer.reshuffles = 0
    return twin
