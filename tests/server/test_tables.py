import json
import subprocess
import sys
import time

import httpx2
import pytest
from sitting import Friend, advance, open_table, seat_friends
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from twobad.app import MAX_REQUEST, answer
from twobad.table.protocol.messages import PROTOCOL

TOKEN = "0123456789abcdef"


def test_bad_messages_get_errors_and_change_nothing(server):
    code, friends = seat_friends([server.url] * 4)
    turn = friends[0].state["turn"]
    mover, other, watcher = friends[turn], friends[turn - 1], Friend(server.url, code)
    for text, refusal in [("{", "malformed"), ('{"type": "win"}', "bad-choice"), ("x" * 3000, "too-large")]:
        mover.socket.send(text)
        assert mover.refusal() == f"table.{refusal}"
    for friend, move, more, refusal in [
        (other, "pass", {}, "table.not-your-turn"),
        (watcher, "3d", {}, "table.not-seated"),
        (mover, mover.state["bigtwo"]["hand"][-1], {}, "bigtwo.must-open"),
    ]:
        friend.move(move, **more)
        assert friend.refusal() == refusal
    assert Friend(server.url, code).state == watcher.state
    assert watcher.state["bigtwo"]["hand"] == []


def test_passes_that_arrive_twice_or_all_at_once_count_once(server):
    code, friends = seat_friends([server.url] * 4)
    advance(friends)
    for friend in friends * 2:
        friend.move("pass")
    for friend in friends:
        friend.refusal()
    assert Friend(server.url, code).position == (1, 2)


def test_the_clock_moves_for_a_silent_player(server):
    _, friends = seat_friends([server.url] * 2, game="badugi", clock=1)
    assert 0 < friends[0].received[-1]["seconds"] <= 1
    state = friends[0].until(lambda state: state["step"])
    assert state["badugi"]["history"][0]["action"] == "fold"


def test_a_dropped_player_is_stood_in_for_and_gets_the_seat_back(server):
    code, friends = seat_friends([server.url] * 2)
    turn = friends[0].state["turn"]
    friends[turn].close()
    assert friends[1 - turn].until(lambda state: state["step"])["chairs"][turn]["away"]
    back = Friend(server.url, code, friends[turn].token)
    assert back.until(lambda state: not state["chairs"][turn]["away"])["you"] == turn


def test_a_watcher_who_never_reads_holds_nobody_up(server):
    code, friends = seat_friends([server.url] * 2)
    with connect(f"{server.url.replace('http', 'ws')}api/tables/{code}", max_queue=1) as stalled:
        stalled.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": TOKEN}))
        for _ in range(100):
            advance(friends)
        assert friends[0].state["deal"] > 1
        stalled.close_timeout = 0


def test_only_listed_tables_are_in_the_lobby(server):
    listed, private = (open_table(server.url, TOKEN, flag) for flag in (True, False))
    hosts = [Friend(server.url, code.lower(), TOKEN) for code in (private, listed)]
    for _ in range(100):
        if tables := httpx2.get(f"{server.url}api/tables").json()["tables"]:
            break
        time.sleep(0.1)
    assert [(table["code"], table["names"]) for table in tables] == [(listed, ["Host"])]
    assert all(host.state["host"] for host in hosts)


def test_wrong_codes_old_pages_and_other_sites_are_turned_away(server):
    assert Friend(server.url, "ZZZZZZ").first["code"] == "server.no-table"
    address = f"{server.url.replace('http', 'ws')}api/solo"
    for hello in ({"protocol": PROTOCOL + 1}, {"protocol": PROTOCOL, "release": "older"}):
        with connect(address) as socket:
            socket.send(json.dumps({"type": "hello", **hello}))
            assert json.loads(socket.recv())["code"] == "table.outdated"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin="http://other.test"):
        pass


def test_the_stand_in_answers_as_the_device_would(server):
    request = json.dumps({"type": "new", "settings": {"game": "badugi"}, "seed": "1"})
    with connect(f"{server.url.replace('http', 'ws')}api/solo") as socket:
        for text in (json.dumps({"type": "hello", "protocol": PROTOCOL}), " " * (MAX_REQUEST + 1), request):
            socket.send(text)
        _, too_large, reply = (socket.recv() for _ in range(3))
    assert json.loads(too_large)["code"] == "table.too-large"
    assert reply == answer(request)


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
@pytest.mark.slow
def test_join_seats_a_users_own_bot(server, tmp_path, game):
    (tmp_path / "mine.py").write_text(
        "class Second:\n    def act(self, view):\n        return view.legal_moves[:2][-1]\n"
    )
    code = open_table(server.url, TOKEN, game=game, seats=2)
    host = Friend(server.url, code, TOKEN)
    command = [
        sys.executable,
        "-m",
        "twobad",
        "join",
        f"{server.url}#/t/{code}",
        "--bot",
        "mine:Second",
        "--deals",
        "1",
    ]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as guest:
        assert host.until(lambda state: state["chairs"][1]["name"] == "Bot Second")["chairs"][1]["program"]
        host.send(type="start")
        while host.until(lambda state: state["turn"] == 0 or state["phase"] == "between")["turn"] == 0:
            host.move()
            host.read()
        told = guest.communicate(timeout=30)[0]
    assert f"Deal 1: {host.state['chairs'][1]['payoff']:+}" in told
    assert guest.returncode == 0


@pytest.mark.slow
def test_a_busy_port_gets_a_clear_message(server):
    command = [sys.executable, "-m", "twobad", "serve", "--port", str(server.port)]
    result = subprocess.run(command, env=server.environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith(f"Error: Port {server.port} is already in use")
