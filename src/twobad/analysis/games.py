"""Finds a game's analysis by the game's name."""

from __future__ import annotations

from typing import Any

from twobad.analysis.protocol import GameAnalysis


def analysis_of(game: str) -> GameAnalysis[Any, Any]:
    """Imported when first needed, since each brings its Master."""
    if game == "bigtwo":
        from twobad.analysis import bigtwo

        return bigtwo
    from twobad.analysis import badugi

    return badugi
