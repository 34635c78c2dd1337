"""Finds a past game by its id, or in a file."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from twobad import replay
from twobad.analysis import histories
from twobad.analysis.histories.files import json_in, require_size
from twobad.app.tracker import Export, past_game
from twobad.cli import hand_store
from twobad.game import BadInput, Refusal
from twobad.table.protocol.codec import read


def find(source: str, number: int | None, database: str | None) -> dict[str, Any]:
    """A game with at least its `record`. `number` counts a file's games from 1."""
    if not os.path.isfile(source):
        name = source.encode(errors="replace").decode()
        if game := hand_store.find_game(name) or _on_server(name, database):
            return dict(game)
        raise BadInput(f"There is no file, imported hand or game of an account named {source!r:.80}")
    games = _in_file(Path(source))
    if not games:
        raise BadInput(f"{source} has no game that can be read")
    if (number or 1) > len(games) or (number is None and len(games) > 1):
        raise BadInput(f"{source} has {len(games):,} games: choose one with --number")
    return games[(number or 1) - 1]


def checked(game: dict[str, Any], seat: int | None) -> Export:
    """Seen from `seat`, or else from its own, or else from the first whose cards it shows."""
    record = game["record"]
    ended = replay(record)
    if seat is None:
        known = [place for place, hand in enumerate(record["hands"]) if "??" not in hand]
        seat = game.get("seat", known[0] if known else 0)
    ended.view(seat)
    names = game.get("names") or game.get("bots") or [""] * ended.players
    origin = game.get("imported")
    found = read(Export, {"record": record, "seat": seat, "names": names, "imported": origin})
    if len(found.names or ()) != ended.players or (
        origin and len(origin.get("net") or names) != ended.players
    ):
        raise BadInput(f"The game does not have a name and a result for each of its {ended.players} seats")
    return found


def _in_file(path: Path) -> list[dict[str, Any]]:
    """A record, a shared game, a backup, the arena's saved games or hand histories."""
    require_size(path.stat().st_size)
    text = json_in(data := path.read_bytes())
    if text is None:
        return [dict(past_game(hand)) for hand in histories.read(data)["hands"]]
    try:
        values = [json.loads(text)]
    except (ValueError, RecursionError):
        values = [
            _line(path, line, number) for number, line in enumerate(text.split("\n"), 1) if line.strip()
        ]
    return [game for value in values for game in _games_in(value)]


def _line(path: Path, line: str, number: int) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        raise BadInput(f"{path} is neither JSON nor JSON Lines: line {number} cannot be read") from None


def _games_in(value: Any) -> list[dict[str, Any]]:
    if isinstance(value, dict):
        value = value.get("games") or value.get("shared") or value
    listed = [it for it in (value if isinstance(value, list) else [value]) if isinstance(it, dict)]
    return [{"record": it} if "moves" in it else it for it in listed if "moves" in it or it.get("record")]


def _on_server(name: str, database: str | None) -> dict[str, Any] | None:
    from sqlalchemy import select

    from twobad.server.db.database import existing_database, open_database
    from twobad.server.db.schema import games

    try:
        existing_database(database)
    except Refusal:
        if database:
            raise
        return None
    engine = open_database(database)
    with engine.connect() as connection:
        data = connection.scalar(select(games.c.data).where(games.c.id == name))
    engine.dispose()
    return next(iter(_games_in(json.loads(data))), None) if data else None
