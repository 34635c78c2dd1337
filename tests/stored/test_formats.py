"""What each released format stored must keep opening. These files never change: a new format adds its own."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from fastapi.testclient import TestClient
from sitting import ask

from twobad import replay
from twobad.server.app import create_app
from twobad.server.database import open_database
from twobad.table import ranked
from twobad.table.messages import PROTOCOL

HERE = Path(__file__).parent
DEVICE = json.loads((HERE / "device-1.json").read_text())


def test_a_devices_games_replay_and_its_ranked_wins_still_count():
    assert [replay(game["record"]).payoffs()[game["seat"]] for game in DEVICE["games"]] == [
        game["result"] for game in DEVICE["games"]
    ]
    assert [ranked.check(game).points for game in DEVICE["games"] if game["ticket"]] == [10, 30, 100, 300]


def test_a_devices_tables_open_where_they_were():
    for game in ("bigtwo", "badugi"):
        saved = DEVICE["values"][f"table.{game}"]
        before = saved["state"]
        now = ask(type="look", table={"settings": before["settings"], "events": saved["events"]})["state"]
        assert (now["deal"], now["step"], now[game]["hand"]) == (2, before["step"], before[game]["hand"])
        assert [chair["chips"] for chair in now["chairs"]] == [chair["chips"] for chair in before["chairs"]]


def test_a_database_keeps_its_account_standing_and_table(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as connection:
        connection.executescript((HERE / "database-1.sql").read_text())
    with TestClient(create_app(open_database(f"sqlite:///{tmp_path}/db"))) as client:
        account = client.post("/api/session", json={"name": "Stored", "password": "stored password"}).json()
        assert account["account"]["standings"]["easy"]["points"] == 10
        with client.websocket_connect("/api/tables/X739X2") as socket:
            socket.send_json({"type": "hello", "protocol": PROTOCOL, "token": "stored table token"})
            state = socket.receive_json()["state"]
    assert (state["step"], " ".join(state["bigtwo"]["hand"])) == (3, "5d 5s 6s 8d Td Tc Th Qd Qh Qs 2d")
