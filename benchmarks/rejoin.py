"""What a table's age costs its players after a restart: `python benchmarks/rejoin.py`."""

import secrets
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from sqlalchemy import insert

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from serving import Server
from sitting import Friend

from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.people.identity import device_of
from twobad.server.tables import directory
from twobad.server.tables.journal import Step
from twobad.table import events, friends, seating
from twobad.table.dealing import next_deal
from twobad.table.games import read_settings
from twobad.table.match import Match
from twobad.table.participants import Person

SETTINGS = read_settings({"game": "bigtwo"})
TOKENS = [name * 16 for name in "abcd"]
PEOPLE = [Person(device_of(token)) for token in TOKENS]
AGES = (10, 1000)
RUNS = 9


def steps_of(deals):
    """All steps but the first of a table that is 20 moves into its last deal."""
    match = Match(SETTINGS, friends.opening(SETTINGS, PEOPLE[0], "a"))
    while match.played < deals or match.step < 20:
        if (seated := len(match.roster.seated)) < 4:
            batch = seating.sit(match, PEOPLE[seated], TOKENS[seated])
        elif match.turn is None:
            batch = [next_deal(match, secrets.token_hex(32))]
        else:
            batch = [events.Move(str(match.game.legal_moves()[0]))]
        for event in batch:
            match.apply(event)
        yield batch


def store(engine, steps):
    with engine.begin() as connection:
        code = directory.add(connection, SETTINGS, friends.opening(SETTINGS, PEOPLE[0], "a"))
        rows = [Step(code, seq, batch).row() for seq, batch in enumerate(steps, 1)]
        connection.execute(insert(schema.events), rows)
    return code


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(4) as players:
        engine = open_database(url := f"sqlite:///{home}/rejoin")
        steps, times = {age: list(steps_of(age)) for age in AGES}, {age: [] for age in AGES}
        tables = [(age, store(engine, steps[age])) for _ in range(RUNS) for age in AGES]
        with Server(home, url) as server:
            for age, code in tables:
                start = time.perf_counter()
                joined = list(players.map(partial(Friend, server.url, code), TOKENS))
                times[age].append(time.perf_counter() - start)
                assert {friend.position for friend in joined} == {(age, 20)}
    young, old = (1000 * statistics.median(times[age]) for age in AGES)
    print(
        f"Rejoining {AGES[0]} deals takes {young:.0f} ms, and {AGES[1]} {old:.0f} ms: {old / young:.2f} times"
    )
