"""What a club's age and waiting slow tables cost: `python benchmarks/clubs.py`.

The old club has 200 members, and five years in one season: each week a night of 48 and 20 tables of four.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

import psutil
from sqlalchemy import insert

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from membership import DAY, Clubber
from serving import Server

from twobad.server.clubs import counting, members, tallies
from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.tables import directory, slow
from twobad.table import events, schedule
from twobad.table.dealing import next_deal
from twobad.table.friends import opening
from twobad.table.games import read_settings
from twobad.table.match import Match
from twobad.table.participants import Person

WEEKS, TRIES = 260, 201
dice = random.Random(1)


def grow_old(connection, club):
    for number in range(199):
        members.add(connection, club, Person(f"guest {number}"), f"Member {number}", "member")
    ids = [one.id for one in members.of_club(connection, club, "member", "organiser")]
    season = counting.open_season(connection, club).id
    for number, size in enumerate([48, *[4] * 20] * WEEKS):
        result = counting.begin(connection, season, "table", f"{number}", "")
        own, seated = {"result": result.id, "season": season, "deals": 16}, dice.sample(ids, size)
        lines = [
            own | {"who": f"member {one}", "member": one, "net": dice.randint(-50, 50), "place": place}
            for place, one in enumerate(seated, 1)
        ]
        connection.execute(insert(schema.result_lines), lines)
        deals = [
            {"result": result.id, "number": n, "seats": "[]", "record": "x" * 700} for n in range(4 * size)
        ]
        connection.execute(insert(schema.result_deals), deals)
    tallies.retally(connection, season, ids)


def add_slow_tables(engine, count):
    """Each is in its first deal, and has three days on its clock."""
    settings = read_settings({"game": "bigtwo", "seats": 2, "clock": 3 * DAY})
    with engine.begin() as connection:
        for number in range(count):
            first = opening(settings, Person(f"host {number}"), "Host")
            first += [events.Arrive(1, "Guest", f"guest {number}"), events.Sit(1, 1)]
            first.append(next_deal(Match(settings, first), f"{number:x}"))
            code, match = directory.add(connection, settings, first), Match(settings, first)
            slow.store(
                connection, code, slow.waiting(match, schedule.due(match), None), time.time() + 3 * DAY
            )


def time_pages(clubs):
    for path in ("", "season", "results", "calendar", "members"):
        times = [[], []]
        for _ in range(TRIES):
            for club, own in zip(clubs, times, strict=True):
                start = time.perf_counter()
                club.ask(path)
                own.append(time.perf_counter() - start)
        new, old = (1000 * statistics.median(own) for own in times)
        print(f"{path or 'front page'}: new {new:.1f} ms, old {old:.1f} ms, {old / new:.2f} times")


def idle_share(server, seconds):
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    time.sleep(seconds)
    return f"{100 * (sum(process.cpu_times()[:2]) - before) / seconds:.2f}% of a core"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty database; by default a new SQLite file")
    parser.add_argument("--seconds", type=int, default=30, help="for which the idle server is watched")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        url = options.database or f"sqlite:///{home}/clubs"
        with Server(home, url) as server:
            engine, clubs = open_database(url), [Clubber(server, name).found() for name in ("New", "Old")]
            for club in clubs:
                club.ask(
                    "nights", title="Night", start=f"{date.today() + timedelta(days=2)}T20:00", zone="UTC"
                )
            with engine.begin() as connection:
                grow_old(connection, clubs[1].club)
            time_pages(clubs)
            print(f"Idle: {idle_share(server, options.seconds)}")
            add_slow_tables(engine, 10_000)
            print(f"Idle, with 10,000 slow tables: {idle_share(server, options.seconds)}")
