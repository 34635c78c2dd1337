"""Hands a record to the engine that wrote it."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from twobad.game import RECORD_FORMAT, Record, RecordError

GAMES = ("bigtwo", "badugi")


def replay(record: Record, moves: int | None = None) -> Any:
    """The game that `record()` described: whole, or as it stood after its first `moves` moves."""
    if not isinstance(record, dict):
        raise RecordError(f"A record is a JSON object, not {type(record).__name__}")
    version = record.get("format")
    if type(version) is not int or version < 1:
        raise RecordError("This is not a twobad record: it has no format version")
    if version > RECORD_FORMAT:
        raise RecordError(f"This record has format {version}, from a newer twobad: upgrade to open it")
    if record.get("game") not in GAMES:
        raise RecordError(f"A record's game is {' or '.join(GAMES)}, not {record.get('game')!r:.40}")
    return import_module(f"twobad.{record['game']}.record").restore(record, moves)
