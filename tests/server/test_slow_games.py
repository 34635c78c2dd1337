"""Slow tables and notifications, on a server whose clock is moved."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from membership import BRISK, DAY, HOUSE, Clock, Clubber, mover, slow_table
from phones import eventually
from pushing import push_service
from serving import ForkedServer
from sitting import cards_in
from sqlalchemy import func, select

from twobad.server.db import schema
from twobad.server.notifications.services import is_allowed, stand_in
from twobad.server.tables import directory
from twobad.server.tables.room import Room


@pytest.fixture
def clock(tmp_path):
    return Clock(tmp_path / "clock")


@pytest.fixture
def push():
    with push_service() as service:
        yield service


@pytest.fixture
def server(tmp_path, database, clock, push):
    environment = {"TWOBAD_PUSH_STAND_IN": push.url, "TWOBAD_LIMIT_TABLES": "1"}
    with ForkedServer(tmp_path, database, prelude=clock.prelude + BRISK, **environment) as running:
        yield running
    assert running.complaints == []


@pytest.fixture
def people(server):
    ann = Clubber(server, "Ann").found()
    return [ann, Clubber(server, "Ben", ann.club).join()]


def count(engine, table):
    with engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_nobody_moves_for_you_until_the_clock_runs_out_and_the_table_waits(
    server, people, clock, engine, monkeypatch
):
    code = slow_table(*people, clock=3 * DAY)
    assert (
        len(people[0].host("Ann")) == len(slow_table(*people, clock=DAY * 3)) == 6
    )  # past the limit of live ones
    first = mover(people, code)
    other = people[1 - people.index(first)]
    first.move_at(code)
    clock.move_on(3 * DAY - 60)
    server.kill()
    with monkeypatch.context() as moved:
        moved.setattr(time, "time", lambda now=clock.now: now)
        directory.expire(engine)
    server.start()
    (table,) = [it for it in other.call("seats")["tables"] if it["code"] == code]
    assert 0 < table["slow"]["seconds"] <= 60 and table["slow"]["moves"] == 1
    clock.move_on(61)
    eventually(lambda: code in first.on_turn())
    back = first.visit(code)
    assert (back.first["looked"], back.state["step"]) == ([1, 1], 2)
    assert back.state["company"]["notices"][-1]["kind"] == "timeout"


def test_a_clock_that_has_run_out_is_kept_on_uvloop():
    uvloop = pytest.importorskip("uvloop")

    async def keep():
        room = object.__new__(Room)
        room._deadline = time.time() - 1
        room._wait(None, -1)
        timer = room._timer
        room.keep_time()
        timer.cancel()
        assert room._timer is timer

    with ThreadPoolExecutor(1) as elsewhere:  # a browser test may have left an event loop on this thread
        elsewhere.submit(uvloop.run, keep()).result()


def test_a_move_set_ahead_sends_the_others_nothing_and_shows_them_the_whole_clock(people, clock):
    code = slow_table(*people)
    first = mover(people, code)
    other = people[1 - people.index(first)]
    leader, passer = first.visit(code), other.visit(code)
    passer.send(type="premove", deal=1, step=0)
    passer.until(lambda state: state.get("premove"))
    leader.move(leader.state["bigtwo"]["hand"][0])
    assert leader.read()["state"]["step"] == 1 and leader.received[-1]["seconds"] > DAY - 5
    assert other.on_turn() == [] and "premove" not in json.dumps(leader.received)
    leader.close()
    passer.close()
    clock.move_on(301)
    eventually(first.on_turn)


def test_a_turn_is_pushed_once_without_cards_to_whoever_asked_and_is_not_looking(
    server, people, push, engine
):
    for one in people:
        assert one.call("push", **push.subscription(one.name), language="zh-HK")["subscribed"]
    code = slow_table(*people)
    first = mover(people, code)
    other = people[1 - people.index(first)]
    (message,) = eventually(lambda: push.shown[first.name])
    assert (message["kind"], message["path"], message["language"]) == ("turn", f"t/{code}", "zh-HK")
    assert not cards_in(message)
    assert f"k={first.get('push').json()['key']}" in push.tries[0][1]["authorization"]
    watching = other.visit(code)
    eventually(lambda: count(engine, schema.presence) == 1 and not count(engine, schema.outbox))
    first.move_at(code)
    time.sleep(0.3)
    watching.until(lambda state: state["step"] == 1)
    watching.move("pass")
    eventually(lambda: len(push.shown[first.name]) == 2 and not count(engine, schema.outbox))
    assert push.shown[other.name] == []


def test_a_push_service_that_is_away_gone_or_redirecting_holds_nothing_up(
    server, people, push, clock, engine
):
    ann, ben = people
    ben.call("push", **push.subscription("Ben"))

    def invite(status):
        push.status, tries = status, len(push.tries)
        code = ann.ask("tables", clock=DAY)["code"]
        for _ in range(2):
            ann.ask("invitations", table=code, members=[ben.id])
        eventually(lambda: len(push.tries) > tries)

    invite(503)
    assert len(ben.call("clubs/own")["clubs"][0]["invitations"]) == 1
    server.kill()
    push.status = 201
    server.start()
    clock.move_on(61)
    eventually(lambda: push.shown["Ben"] and not count(engine, schema.outbox))
    invite(307)
    eventually(lambda: not count(engine, schema.outbox))
    invite(410)
    eventually(lambda: not count(engine, schema.subscriptions))
    assert (push.kinds("Ben"), [name for name, _ in push.tries]) == (["invitation"], ["Ben"] * 4)


def test_a_device_gets_nothing_of_someone_who_has_signed_out_there(people, push, engine):
    ben = people[1]

    def subscribers():
        with engine.connect() as connection:
            return connection.scalars(select(schema.subscriptions.c.person)).all()

    ben.call("push", **push.subscription("Ben"))
    ben.sign_up("Ben")
    assert subscribers() == ["account 1"]
    ben.sign_out()
    assert subscribers() == []
    ben.call("push", **push.subscription("guest"))
    ben.sign_in("Ben")
    assert subscribers() == []


def test_only_the_browsers_own_push_services_are_called(client, push, monkeypatch):
    known = [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "a-1.notify.windows.com",
    ]
    assert all(is_allowed(f"https://{host}/send/a:b?c=d") for host in known)
    others = [
        "fcm.googleapis.com.example",
        "fcm.googleapis.com@example",
        "fcm.googleapis.com:8443",
        "push-apple.com",
    ]
    others += ["example#.push.apple.com", "example\\.push.apple.com", "fcm.googleapis.com/a\n"]
    assert not any(is_allowed(f"https://{host}/a") for host in others) and not is_allowed(
        f"http://{known[0]}/a"
    )
    body = {"token": "t" * 16, **push.subscription("Ann")}
    assert client.post("/api/push", json=body).json()["code"] == "server.push-service"
    monkeypatch.setenv("TWOBAD_PUSH_STAND_IN", push.url)
    assert client.post("/api/push", json=body | {"keys": {"p256dh": "é", "auth": ""}}).status_code == 400
    assert client.post("/api/push", json=body).json()["subscribed"]
    monkeypatch.setenv("TWOBAD_PUSH_STAND_IN", "http://example.invalid:80")
    with pytest.raises(ValueError, match="loopback"):
        stand_in()


def test_an_event_cannot_be_slow(client):
    body = {"token": "t" * 16, "title": "x", "settings": HOUSE | {"clock": DAY}}
    assert client.post("/api/events", json=body).json()["code"] == "server.event-settings"


def test_a_server_without_the_extra_says_so(client, monkeypatch):
    monkeypatch.setattr("twobad.server.notifications.services.find_spec", lambda name: None)
    assert 'the extra "push"' in client.get("/api/push").json()["message"]
