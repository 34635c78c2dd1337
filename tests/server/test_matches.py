import time

import httpx2
import pytest
from phones import eventually
from serving import QUICK_CLOCKS, ForkedServer
from sitting import Friend, advance, open_table, seat_friends

from twobad.server.db.database import open_database
from twobad.server.tables.journal import Journal
from twobad.server.tables.registry import MAX_OWN_CONNECTIONS

TOKEN = "0123456789abcdef"


def sign_up(server, name, token):
    client = httpx2.Client(base_url=f"{server.url}api/")
    client.post("account", json={"name": name, "password": "long enough", "token": token}).raise_for_status()
    return client


def seats_of(client, token):
    return [table["code"] for table in client.post("seats", json={"token": token}).json()["tables"]]


@pytest.mark.slow
def test_a_seat_follows_its_account_and_the_match_is_one_result(tmp_path, database):
    with ForkedServer(tmp_path, database) as server:
        code, friends = seat_friends([server.url] * 2, deals=1)
        member = sign_up(server, "Member", friends[1].token)
        assert seats_of(member, TOKEN) == [code]
        hand = friends[1].state["bigtwo"]["hand"]
        friends[1] = Friend(server.url, code, cookies=member.cookies)
        assert (friends[1].state["you"], friends[1].state["bigtwo"]["hand"]) == (1, hand)
        while friends[0].state["phase"] == "playing":
            advance(friends)
        server.kill()
        server.start()
        (match,) = member.get("matches").json()["matches"]
    assert [(row["name"], row["net"], row["place"], row["you"]) for row in match["standings"]] == [
        (row["name"], row["net"], row["place"], row["name"] == "Guest 0")
        for row in friends[0].state["standings"]
    ]


@pytest.mark.slow
def test_a_table_goes_on_after_a_restart_with_nobody_watching(tmp_path, database):
    with ForkedServer(tmp_path, database, prelude=QUICK_CLOCKS + "registry.GRACE_SECONDS = 5") as server:
        code, _ = seat_friends([server.url] * 2, game="badugi", clock=1)
        server.kill()
        engine = open_database(database)
        steps = len(Journal(engine).read(code, 0))
        server.start()
        eventually(lambda: any(row.batch[0]["type"] == "move" for row in Journal(engine).read(code, steps)))
    engine.dispose()


@pytest.mark.slow
def test_a_restart_does_not_wind_the_clock_back(tmp_path):
    with ForkedServer(tmp_path) as server:
        code, friends = seat_friends([server.url] * 2, clock=600)
        started = time.time()
        time.sleep(0.5)
        server.kill()
        server.start()
        passed = time.time() - started
        assert Friend(server.url, code, friends[0].token).first["seconds"] <= 600.1 - passed


def test_a_table_is_opened_from_its_last_deal(tmp_path, database):
    with ForkedServer(tmp_path, database) as server:
        code, friends = seat_friends([server.url] * 2, game="badugi")
        while friends[0].position != (4, 1):
            advance(friends)
    engine = open_database(database)
    assert [row.batch[0]["type"] for row in Journal(engine).read(code)] == ["deal", "move"]
    engine.dispose()


@pytest.mark.parametrize("text", ["x" * 3000, "大" * 1000])
def test_limits_count_bytes_and_hold_for_seated_players(server, text):
    code = open_table(server.url, TOKEN)
    host, *_ = [Friend(server.url, code, TOKEN) for _ in range(MAX_OWN_CONNECTIONS)]
    assert Friend(server.url, code, TOKEN).first["code"] == "server.too-many-connections"
    host.socket.send(f'{{"type": "ping", "filler": "{text}"}}')
    assert host.refusal() == "table.too-large"
    host.send(type="ping")
    assert host.read() == {"type": "pong"}
