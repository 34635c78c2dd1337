"""What belongs to a person through bans, blocks, deletions and dropped connections."""

import secrets

import pytest
from phones import EVENT, PASSWORD, Phone, eventually, last_word
from sitting import advance, ranked_game
from sqlalchemy import delete, select

from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.events.pairing import separate
from twobad.server.people import removal


@pytest.fixture(scope="module")
def stored(server):
    engine = open_database(f"sqlite:///{server.home}/twobad.sqlite3")
    yield engine
    engine.dispose()


def member(server):
    phone = Phone(server)
    phone.name = f"M{secrets.token_hex(5)}"
    assert phone.sign_up(phone.name)["account"]
    return phone


def dealt(host, guest, **settings):
    code = host.host(getattr(host, "name", "Host"), seats=2, **settings)
    friends = [host.visit(code), guest.sit(code, getattr(guest, "name", "Guest"))[0]]
    friends[0].send(type="start")
    for friend in friends:
        friend.until(lambda state: state["deal"])
    return code, friends


def finish(friends):
    while friends[0].state["phase"] == "playing":
        advance(friends)


def test_a_new_password_takes_the_seat_and_the_cards_from_another_device_at_once(server):
    owner, thief = member(server), Phone(server)
    thief.sign_in(owner.name)
    code, (socket, _) = dealt(thief, Phone(server))
    owner.call("account/password", password=PASSWORD, new_password="something else")
    assert last_word(socket) == "server.signed-out"
    assert thief.visit(code).state["bigtwo"]["hand"] == [] != owner.visit(code).state["bigtwo"]["hand"]


def test_a_guests_seat_goes_to_the_first_account_and_not_to_the_second(server):
    phone, other = Phone(server), Phone(server)
    code = phone.host("Guest")
    phone.sign_up("First")
    phone.sign_out()
    phone.sign_up("Second")
    other.sign_in("First")
    assert (phone.visit(code).state["you"], phone.visit(code).state["host"]) == (None, False)
    assert other.visit(code).state["host"]


def test_a_guest_keeps_their_place_in_an_event_on_a_second_phone(server):
    first, second = Phone(server), Phone(server)
    event = Phone(server).call("events", **EVENT)["code"]
    first.act(event, "join", name="Pat")
    assert second.call("session/link", code=first.call("links", page="")["code"])["guest"] < 0
    assert second.act(event, "look")["you"] == "Pat"
    second.sign_out()
    assert (second.act(event, "look")["you"], first.act(event, "look")["you"]) == (None, "Pat")


def test_an_accounts_name_is_its_own_at_tables_in_events_and_in_pools(server):
    guest, early = Phone(server), Phone(server)
    code, event = early.host("Dana"), guest.call("events", **EVENT)["code"]
    (owner := Phone(server)).sign_up("Dana")
    refusals = [
        guest.sit(code, "DANA")[1],
        guest.act(event, "join", name="dana")["code"],
        guest.call("seek", name="Dana", pool="classic")["code"],
        guest.call("tables", name="Dana", settings={"game": "bigtwo"})["code"],
    ]
    assert refusals == ["server.name-reserved"] * 4
    socket, refusal = owner.sit(code, "Dana")
    assert (refusal, [chair["name"] for chair in socket.state["chairs"][:2]]) == (None, ["Dana 2", "Dana"])


def test_a_ban_ends_seats_tells_its_person_and_holds_for_the_guests_of_their_device(server, stored):
    host, rude = Phone(server), member(server)
    event = host.call("events", **EVENT)["code"]
    rude.act(event, "join", name=rude.name)
    _, (own, banned) = dealt(host, rude)
    removal.ban(stored, rude.name, True)
    assert last_word(banned) == "server.banned"
    own.until(lambda state: state["chairs"][1]["left"] or state["chairs"][1]["empty"])
    assert host.act(event, "look")["standings"] == []
    assert rude.get("account").json() == {"account": None, "ended": "banned"}
    rude.http.cookies.clear()
    assert rude.call("seek", name="Again", pool="classic")["code"] == "server.banned-device"
    assert rude.sign_in(member(server).name)["account"] and rude.seats() == set()


def test_a_block_holds_after_a_sign_out_in_pools_and_in_an_events_seating(server):
    ann, ben, others = Phone(server), member(server), [Phone(server) for _ in range(6)]
    code, _ = dealt(ann, ben)
    ann.call("blocks", code=code, name=ben.name)
    ben.sign_out()
    assert ben.sit(ann.host("Ann"), "Disguised")[1] == "table.locked"
    ann.call("seek", name="Ann", pool="hong-kong")
    table = ben.call("seek", name="Disguised", pool="hong-kong", bots=True)["code"]
    assert ann.call("seek", "DELETE")["code"] is None is not table
    for _ in range(8):  # left to chance, all would pass once in 90 runs
        event = ann.call("events", **EVENT)["code"]
        for number, phone in enumerate([ann, ben, *others]):
            phone.act(event, "join", name=f"p{number}")
        tables = {row["name"]: row["table"] for row in ann.act(event, "start")["standings"]}
        ann.act(event, "end")
        assert tables["p0"] != tables["p1"]


