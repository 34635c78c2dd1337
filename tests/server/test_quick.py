import random
import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from phones import eventually
from sitting import Friend, advance, simple_move
from sqlalchemy import func, insert, select

from twobad.server.db import schema
from twobad.server.events.pairing import Seeker, pair
from twobad.server.people.accounts import Account
from twobad.server.people.identity import open_session
from twobad.server.results import ratings
from twobad.server.results.pools import POOLS, anchors
from twobad.server.results.skill import BOT_SIGMA, Skill, after_match
from twobad.server.tables import directory, registry
from twobad.server.tables.journal import Journal, Step
from twobad.table import schedule
from twobad.table.dealing import next_deal
from twobad.table.events import Move


@pytest.fixture
def prelude():
    return "from twobad.server.results.pools import POOLS; POOLS['taiwan']['deals'] = 1"


def seated(seekers, blocks=()):
    return [sorted(one.player for one in table) for table in pair(seekers, 4, blocks)]


def test_the_nearest_in_rating_are_paired_and_the_range_widens():
    seekers = [
        Seeker(name, rating, 0) for name, rating in zip("abcde", [1500, 1550, 1900, 1450, 1420], strict=True)
    ]
    assert seated(seekers) == [list("abde")]
    assert seated(seekers[:4]) == []
    assert seated([one._replace(waited=11) for one in seekers[:4]]) == [list("abcd")]


def test_bots_come_after_fifteen_seconds_or_when_asked_for():
    assert [seated([Seeker("a", 1500, waited)]) for waited in (14, 15)] == [[], [["a"]]]
    assert seated([Seeker("a", 1500, 0, hurried=True)]) == [["a"]]


@pytest.mark.parametrize("block", [("b", "c"), ("c", "b")])
def test_a_block_keeps_two_apart_whoever_made_it(block):
    assert seated([Seeker(name, 1500, 20) for name in "abc"], {block}) == [["a", "b"], ["c"]]


@pytest.mark.parametrize("pool", POOLS)
def test_beating_easy_again_and_again_earns_next_to_nothing(pool):
    skill, bots = Skill(1000), [Skill(anchors(pool)["easy"].rating, BOT_SIGMA)] * 3
    for _ in range(50):
        before, (skill, *_) = skill, after_match([skill, *bots], [1, 2, 3, 4])
    assert skill.mu == before.mu <= max(1500, bots[0].mu + 500)
    assert after_match([skill, *bots], [4, 1, 2, 3])[0].mu < skill.mu - 30


def test_a_shared_place_earns_the_mean_of_those_that_it_covers():
    apart, tied = ([one.mu for one in after_match([Skill()] * 4, it)] for it in ([1, 2, 3, 4], [1, 1, 3, 4]))
    assert tied == pytest.approx([(apart[0] + apart[1]) / 2] * 2 + apart[2:]) and apart[2] < 1500 < apart[1]


@given(
    st.lists(st.builds(Skill, st.floats(500, 2800), st.floats(1, 350)), min_size=4, max_size=4),
    st.lists(st.integers(0, 6), min_size=4, max_size=4),
    st.integers(1, 6),
)
def test_a_better_place_never_earns_less(skills, nets, more):
    def earned(nets):
        return after_match(skills, [1 + sum(other > own for other in nets) for own in nets])[0].mu

    assert earned([nets[0] + more, *nets[1:]]) >= earned(nets) - 1e-9


def seek(client, token, **more):
    body = {"token": token * 16, "name": "Sam", "pool": "classic", **more}
    return client.post("/api/seek", json=body).json()


def test_four_guests_get_one_table_and_one_who_gives_up_gets_none(client):
    assert [seek(client, token)["seekers"] for token in "abxa"] == [1, 2, 3, 3]
    assert client.request("DELETE", "/api/seek", json={"token": "x" * 16}).json()["code"] is None
    assert seek(client, "y", pool="taiwan")["code"] is seek(client, "c")["code"] is None
    code = seek(client, "d")["code"]
    assert [seek(client, token, pool="badugi")["code"] for token in "abc"] == [code] * 3
    (table,) = client.post("/api/seats", json={"token": "a" * 16}).json()["tables"]
    assert sorted(table["away"]) == ["Sam", "Sam 2", "Sam 3", "Sam 4"]
    assert "pool" in seek(client, "z", pool="chess")["message"]


