"""A database that commit dc1e581 wrote. Ann is an account. Ben, Cat and Dan sat down and joined her event as
guests, and then Cat signed up."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from serving import ON_POSTGRES
from sqlalchemy import MetaData, create_engine, select

from twobad.server.app import create_app
from twobad.server.db import schema
from twobad.server.db.database import database_url, open_database
from twobad.server.db.migrating import migrate

HERE = Path(__file__).parent
FACTS = json.loads((HERE / "database-3.json").read_text())


def copy_to_postgres(source, url):
    old, new, tables = create_engine(source), create_engine(database_url(url)), MetaData()
    tables.reflect(old)
    with old.connect() as reading, new.begin() as writing:
        migrate(writing, "3")
        for table in tables.sorted_tables:
            if table.name != "alembic_version" and (rows := reading.execute(select(table)).mappings().all()):
                writing.execute(table.insert(), rows)
        writing.exec_driver_sql("SELECT setval('blocks_id_seq', (SELECT max(id) FROM blocks))")
    old.dispose()
    new.dispose()


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgres", marks=ON_POSTGRES)])
def test_seats_blocks_and_an_event_in_play_still_belong_to_the_right_people(tmp_path, kind, request):
    with closing(sqlite3.connect(tmp_path / "db")) as connection, connection:
        connection.executescript((HERE / "database-3.sql").read_text())
        for column in ("tables SET active", "nights SET changed", "sessions SET expires", "reports SET time"):
            connection.execute(f"UPDATE {column} = ?", [time.time() + 600])  # or they have long expired
    url = f"sqlite:///{tmp_path}/db"
    if kind == "postgres":
        copy_to_postgres(url, url := request.getfixturevalue("postgres"))

    def call(name, path, **body):
        client.cookies = FACTS["cookies"].get(name)
        return client.post(f"/api/{path}", json={"token": f"stored token of {name}", **body}).json()

    def hand(name, cookies):
        client.cookies = cookies
        with client.websocket_connect(f"/api/tables/{FACTS['table']}") as socket:
            socket.send_json({"type": "hello", "protocol": 1, "token": f"stored token of {name}"})
            return socket.receive_json()["state"]["bigtwo"]["hand"]

    with TestClient(create_app(engine := open_database(url))) as client:
        assert {name: hand(name, FACTS["cookies"][name]) for name in FACTS["hands"]} == FACTS["hands"]
        assert hand("Ann", {}) == hand("Cat", {}) == []  # signed out, their devices are new guests
        assert hand("Cat's tablet", FACTS["cookies"]["Cat"]) == FACTS["hands"]["Cat"]
        for name, blocked in {"Ann": ["Ben"], "Ben": [], "Cat": ["Ann"], "Dan": []}.items():
            event = call(name, f"events/{FACTS['event']}", type="look")
            assert (event["you"], event["your_table"], event["organiser"]) == (
                name,
                FACTS["event_table"],
                name == "Ann",
            )
            assert [it["code"] for it in call(name, "own-events")["events"]] == [FACTS["event"]]
            assert [it["name"] for it in call(name, "blocked")["blocks"]] == blocked
        client.cookies = FACTS["cookies"]["Cat"]
        assert client.get("/api/leaderboard").json()["you"]["rank"] == 2
        client.cookies = FACTS["cookies"]["Ann"]
        export = client.get("/api/account/export").json()
        assert [len(export[part]) for part in ("games", "matches", "daily")] == [1, 2, 1]
        (change,) = export["ratings"]["classic"]  # worked out again, under a model that leans the same way
        assert change["rating"] == 1500 + change["change"] and change["change"] * (FACTS["rating"] - 1500) > 0
        with engine.connect() as connection:
            assert connection.scalars(select(schema.reports.c.name)).all() == ["Ann"]