def test_blocked_pairs_are_parted_where_they_can_be_and_nobody_is_lost():
    tables = [["a", "b", "c", None], ["d", "e", None, "f"]]
    separate(tables, {("a", "b"), ("d", "e")})
    assert all(not {*pair} <= {*table} for pair in ("ab", "de") for table in tables)
    assert (
        sorted(filter(None, tables[0] + tables[1])) == list("abcdef") and tables[0][3] is tables[1][2] is None
    )
    separate(alone := [["a", "b"]], {("a", "b")})
    assert alone == [["a", "b"]]


def test_a_deleted_accounts_name_is_nowhere_and_its_other_device_is_told(server, stored):
    gone, friend, tablet = member(server), member(server), Phone(server)
    tablet.sign_in(gone.name)
    code, friends = dealt(gone, friend, deals=1)
    finish(friends)
    left = friend.host("Other")
    gone.sit(left, gone.name)[0].send(type="leave")
    event = friend.call("events", **EVENT)["code"]
    for number, phone in enumerate([gone, friend, Phone(server), Phone(server)]):
        phone.act(event, "join", name=getattr(phone, "name", f"p{number}"))
    friend.act(event, "start")
    friend.call("blocks", code=code, name=gone.name)
    friend.call("reports", code=code, name=gone.name, reason="name")
    gone.call("reports", code=code, name=friend.name, reason="name")
    gone.call("account", "DELETE", password=PASSWORD)
    assert last_word(friends[0]) == "server.deleted"
    assert tablet.get("account").json() == {"account": None, "ended": "deleted"}
    with stored.connect() as connection:
        holding = [
            name
            for name, table in schema.metadata.tables.items()
            if gone.name in str(connection.execute(select(table)).all())
        ]
    assert holding == [] and gone.name not in str(friend.visit(code).state)
    assert friend.visit(code).state["host"] and gone.seats() == set()
    friend.act(event, "end")


def test_a_player_reports_from_a_match_whose_table_has_gone(server, stored):
    ann = member(server)
    code, friends = dealt(ann, Phone(server), deals=1)
    finish(friends)
    with stored.begin() as connection:
        connection.execute(delete(schema.tables).filter_by(code=code))
    (match,) = ann.get("matches").json()["matches"]
    report = {"code": match["code"], "name": "Guest", "reason": "cheating"}
    assert ann.call("reports", **report) == {"reported": True}
    assert Phone(server).call("reports", **report)["code"] == "server.no-player"


@pytest.mark.parametrize("how", ["leave", "drop", "fall silent"])
def test_a_deal_that_ends_without_its_player_is_kept_for_them(server, how):
    host, guest = Phone(server), Phone(server)
    _, (own, other) = dealt(host, guest, game="badugi")
    if how == "fall silent":  # the result goes out on a connection that is never heard from again
        if own.state["turn"] == 1:
            advance([own, other])
        own.move("fold" if "fold" in own.state["badugi"]["actions"] else "bet")
        while own.read()["state"]["phase"] == "playing":
            other.until(lambda state: state["step"] == own.state["step"])
            other.move("fold")
    else:
        other.send(type="leave") if how == "leave" else other.close()
        while own.until(lambda state: state["turn"] != 1)["phase"] == "playing":
            own.move()
            own.read()
    other.close()
    (game,) = eventually(lambda: guest.call("missed-deals")["games"])
    assert game["result"] == next(row["net"] for row in own.state["standings"] if row["name"] == "Guest") != 0
    assert guest.call("missed-deals", kept=[game["id"]]) == host.call("missed-deals") == {"games": []}


def test_an_export_has_all_of_an_account(server, stored):
    ann = member(server)
    code, _ = dealt(ann, Phone(server))
    ann.call("blocks", code=code, name="Guest")
    ann.call("reports", code=code, name="Guest", reason="name")
    event = ann.call("events", **EVENT)["code"]
    ann.http.post(f"{server.url}api/daily")
    ann.http.post(f"{server.url}api/games", json={"games": [ranked_game(ann.name, won=False)]})
    change = {"account": ann.get("account").json()["account"]["id"], "pool": "classic", "code": "", "time": 0}
    with stored.begin() as connection:
        rows = [change | {"number": n, "rating": n, "change": 1} for n in range(5000)]
        connection.execute(schema.rating_changes.insert(), rows)
    export = ann.get("account/export").json()
    assert [len(export[part]) for part in ("games", "daily", "blocks", "reports", "events")] == [1] * 5
    assert (len(export["ratings"]["classic"]), export["events"][0]["code"]) == (5000, event)