def test_two_tabs_that_seek_different_pools_do_not_restart_the_wait(client, engine):
    seek(client, "a")
    with engine.begin() as connection:
        connection.execute(schema.seeks.update().values(since=schema.seeks.c.since - 15))
    assert seek(client, "a", pool="taiwan")["code"]


def member(engine, name, pool=None, rating=0):
    """An account's cookies, without the cost of hashing a password."""
    with engine.begin() as connection:
        row = {"name": name, "name_key": name.lower(), "password_hash": "", "created": 0}
        number = connection.scalar(insert(schema.accounts).returning(schema.accounts.c.id), row)
        if pool:
            connection.execute(
                insert(schema.ratings).values(account=number, pool=pool, mu=rating, sigma=50, matches=40)
            )
        return {"twobad_session": open_session(connection, Account(number, name).key, None)}


def test_bots_are_near_ones_strength_and_only_sure_ratings_are_ranked(client, engine):
    client.cookies = member(engine, "Strong", "classic", anchors("classic")["master"].rating)
    match, _ = directory.load(engine, Journal(engine), seek(client, "a", bots=True)["code"])
    assert sorted(str(one.bot) for one in match.roster.seated) == ["None", "master", "master", "master"]
    with engine.begin() as connection:
        connection.execute(schema.ratings.update().values(matches=9))
    board = client.get("/api/ratings?pool=classic").json()
    assert (board["rows"], board["you"]["provisional"], board["you"]["rank"]) == ([], True, None)
    assert board["bots"]["normal"] == 1500 and client.get("/api/ratings?pool=x").status_code == 400


def count(engine, table):
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


@pytest.mark.slow
def test_nobody_is_seated_twice_by_racing_processes_that_are_killed(servers, engine):
    tokens, dice = [secrets.token_hex(16) for _ in range(40)], random.Random(1)

    def keep_asking(token):
        with httpx2.Client(verify=False) as client:
            for tries in range(10_000):
                with suppress(httpx2.TransportError):
                    body = {"token": token, "name": token[:8], "pool": "classic", "bots": tries > 20}
                    if (
                        code := client.post(f"{dice.choice(servers).url}api/seek", json=body)
                        .json()
                        .get("code")
                    ):
                        return token, code
                time.sleep(0.05)
        raise AssertionError("never seated")

    with ThreadPoolExecutor(16) as pool:
        asking = pool.map(keep_asking, [token for token in tokens for _ in range(2)])
        for tables in (1, 4, 8):
            while count(engine, schema.tables) < tables:
                time.sleep(0.01)
            servers[tables % len(servers)].kill()
            servers[tables % len(servers)].start()
        assert Counter(token for token, _ in set(asking)) == Counter(tokens)
    with engine.connect() as connection:
        codes = connection.scalars(select(schema.tables.c.code)).all()
    openings = [event for code in codes for event in Journal(engine).read(code, 0)[0].batch]
    assert Counter(event["name"] for event in openings if event.get("token")) == Counter(
        it[:8] for it in tokens
    )


def is_last_move(state):
    return len(simple_move(state).split()) == len(state["bigtwo"]["hand"]) and (simple_move(state) != "pass")


def rated_table(urls, engine, names):
    people = [(secrets.token_hex(16), member(engine, name)) for name in names]
    for token, cookies in people:
        body = {"token": token, "name": "x", "pool": "taiwan"}
        code = httpx2.post(f"{urls[0]}api/seek", json=body, cookies=cookies).json()["code"]
    return code, people


def join(servers, code, people):
    friends = [Friend(servers[n % len(servers)].url, code, *person) for n, person in enumerate(people)]
    return sorted(friends, key=lambda friend: friend.state["you"])


def play_to_the_last_move(friends):
    for friend in friends:
        friend.send(type="ready")
    for friend in friends:
        friend.until(lambda state: state["deal"])
    while not is_last_move(friends[turn := friends[0].state["turn"]].state):
        advance(friends)
    return friends[turn]


