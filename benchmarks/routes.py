"""What ten times the data costs each HTTP route: `python benchmarks/routes.py [SMALL_URL LARGE_URL]`.

The URLs name two empty databases, and are SQLite files by default. The caller is last on every board, has
organised every event, and has as many matches and rating changes as games. Passwords are hashed cheaply,
since hashing would hide what the database costs.
"""

import json
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from phones import EVENT, PASSWORD, Phone
from serving import CHEAP_PASSWORDS, Server
from sitting import ranked_game

from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.events import storage
from twobad.server.results import ranks
from twobad.server.settings import Limits

ACCOUNTS, GAMES, EVENTS = 10_000, 2_000, 200
RUNS = 41
GAME = ranked_game("key", won=True) | {"ticket": None}
UNLIMITED = {f"TWOBAD_LIMIT_{name.upper()}": "1000000" for name in Limits.model_fields}


def fill(engine, event, scale):
    day, now, night = datetime.now(UTC).date().isoformat(), time.time(), storage.read(engine, event)
    everyone, games, events = range(1, scale * ACCOUNTS + 1), range(scale * GAMES), range(scale * EVENTS)
    settings, data, state = json.dumps(GAME["settings"]), json.dumps(GAME), night.model_dump_json()
    figures = dict.fromkeys(("best", "wins", "games", "points"), 1)
    change = {"account": 1, "pool": "classic", "code": "", "rating": 1, "change": 1}
    rows = {
        "accounts": [
            {"name": f"p{n}", "name_key": f"p{n}", "password_hash": "", "created": 0} for n in everyone[1:]
        ],
        "sessions": [
            {
                "token_hash": f"{n}",
                "person": f"account {n}",
                "device": f"{n}",
                "expires": 2 * now,
                "adopts": False,
            }
            for n in everyone[1:]
        ],
        "standings": [dict(figures, account=n, board="total", score=n) for n in everyone],
        "ratings": [
            {"account": n, "pool": "classic", "mu": 1000 + n / 100, "sigma": 99, "matches": 30}
            for n in everyone
        ],
        "daily_attempts": [{"account": n, "day": day, "code": "", "total": n // 1000} for n in everyone],
        "daily_deals": [
            {"account": n, "day": day, "number": 1, "result": n // 1000, "record": "{}"} for n in everyone
        ],
        "games": [{"account": 1, "id": f"{n}", "time": n, "data": data, "number": n + 1} for n in games],
        "matches": [
            {"id": f"{n}", "code": "", "time": now - n, "settings": settings, "deals": 4} for n in games
        ],
        "placings": [
            {
                "match": f"{n}",
                "number": 0,
                "account": 1,
                "player": "account 1",
                "time": now - n,
                "net": 0,
                "place": 1,
            }
            for n in games
        ],
        "rating_changes": [dict(change, number=n, time=n) for n in games],
        "nights": [
            {
                "code": f"{n}",
                "version": 0,
                "state": state,
                "phase": "open",
                "listed": True,
                "changed": now - n,
            }
            for n in events
        ],
        "entries": [{"code": f"{n}", "player": "account 1", "time": now - n} for n in events],
    }
    with engine.begin() as connection:
        for table, values in rows.items():
            connection.execute(schema.metadata.tables[table].insert(), values)
        for n_to_score, boards in (
            (lambda n: n, ["total"]),
            (lambda n: round(1000 + n / 100), ["rating classic"]),
            (lambda n: n // 1000, [f"daily {day}", f"daily {day} 1"]),
        ):
            ranks.count(connection, [(board, n_to_score(n), 1) for n in everyone for board in boards])
        if engine.dialect.name == "postgresql":
            connection.exec_driver_sql("ANALYZE")  # as autovacuum would have


def routes(server, phone, event):
    """By name, a request; or something that prepares one, untimed, and returns it."""
    other, table = Phone(server), phone.host("Last")
    other.sit(table, "Other")[0].close()

    def get(path):
        return lambda: lambda: phone.get(path).raise_for_status()

    def send(path, method="POST", by=phone, **body):
        url = f"{server.url}api/{path}"
        return lambda: lambda: by.http.request(method, url, json=body).raise_for_status()

    def post(path, method="POST", by=phone, **body):
        return send(path, method, by, token=by.token, **body)

    def as_new(path, method="POST", **body):
        def prepare():
            code = (new := Phone(server)).sign_up(secrets.token_hex(8))["recovery"]
            if path == "session/link":
                code = new.call("links", page="")["code"]
            fields = {name: code if name == "code" else value for name, value in body.items()}
            return (send if path == "session" else post)(path, method, new, **fields)()

        return prepare

    pages = ["health", "account", "games", "games?after=0", "matches", "leaderboard", "ratings", "daily"]
    found = {f"GET {path}": get(path) for path in [*pages, "tables", "events"]}
    found |= {f"POST {path}": post(path) for path in ("seats", "own-events", "blocked", "missed-deals")}
    return found | {
        "GET events/CODE": get(f"events/{event}"),
        "GET events/CODE/standings.csv": get(f"events/{event}/standings.csv"),
        "POST events/CODE": post(f"events/{event}", type="join", name="Last"),
        "POST events": post("events", **EVENT),
        "POST tables": post("tables", name="Last", settings={"game": "bigtwo"}),
        "POST seek": post("seek", name="Last", pool="classic"),
        "DELETE seek": post("seek", "DELETE"),
        "POST daily": send("daily", by=_member(server)),
        "POST puzzles": send("puzzles", solved=[1]),
        "POST games": lambda: send("games", games=[GAME | {"id": secrets.token_hex(8)}])(),
        "POST blocks": post("blocks", code=table, name="Other"),
        "DELETE blocks": post("blocks", "DELETE", id=1),
        "POST reports": post("reports", code=table, name="Other", reason="name"),
        "POST links": post("links", page=""),
        "POST account": lambda: post(
            "account", by=Phone(server), name=secrets.token_hex(8), password=PASSWORD
        )(),
        "POST session": post("session", name="Last", password=PASSWORD),
        "DELETE session": as_new("session", "DELETE"),
        "POST session/guest": as_new("session/guest"),
        "POST session/link": as_new("session/link", code=""),
        "POST session/recovery": as_new("session/recovery", code="", new_password=PASSWORD),
        "POST account/password": as_new("account/password", password=PASSWORD, new_password=PASSWORD),
        "POST account/recovery-code": post("account/recovery-code", password=PASSWORD),
        "DELETE account": as_new("account", "DELETE", password=PASSWORD),
    }


def _member(server):
    (phone := Phone(server)).sign_up(secrets.token_hex(8))
    return phone


if __name__ == "__main__":
    with ExitStack() as stack:
        home, sites = stack.enter_context(tempfile.TemporaryDirectory()), []
        for scale, url in zip((1, 10), sys.argv[1:] or [f"sqlite:///{home}/{n}" for n in "ab"], strict=True):
            server = stack.enter_context(Server(home, url, prelude=CHEAP_PASSWORDS, **UNLIMITED))
            (phone := Phone(server)).sign_up("Last")
            event = phone.call("events", **EVENT)["code"]
            fill(open_database(url), event, scale)
            sites.append(routes(server, phone, event))
        print(f"{'Median ms':32}  Small  Large  Ratio")
        for name in sites[0]:
            times = [[], []]
            for _ in range(RUNS):
                for site, taken in zip(sites, times, strict=True):
                    request, start = site[name](), time.perf_counter()
                    request()
                    taken.append(1000 * (time.perf_counter() - start))
            small, large = map(statistics.median, times)
            print(f"{name:32} {small:6.1f} {large:6.1f} {large / small:6.2f}")
