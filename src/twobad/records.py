"""Hands a record or a view to the engine that made it."""

from __future__ import annotations

from twobad.game import BadInput, Engine, Game, Record, View, game_of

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


def game_of_view(view: View) -> str:
    for game in GAMES:
        if isinstance(view, engine_of(game).View):
            return game
    raise BadInput(f"A view comes from a game's view() or position(), and this is a {type(view).__name__}")