@pytest.mark.slow
def test_a_match_is_rated_once_though_its_last_move_races_and_its_process_is_killed(servers, engine):
    urls = [server.url for server in servers]
    tables = [rated_table(urls, engine, [f"p{table}{n}" for n in range(4)]) for table in range(3)]
    with ThreadPoolExecutor(3) as pool:
        movers = list(pool.map(lambda table: play_to_the_last_move(join(servers, *table)), tables))
    twins = [
        join(servers[::-1], *table)[mover.state["you"]] for table, mover in zip(tables, movers, strict=True)
    ]
    for mover, twin, pause in zip(movers, twins, (0.03, 0.007, 0), strict=True):
        mover.move()
        twin.move()
        time.sleep(pause)
    for server in servers:
        server.kill()
    assert count(engine, schema.rating_changes) == 4 * count(engine, schema.matches)
    for server in servers:
        server.start()
    for table in tables:
        friends = join(servers, *table)
        if friends[0].state["phase"] == "playing":
            advance(friends)
        standings = {row["name"]: row["place"] for row in friends[0].state["standings"]}
        boards = [httpx2.get(f"{urls[0]}api/ratings?pool=taiwan", cookies=it).json() for _, it in table[1]]
        assert [(board["you"]["matches"], len(board["history"])) for board in boards] == [(1, 1)] * 4
        changes = sorted(
            (standings[board["you"]["name"]], -board["history"][0]["change"]) for board in boards
        )
        assert changes[0][1] < 0 < changes[-1][1]
    assert (count(engine, schema.matches), count(engine, schema.rating_changes)) == (3, 12)


def test_a_rating_that_cannot_be_stored_takes_the_last_move_with_it(client, engine, monkeypatch):
    def resign():
        with client.websocket_connect(f"/api/tables/{code}") as socket:
            socket.send_json({"type": "hello", "protocol": 1, "token": "a" * 16})
            while socket.receive_json()["state"]["phase"] != "between":
                pass
            socket.send_json({"type": "leave"})
            while (message := socket.receive_json()).get("state", {}).get("phase") == "between":
                pass
            return message

    client.cookies = member(engine, "Leaver")
    code = seek(client, "a", bots=True)["code"]
    match, last = directory.load(engine, Journal(engine), code)
    played = [next_deal(match, "1")]
    match.apply(played[0])
    while match.turn is not None:
        played.append(Move(str(match.game.legal_moves()[0]), own=True))
        match.apply(played[-1])
    with engine.begin() as connection:
        connection.execute(insert(schema.events), Step(code, last.seq + 1, played).row())
    with monkeypatch.context() as broken:
        broken.setattr(ratings, "rate", lambda connection, *_: connection.exec_driver_sql("SELECT nonsense"))
        assert resign()["code"] == "server.unavailable"
    assert count(engine, schema.matches) == 0
    assert resign()["state"]["standings"][-1]["name"] == "Leaver"
    assert client.get("/api/ratings").json()["history"][0]["change"] < 0


def test_someone_away_for_too_long_loses_the_match_and_can_read_why(engine, monkeypatch, request):
    monkeypatch.setattr(registry, "BEAT_SECONDS", 0.02)
    monkeypatch.setattr(registry, "GRACE_SECONDS", 0)
    monkeypatch.setattr(schedule, "AWAY_SECONDS", 0.3)
    monkeypatch.setattr(schedule, "BOT_PAUSE", 0)
    client = request.getfixturevalue("client")
    client.cookies = member(engine, "Gone")
    with client.websocket_connect(f"/api/tables/{seek(client, 'a', bots=True)['code']}") as socket:
        socket.send_json({"type": "hello", "protocol": 1, "token": "a" * 16})
        socket.send_json({"type": "ready"})
        while not socket.receive_json()["state"]["deal"]:
            pass
    (match,) = eventually(lambda: client.get("/api/matches").json()["matches"])
    assert [(it["place"], it["forfeit"]) for it in match["standings"] if it["you"]] == [(4, "away")]
