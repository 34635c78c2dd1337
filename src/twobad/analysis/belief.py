"""What the other players probably hold, in either game."""

from __future__ import annotations

from typing import Any

from twobad.analysis.advice import seed_of
from twobad.analysis.games import analysis_of
from twobad.analysis.protocol import ReadsHands
from twobad.game import BadInput, View
from twobad.records import game_of_view


def beliefs(view: View, seed: int | None = None) -> dict[int, dict[Any, float]]:
    """For each other seat, from this view alone. In Big Two: each unseen card's chance of being there."""
    game = analysis_of(name := game_of_view(view))
    if not isinstance(game, ReadsHands):
        raise BadInput(f"There are no beliefs for {name}")
    return game.beliefs(view, seed_of(seed))
