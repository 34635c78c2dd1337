"""Finds a game's analysis by the game's name."""

from __future__ import annotations

from typing import Any

from twobad import badugi, bigtwo
from twobad.analysis.protocol import GameAnalysis


def _bigtwo() -> GameAnalysis[bigtwo.View, bigtwo.Move]:
    import twobad.analysis.bigtwo as module

    return module


def _badugi() -> GameAnalysis[badugi.View, badugi.Move]:
    import twobad.analysis.badugi as module

    return module


def analysis_of(game: str) -> GameAnalysis[Any, Any]:
    """Imported when first needed, since each brings its Master."""
    return _bigtwo() if game == "bigtwo" else _badugi()
