import json

import pytest
from fastapi.testclient import TestClient
from sitting import cards_in, simple_move

from twobad import replay
from twobad.server.events import daily
from twobad.server.results import daily_deals
from twobad.server.tables import journal
from twobad.table import schedule


@pytest.fixture
def on_day(monkeypatch):
    monkeypatch.setattr(schedule, "BOT_PAUSE", 0)
    monkeypatch.setattr(daily, "versioned", lambda name: "bigtwo/easy@1")
    monkeypatch.setattr(journal, "GATHER_SECONDS", 0)
    monkeypatch.setitem(daily.SETTINGS, "deals", 2)

    def set_day(day):
        monkeypatch.setattr(daily_deals, "today", lambda: f"2030-01-0{day}")

    set_day(1)
    return set_day


def become(client, name):
    body = {"name": name, "password": "long enough"}
    assert (
        client.post("/api/account", json=body).is_success or client.post("/api/session", json=body).is_success
    )


def play(client, choose=simple_move, deals=2):
    """Returns the hands dealt."""
    code, hands, answered = client.post("/api/daily").json()["code"], {}, None
    with client.websocket_connect(f"/api/tables/{code}") as socket:
        socket.send_json({"type": "hello", "protocol": 1, "token": "t" * 16})
        while True:
            state = socket.receive_json()["state"]
            position = {"deal": state["deal"], "step": state["step"]}
            if state["phase"] == "playing":
                hands.setdefault(state["deal"], state["bigtwo"]["hand"])
            elif state["played"] == deals:
                return list(hands.values())
            if state["turn"] in (0, None) and answered != position:
                answered = position
                move = {"type": "ready"} if state["turn"] is None else {"type": "move", "move": choose(state)}
                socket.send_json(move | position)


def passive(state):
    return simple_move(state) if state["bigtwo"]["pass_refusal"] else "pass"


def test_everyone_gets_the_same_deals_once_and_the_lines_wait_for_the_days_end(client, on_day):
    assert client.post("/api/daily").status_code == 401
    become(client, "Ann")
    hands = play(client, deals=1)
    code = client.get("/api/daily").json()["code"]
    hands += play(client)
    assert client.post("/api/daily").json()["code"] == code and play(client) == []

    become(client, "Ben")
    before = client.get("/api/daily").json()
    assert (before["players"], before["leaders"], before["best"], cards_in(before)) == (1, [], [], set())
    with client.websocket_connect(f"/api/tables/{code}") as socket:
        socket.send_json({"type": "hello", "protocol": 1, "token": "t" * 16})
        assert socket.receive_json()["code"] == "server.private-table"
    assert play(client, passive) == hands
    own = client.get("/api/daily").json()
    assert (own["total"]["players"], own["streak"], own["best"]) == (2, 1, [])
    assert sum(deal["result"] for deal in own["results"]) == own["total"]["result"]
    assert own["total"]["place"] == next(row["place"] for row in own["leaders"] if row["name"] == "Ben")
    assert client.get("/api/daily?day=2030-01-02").status_code == 404

    on_day(2)
    best = TestClient(client.app).get("/api/daily?day=2030-01-01").json()["best"]
    assert [replay(line["record"]).payoffs()[0] for line in best] == [line["result"] for line in best]
    assert all(line["result"] >= deal["result"] for line, deal in zip(best, own["results"], strict=True))
    assert "??" in json.dumps(best) and client.get("/api/daily").json()["streak"] == 1
    assert play(client, passive) != hands and client.get("/api/daily").json()["streak"] == 2
    on_day(4)
    assert client.get("/api/daily").json()["streak"] == 0


def test_an_unfinished_attempt_is_offered_only_on_its_day(client, on_day):
    def offered():
        return [it["kind"] for it in client.post("/api/seats", json={"token": "t" * 16}).json()["tables"]]

    become(client, "Ann")
    client.post("/api/daily")
    assert offered() == ["daily"]
    on_day(2)
    assert offered() == []
