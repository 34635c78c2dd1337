import os
import random
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import ForkedServer
from sitting import Friend, advance, seat_friends
from websockets.exceptions import ConnectionClosed

pytestmark = pytest.mark.slow
on_postgres = pytest.mark.xdist_group("postgres")


def play_until_cut_off(friends):
    with pytest.raises(ConnectionClosed):
        for _ in range(5000):
            advance(friends)


def moves_of(state):
    return state[state["settings"]["game"]]["history"]


def check_nothing_is_lost(before, after):
    assert after.position >= before.position
    if after.state["deal"] == before.state["deal"]:
        assert moves_of(after.state)[: before.state["step"]] == moves_of(before.state)
    if after.position == before.position:
        assert after.state == before.state
    chairs, stack = after.state["chairs"], after.state["settings"]["stack"]
    assert sum(chair["chips"] for chair in chairs) + after.state["pot"] == stack * len(chairs)


def test_ten_kills_lose_no_acknowledged_move_and_no_chip(tmp_path, database):
    dice = random.Random(1)
    kinds = [{"game": "badugi", "stack": 10_000}, {"rules": "stakes", "ante": 1}, {}] * 3
    with ForkedServer(tmp_path, database) as server, ThreadPoolExecutor(len(kinds)) as pool:
        tables = dict(seat_friends([server.url] * 2, **settings) for settings in kinds)
        for _ in range(10):
            playing = [pool.submit(play_until_cut_off, friends) for friends in tables.values()]
            time.sleep(dice.uniform(0.05, 0.25))
            server.kill()
            for table in playing:
                table.result()
            server.start()
            for code, before in tables.items():
                tables[code] = after = [Friend(server.url, code, friend.token) for friend in before]
                for old, new in zip(before, after, strict=True):
                    check_nothing_is_lost(old, new)
                advance(after)
        assert all(friends[0].state["deal"] > 1 for friends in tables.values())
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def two_servers(tmp_path, postgres):
    with ForkedServer(tmp_path, postgres) as first, ForkedServer(tmp_path, postgres) as second:
        yield first, second
    assert "Traceback" not in first.log.read_text() + second.log.read_text()


@on_postgres
def test_two_moves_racing_through_two_processes_leave_exactly_one(two_servers):
    urls = [server.url for server in two_servers]
    code, friends = seat_friends(urls, game="badugi", stack=1000)
    twins = [Friend(url, code, friend.token) for url, friend in zip(reversed(urls), friends, strict=True)]
    for _ in range(30):
        deal, step = friends[0].position
        turn = friends[0].state["turn"]
        if turn is None:
            advance(friends)
            continue
        racers = [friends[turn], twins[turn]]
        twins[turn].until(lambda state, at=(deal, step): (state["deal"], state["step"]) == at)
        for racer in racers:
            racer.received.clear()
        for racer in racers:
            racer.move()
        for racer in racers:
            racer.send(type="probe")  # its refusal comes after all that the move led to
            while racer.read().get("code") != "table.bad-choice":
                pass
        assert [message.get("code") for racer in racers for message in racer.received].count(
            "table.stale"
        ) == 1
        for friend in friends:
            friend.until(lambda state, at=step: state["step"] > at)
        assert Friend(urls[0], code).position == (deal, step + 1)


@on_postgres
def test_play_resumes_when_a_process_dies(two_servers):
    first, second = two_servers
    code, friends = seat_friends([first.url, second.url])
    advance(friends)
    first.kill()
    friends[0] = Friend(second.url, code, friends[0].token)
    advance(friends)
    assert friends[0].position == friends[1].position == (1, 2)


@on_postgres
def test_play_resumes_when_the_database_restarts(two_servers):
    restart = os.environ.get("TWOBAD_TEST_POSTGRES_RESTART")
    if not restart:
        pytest.skip("TWOBAD_TEST_POSTGRES_RESTART names no command that restarts the database")
    _, friends = seat_friends([server.url for server in two_servers])
    advance(friends)
    subprocess.run(shlex.split(restart), check=True)
    for _ in range(3):
        advance(friends)
    assert friends[0].position == friends[1].position == (1, 4)
