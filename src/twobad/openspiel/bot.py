"""Lets one of OpenSpiel's bots play from a view."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pyspiel

from twobad import sample
from twobad.game import BadInput, View
from twobad.openspiel.base import State, state_of
from twobad.openspiel.games import TABLES
from twobad.records import game_of_view


def state_for(view: View, seed: int | None = None) -> State:
    """An OpenSpiel state that fits a seat's view, with the unseen cards at random."""
    name = game_of_view(view)
    return state_of(
        pyspiel.load_game(f"twobad_{name}", TABLES[name].parameters_for(view)), sample(view, seed)
    )


class Bot:
    """`make(game, seat)` gives the OpenSpiel bot, anew for each move.

    Its state is a sample of the view, so even a bot that looks at every hand learns nothing hidden.
    """

    def __init__(self, make: Callable[[Any, int], Any], seed: int = 0) -> None:
        self._make, self._seed = make, seed

    def act(self, view: View) -> Any:
        if view.seat is None or not view.legal_moves:
            raise BadInput("A bot needs the view of the seat whose turn it is")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        state = state_for(view, self._seed << 16 | len(view.history))
        game = state.get_game()
        action = self._make(game, view.seat).step(state)
        if (move := game.table.move(view, action)) is None:
            raise BadInput(f"The OpenSpiel bot chose the action {action}, which is not legal")
        return move
