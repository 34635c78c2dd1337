"""Registers each game with OpenSpiel, and loads it by our name."""

from __future__ import annotations

from typing import Any

import pyspiel

from twobad.arena.games import settings_for, table_for
from twobad.openspiel import badugi, base, bigtwo

TABLES: dict[str, type[base.Table]] = {"bigtwo": bigtwo.Table, "badugi": badugi.Table}

for _kind in TABLES.values():
    base.register(_kind)


def load(game: str, **settings: Any) -> Any:
    """`pyspiel.load_game`, for the settings of the game's `match`. So `rules` may be a dict or a `Rules`."""
    parameters, dealt = settings_for(game, settings), table_for(game, settings).deal(0)
    if not isinstance(parameters.get("rules", ""), str):
        parameters = TABLES[game].parameters_for(dealt.view(None))
    return pyspiel.load_game(f"twobad_{game}", parameters)
