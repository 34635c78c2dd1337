"""Estimates a match's result from Master's opinion of the moves, and not from who won."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.analysis.games import analysis_of
from twobad.arena.duplicate import Played


def luck_free(games: Sequence[Played], name: str) -> float:
    """What an opponent's decisions lost, less what the first bot's lost, in the units of `study`."""
    study, lead = analysis_of(name).study, 0
    for game, _, places in games:
        record = game.record()
        lead += study(record, places.index(1))["cost"] - study(record, places.index(0))["cost"]
    return lead / len(games)
