"""Hands a record to the engine that wrote it."""

from __future__ import annotations

from twobad.game import Engine, Game, Record, game_of

GAMES = ("bigtwo", "badugi")


def engine_of(game: str) -> Engine:
    """Imported when first needed, so that `import twobad` stays quick."""
    if game == "bigtwo":
        from twobad import bigtwo

        return bigtwo
    from twobad import badugi

    return badugi


def replay(record: Record, moves: int | None = None) -> Game:
    """The game that `record()` described: whole, or as it stood after its first `moves` moves.

    `bigtwo.replay` and `badugi.replay` take one game's records, and are typed as that game.
    """
    return engine_of(game_of(record, GAMES)).replay(record, moves)
