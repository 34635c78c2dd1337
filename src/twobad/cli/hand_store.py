"""The hands that `twobad import` keeps, in an SQLite file of their own in the data folder."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import orjson

from twobad.analysis.histories.leaks import Examined, examine, judge
from twobad.app.answers import PastGame
from twobad.app.tools import past_game
from twobad.folders import data_folder
from twobad.game import BadInput, Refusal

VERSION = 1
Hand = dict[str, Any]


def add_hands(hands: Iterable[Hand], folder: Path | None = None) -> int:
    """Keep the hands that are not kept yet, and count them."""
    rows = ((hand["id"], hand["time"] or "", orjson.dumps(hand).decode()) for hand in hands)
    with _database(folder) as database:
        return database.executemany("INSERT OR IGNORE INTO hands VALUES (?, ?, ?)", rows).rowcount


def list_hands(limit: int | None = None, offset: int = 0, folder: Path | None = None) -> list[Hand]:
    """The hands kept, newest first, as `twobad.analysis.histories.read` gave them."""
    query = "SELECT hand FROM hands ORDER BY time DESC, id DESC LIMIT ? OFFSET ?"
    with _database(folder) as database:
        return [
            json.loads(hand) for (hand,) in database.execute(query, (-1 if limit is None else limit, offset))
        ]


def past_games(limit: int, offset: int) -> list[PastGame]:
    return [_shown(hand) for hand in list_hands(limit, offset)]


def _shown(hand: Hand) -> PastGame:
    try:
        return past_game(hand)
    except Refusal:  # the first release kept hands with impossible dates
        return past_game(hand | {"time": None})


def count_hands(folder: Path | None = None) -> int:
    with _database(folder) as database:
        return int(database.execute("SELECT count(*) FROM hands").fetchone()[0])


def examined_hands(folder: Path | None = None) -> Iterator[Examined]:
    """What a report needs of each hand. It is kept, and found afresh only for a new Master."""
    query = """SELECT hands.rowid, hand, found FROM hands
        LEFT JOIN examined ON hands.id = examined.id AND judge = ?
        WHERE hands.rowid > ? ORDER BY hands.rowid LIMIT 200"""
    with _database(folder) as database:
        last = 0
        while rows := database.execute(query, (judge(), last)).fetchall():
            batch = [orjson.loads(found) if found else examine(orjson.loads(hand)) for _, hand, found in rows]
            new = [
                (it["id"], it["judge"], orjson.dumps(it))
                for it, row in zip(batch, rows, strict=True)
                if not row[2]
            ]
            database.executemany("INSERT OR REPLACE INTO examined VALUES (?, ?, ?)", new)
            database.commit()
            last = rows[-1][0]
            yield from batch


@contextmanager
def _database(folder: Path | None) -> Iterator[sqlite3.Connection]:
    path = (folder or data_folder()) / "imported.sqlite3"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise BadInput(f"{path} is from a newer twobad: upgrade to open it")
            if version == 0:
                database.execute(
                    "CREATE TABLE IF NOT EXISTS hands (id TEXT PRIMARY KEY, time TEXT, hand TEXT)"
                )
                database.execute("CREATE INDEX IF NOT EXISTS hands_by_time ON hands (time, id)")
                database.execute(f"PRAGMA user_version = {VERSION}")
            # Only a cache, which a release that does not know of it can ignore.
            database.execute(
                "CREATE TABLE IF NOT EXISTS examined (id TEXT PRIMARY KEY, judge TEXT, found BLOB)"
            )
            yield database
    except sqlite3.Error as error:
        raise OSError(f"Cannot use {path}: {error}") from error
