"""Hands a record to the engine that wrote it."""

from __future__ import annotations

from importlib import import_module

from twobad.game import Game, Record, game_of

GAMES = ("bigtwo", "badugi")


def replay(record: Record, moves: int | None = None) -> Game:
    """The game that `record()` described: whole, or as it stood after its first `moves` moves.

    `bigtwo.replay` and `badugi.replay` take one game's records, and are typed as that game.
    """
    game: Game = import_module(f"twobad.{game_of(record, GAMES)}").replay(record, moves)
    return game
