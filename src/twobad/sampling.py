"""Hands a view to the engine that made it."""

from __future__ import annotations

from importlib import import_module

from twobad.game import Game, View
from twobad.records import GAMES


def game_of_view(view: View) -> str:
    for game in GAMES:
        if isinstance(view, import_module(f"twobad.{game}").View):
            return game
    raise ValueError(f"A view comes from a game's view() or position(), and this is a {type(view).__name__}")


def sample(view: View, seed: int | None = None) -> Game:
    """A whole game in which `game.view(view.seat) == view`. All deals that fit the view are equally likely.

    `bigtwo.sample` and `badugi.sample` take one game's views, and are typed as that game.
    """
    game: Game = import_module(f"twobad.{game_of_view(view)}").sample(view, seed)
    return game
