"""Each game's table, by the game's name."""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature
from typing import Any

from twobad.arena import badugi, bigtwo
from twobad.arena.duplicate import Table
from twobad.game import BadInput

_TABLES: dict[str, Callable[..., Table]] = {"bigtwo": bigtwo.table, "badugi": badugi.table}


def settings_for(game: str, given: dict[str, Any]) -> dict[str, Any]:
    """Every setting of a game's table: those given, and the defaults of the rest."""
    if game not in _TABLES:
        raise BadInput(f"The game is {' or '.join(_TABLES)}, not {game!r:.40}")
    defaults = {name: setting.default for name, setting in signature(_TABLES[game]).parameters.items()}
    for name in given.keys() - defaults.keys():
        raise BadInput(f"A {game} table has no setting {name!r:.40}: it has {', '.join(defaults)}")
    return defaults | given


def table_for(game: str, given: dict[str, Any]) -> Table:
    settings = settings_for(game, given)
    return _TABLES[game](**settings)
