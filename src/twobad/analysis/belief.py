"""What the other players probably hold, in either game."""

from __future__ import annotations

from typing import Any

from twobad.analysis.advice import seed_of
from twobad.analysis.games import analysis_of
from twobad.game import View
from twobad.records import game_of_view


def beliefs(view: View, seed: int | None = None) -> dict[int, dict[Any, float]]:
    """For each other seat, each unseen card's chance, or in Badugi each kind of hand's."""
    return analysis_of(game_of_view(view)).beliefs(view, seed_of(seed))
