"""The coach's estimate of a match, which rests on the moves made and not on who won."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from twobad.arena.duplicate import Played


def luck_free(games: Sequence[Played], study: Any) -> float:
    """What the next seat's decisions cost it, less what the first bot's cost, in the units of `study`."""
    lead = 0
    for game, _, places in games:
        record = game.record()
        lead += study(record, places.index(1))["cost"] - study(record, places.index(0))["cost"]
    return lead / len(games)
