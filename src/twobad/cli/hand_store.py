"""The hands that `twobad import` keeps, in an SQLite file of their own in the data folder."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from twobad.analysis.histories import prizes
from twobad.analysis.histories.filters import Merger
from twobad.analysis.histories.leaks import Examined, judge
from twobad.analysis.histories.summaries import Prizes
from twobad.folders import data_folder
from twobad.game import BadInput

if TYPE_CHECKING:
    from twobad.app.answers import PastGame

VERSION = 1
# A release that knows only of `hands` can ignore the others.
TABLES = """
CREATE TABLE IF NOT EXISTS hands (id TEXT PRIMARY KEY, time TEXT, hand TEXT);
CREATE INDEX IF NOT EXISTS hands_by_time ON hands (time, id);
CREATE TABLE IF NOT EXISTS examined (id TEXT PRIMARY KEY, judge TEXT, found BLOB);
CREATE TABLE IF NOT EXISTS imports (number INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, time INTEGER);
CREATE TABLE IF NOT EXISTS added (id TEXT PRIMARY KEY, number INTEGER);
CREATE TABLE IF NOT EXISTS mergers (name TEXT PRIMARY KEY, main TEXT);
CREATE TABLE IF NOT EXISTS prizes (tournament TEXT PRIMARY KEY, known TEXT);
"""
Hand = dict[str, Any]


class Import(NamedTuple):
    number: int  # 0 for the hands that earlier releases kept
    name: str | None
    time: int | None  # milliseconds since 1970
    hands: int


def begin_import(name: str) -> int:
    with _database() as database:
        row = name.encode(errors="replace").decode(), int(1000 * time.time())
        return database.execute("INSERT INTO imports (name, time) VALUES (?, ?)", row).lastrowid or 0


def add_hands(hands: Iterable[Hand], number: int) -> int:
    """Keep the hands that are not kept yet as part of an import, and count them."""
    added = 0
    with _database() as database:
        for hand in hands:
            # Two heroes who sat at one table each keep their own view of a hand.
            ids = hand["id"], f"{hand['id']}~{hand['hero']}"
            query = "SELECT json_extract(hand, '$.hero') FROM hands WHERE id IN (?, ?)"
            heroes = [hero for (hero,) in database.execute(query, ids)]
            if hand["hero"] in heroes or (heroes and hand["hero"] is None):
                continue
            kept = hand | {"id": ids[bool(heroes)]}
            row = kept["id"], kept["time"] or "", orjson.dumps(kept).decode()
            added += database.execute("INSERT OR IGNORE INTO hands VALUES (?, ?, ?)", row).rowcount
            database.execute("INSERT OR REPLACE INTO added VALUES (?, ?)", (kept["id"], number))
    return added


def list_imports() -> list[Import]:
    """Those that added any hand, oldest first."""
    query = """SELECT coalesce(number, 0), name, imports.time, count(*) FROM hands
        LEFT JOIN added USING (id) LEFT JOIN imports USING (number) GROUP BY 1 ORDER BY 1"""
    with _database() as database:
        return [Import(*row) for row in database.execute(query)]


def delete_import(number: int) -> None:
    with _database() as database:
        query = "SELECT id FROM hands LEFT JOIN added USING (id) WHERE coalesce(number, 0) = ?"
        ids = database.execute(query, (number,)).fetchall()
        for table in ("hands", "examined", "added"):
            database.executemany(f"DELETE FROM {table} WHERE id = ?", ids)
        database.execute("DELETE FROM imports WHERE number = ?", (number,))


def list_hands() -> list[Hand]:
    """The hands kept, newest first, as `twobad.analysis.histories.read` gave them."""
    with _database() as database:
        rows = database.execute("SELECT hand FROM hands ORDER BY time DESC, id DESC")
        return [orjson.loads(hand) for (hand,) in rows]


def find_game(name: str) -> PastGame | None:
    """By its id, or by the room's own number."""
    with _database() as database:
        ids = name, f"stars-{name.removeprefix('#')}"
        row = database.execute("SELECT hand FROM hands WHERE id IN (?, ?)", ids).fetchone()
    return _shown(orjson.loads(row[0])) if row else None


def past_games(limit: int, offset: int) -> list[PastGame]:
    query = """SELECT hand, name, imports.time FROM hands
        LEFT JOIN added USING (id) LEFT JOIN imports USING (number)
        ORDER BY hands.time DESC, id DESC LIMIT ? OFFSET ?"""
    with _database() as database:
        return [
            _shown(orjson.loads(hand) | ({"file": {"name": name, "time": when}} if when else {}))
            for hand, name, when in database.execute(query, (limit, offset))
        ]


def _shown(hand: Hand) -> PastGame:
    from twobad.app.tracker import past_game  # slow to load, and a report has no use for it

    try:
        return past_game(hand)
    except ValueError:  # the first release kept hands with impossible dates
        return past_game(hand | {"time": None})


def read_examined() -> dict[str, Examined]:
    """What this Master has already made of the hands, by id."""
    with _database() as database:
        rows = database.execute("SELECT id, found FROM examined WHERE judge = ?", (judge(),))
        return {name: orjson.loads(found) for name, found in rows}


def keep_examined(hands: Sequence[Examined]) -> None:
    with _database() as database:
        rows = [(hand["id"], hand["judge"], orjson.dumps(hand)) for hand in hands]
        database.executemany("INSERT OR REPLACE INTO examined VALUES (?, ?, ?)", rows)


def read_mergers() -> list[Merger]:
    with _database() as database:
        return [{"name": name, "into": main} for name, main in database.execute("SELECT * FROM mergers")]


def keep_mergers(mergers: Sequence[Merger]) -> None:
    with _database() as database:
        database.execute("DELETE FROM mergers")
        database.executemany("INSERT INTO mergers VALUES (:name, :into)", mergers)


def read_prizes() -> dict[str, Prizes]:
    with _database() as database:
        return {name: orjson.loads(known) for name, known in database.execute("SELECT * FROM prizes")}


def keep_prizes(given: Sequence[Prizes]) -> None:
    """Also puts all known prizes into their final tables' records. A hand that changes is judged afresh."""
    known = read_prizes() | {one["tournament"]: one for one in given}
    tournaments: dict[str, list[Hand]] = {}
    for hand in list_hands() if known else ():
        if hand.get("tournament") in known:
            tournaments.setdefault(hand["tournament"], []).append(hand)
    with _database() as database:
        rows = [(one["tournament"], orjson.dumps(one)) for one in given]
        database.executemany("INSERT OR REPLACE INTO prizes VALUES (?, ?)", rows)
        for name, hands in tournaments.items():
            seated = [prizes.Seated(names=hand["names"], stacks=hand["record"]["stacks"]) for hand in hands]
            for hand, payouts in zip(hands, prizes.payouts(seated, known[name]), strict=True):
                if payouts != (hand["record"].get("payouts") or []):
                    hand["record"]["payouts"] = payouts
                    row = orjson.dumps(hand).decode(), hand["id"]
                    database.execute("UPDATE hands SET hand = ? WHERE id = ?", row)
                    database.execute("DELETE FROM examined WHERE id = ?", row[1:])


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    path = data_folder() / "imported.sqlite3"
    try:
        with closing(sqlite3.connect(path, timeout=60)) as database, database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise BadInput(f"{path} is from a newer twobad: upgrade to open it")
            database.executescript(TABLES + f"PRAGMA user_version = {VERSION}" * (version == 0))
            yield database
    except sqlite3.Error as error:
        raise OSError(f"Cannot use {path}: {error}") from error
