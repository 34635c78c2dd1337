"""What each released format stored must keep opening. These files never change: a new format adds its own."""

import json
import sqlite3
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from sitting import Device, ask, checked, simple_move

from twobad import replay
from twobad.server.app import create_app
from twobad.server.db.database import open_database
from twobad.table.protocol.messages import PROTOCOL

HERE = Path(__file__).parent
DEVICE = json.loads((HERE / "device-1.json").read_text())
TABLES = json.loads((HERE / "device-1-tables.json").read_text())
SEATS = json.loads((HERE / "database-1-seats.json").read_text())


def test_a_devices_games_replay_and_its_ranked_wins_still_count():
    assert [replay(game["record"]).payoffs()[game["seat"]] for game in DEVICE["games"]] == [
        game["result"] for game in DEVICE["games"]
    ]
    assert [checked(game).points for game in DEVICE["games"] if game["ticket"]] == [10, 30, 100, 300]


def test_a_devices_tables_open_where_they_were():
    for game in ("bigtwo", "badugi"):
        saved = DEVICE["values"][f"table.{game}"]
        before = saved["state"]
        now = ask(type="look", table={"settings": before["settings"], "events": saved["events"]})["state"]
        assert (now["deal"], now["step"], now[game]["hand"]) == (2, before["step"], before[game]["hand"])
        assert [chair["net"] for chair in now["chairs"]] == [chair["net"] for chair in before["chairs"]]


@pytest.mark.parametrize("kind", TABLES)
def test_a_devices_table_plays_on(kind):
    device, before = Device(), TABLES[kind]["state"]
    device.events, device.state = TABLES[kind]["events"], before
    now, game = device.send("look")["state"], before["settings"]["game"]
    ante = before["settings"].get("ante", 0)
    assert {key: now[game][key] for key in before[game]} == before[game]
    assert [(it["net"], it["chips"] + ante) for it in now["chairs"]] == [
        (it["net"], it["chips"]) for it in before["chairs"]
    ]
    device.finish()
    assert sum(row["net"] for row in device.state["standings"]) == 0
    device.send("rebuy")
    assert device.next()["state"]["deal"] == before["deal"] + 1


def server_of(sample, folder):
    with closing(sqlite3.connect(folder / "db")) as connection, connection:
        connection.executescript((HERE / sample).read_text())
        connection.execute("UPDATE tables SET active = ?", [time.time()])  # or they have long expired
    return TestClient(create_app(open_database(f"sqlite:///{folder}/db")))


@contextmanager
def seat_at(client, code, token):
    with client.websocket_connect(f"/api/tables/{code}") as socket:
        socket.send_json({"type": "hello", "protocol": PROTOCOL, "token": token})
        yield socket, socket.receive_json()["state"]


def test_a_database_keeps_its_account_standing_and_table(tmp_path):
    with server_of("database-1.sql", tmp_path) as client:
        with seat_at(client, "X739X2", "stored table token") as (_, state):
            hand = " ".join(state["bigtwo"]["hand"])
        account = client.post("/api/session", json={"name": "Stored", "password": "stored password"}).json()
        synced = client.get("/api/games?after=0").json()
    assert (len(synced["games"]), synced["last"]) == (1, 1)
    assert account["account"]["standings"]["easy"]["points"] == 10
    assert (state["step"], hand) == (3, "5d 5s 6s 8d Td Tc Th Qd Qh Qs 2d")


@pytest.mark.parametrize("kind", SEATS)
def test_a_table_whose_seats_changed_hands_opens_with_each_persons_own_total_and_plays_on(tmp_path, kind):
    """The expected totals were summed by person, deal by deal, as the sample was played."""
    table = SEATS[kind]
    with server_of("database-1-seats.sql", tmp_path) as client, ExitStack() as stack:
        seated = [stack.enter_context(seat_at(client, table["code"], token)) for token in table["hands"]]
        sockets, states = zip(*seated, strict=True)
        game, nets = states[0]["settings"]["game"], {}
        for row in states[0]["standings"]:
            nets |= {f"bot {row['face']}" if row["bot"] else row["name"]: row["net"]} if row["net"] else {}
        assert nets == {name: net for name, net in table["nets"].items() if net}
        assert [states[0]["deal"], states[0]["step"]] == table["position"]
        assert [state[game]["hand"] for state in states] == list(table["hands"].values())
        while states[0]["phase"] == "playing":
            for socket, state in zip(sockets, states, strict=True):
                if state["you"] == state["turn"]:
                    move = {"move": simple_move(state), "deal": state["deal"], "step": state["step"]}
                    socket.send_json({"type": "move", **move})
            states = [socket.receive_json()["state"] for socket in sockets]
        assert sum(row["net"] for row in states[0]["standings"]) == 0
        assert any(row["payoff"] for row in states[0]["standings"])
