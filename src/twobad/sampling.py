"""Whole games that fit a view of either game."""

from __future__ import annotations

import os

from twobad.cards import read_seed
from twobad.game import Game, View
from twobad.records import engine_of, game_of_view


def sample(view: View, seed: int | None = None, *, likely: bool = False) -> Game:
    """A whole game in which `game.view(view.seat) == view`. All deals that fit the view are equally likely.

    With `likely`, a deal comes more often the better it explains the others' moves, if they play like Master.
    `bigtwo.sample` and `badugi.sample` take one game's views, and are typed as that game.
    """
    game, seed = game_of_view(view), int.from_bytes(os.urandom(32)) if seed is None else read_seed(seed)
    if not likely:
        return engine_of(game).sample(view, seed)
    from twobad.analysis.games import analysis_of  # it brings the bots

    return analysis_of(game).likely_game(view, seed)
