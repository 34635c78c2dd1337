"""With the default limits, nothing that one address does stops another's table, event or sign-in."""

import secrets

import pytest
from fastapi.testclient import TestClient
from phones import EVENT, PASSWORD, Phone, eventually
from serving import QUICK_CLOCKS, ForkedServer
from typer.testing import CliRunner

from twobad.cli import app
from twobad.server import limits
from twobad.server.app import create_app
from twobad.server.db.database import open_database
from twobad.server.events import storage
from twobad.server.events.night import MOST, UNVETTED
from twobad.server.events.titles import read_title
from twobad.server.people import accounts
from twobad.server.refusals import ServerError
from twobad.table.participants import Person

CLUB, STRANGER, HOME = "10.0.0.1", "10.0.0.2", "10.0.0.3"
OWNER = {"name": "Owner", "password": PASSWORD}


@pytest.fixture
def site(tmp_path, monkeypatch):
    """A server whose clocks do not run, so that its tables stand still."""
    monkeypatch.setattr(limits, "WINDOWS", dict.fromkeys(limits.WINDOWS, 10**9))
    return create_app(open_database(f"sqlite:///{tmp_path}/db"))


def at(site, address):
    return TestClient(site, client=(address, 1))


def call(client, path, who, **body):
    return client.post(f"/api/{path}", json={"token": who.ljust(16), **body}).json()


def gather(site, code, players):
    """As many joins would, in one commit."""

    def join(night, _):
        for number in range(players):
            night.join(Person(secrets.token_hex(8)), f"p{number}", night.venues[0])

    storage.change(site.state.engine, code, join)


def test_wrong_passwords_lock_out_only_whoever_tried_them(site):
    owner, stranger = at(site, CLUB), at(site, CLUB)
    call(owner, "account", "phone", **OWNER)
    tries = [call(stranger, "session", f"s{n}", name="Owner", password="a guess")["code"] for n in range(11)]
    assert tries[-2:] == ["server.wrong-password", "server.too-often"]
    assert call(at(site, HOME), "session", "laptop", **OWNER)["account"]
    assert call(at(site, CLUB), "session", "phone", **OWNER)["account"]
    assert owner.post("/api/account/recovery-code", json={"password": PASSWORD}).is_success
    code = accounts.reset_password(site.state.engine, "Owner")
    assert call(at(site, CLUB), "session/recovery", "new", code=code, new_password=PASSWORD)["account"]
    assert call(at(site, CLUB), "session", "newer", **OWNER)["account"]


def test_guesses_from_many_addresses_are_limited_but_spare_the_owners_devices(site, limit):
    limit("guesses", 3)
    call(at(site, HOME), "account", "phone", **OWNER)
    tries = [
        call(at(site, f"10.1.0.{n}"), "session", "s", name="Owner", password="a guess") for n in range(4)
    ]
    assert (
        tries[-1]["code"] == "server.too-often"
        and call(at(site, CLUB), "session", "phone", **OWNER)["account"]
    )


def test_one_ipv6_network_is_one_address(site, limit):
    limit("new_events", 1)
    made = [
        call(at(site, address), "events", "x", **EVENT)
        for address in ("2001:db8::1", "2001:db8::2", "2001:db9::1")
    ]
    assert [it["code"] == "server.too-often" for it in made] == [False, True, False]


def test_events_make_only_so_many_tables_for_an_address_and_the_host_can_end_them(site):
    def start(address, players):
        code = call(at(site, address), "events", "organiser", **EVENT)["code"]
        gather(site, code, players)
        return code, call(at(site, address), f"events/{code}", "organiser", type="start")

    def admin(*command):
        return CliRunner().invoke(app, ["admin", *command, "--database", str(site.state.engine.url)]).output

    started = [start(STRANGER, MOST) for _ in range(5)]
    assert [event.get("tables") for _, event in started] == [50, 50, 50, 50, None]
    assert started[-1][1]["code"] == "server.address-tables"
    assert call(at(site, STRANGER), "seek", "x", name="x", pool="classic")["code"] == "server.address-tables"
    assert start(CLUB, 8)[1]["tables"] == 2
    assert f"{started[0][0]}  running  200 players  Club" in admin("events")
    admin("end", started[0][0].lower())
    assert storage.read(site.state.engine, started[0][0]).phase == "ending" and "no event" in admin(
        "end", "ZZZZZZ"
    )


def test_one_address_cannot_hold_all_of_the_tables(site, limit):
    limit("address_tables", 2)
    table = {"name": "x", "settings": {"game": "bigtwo"}}
    codes = [call(at(site, address), "tables", "x", **table)["code"] for address in (*[STRANGER] * 3, CLUB)]
    assert [code == "server.address-tables" for code in codes] == [False, False, True, False]


def test_an_event_plays_on_at_the_limit_of_tables_and_pauses_while_nobody_is_there(tmp_path):
    prelude = QUICK_CLOCKS + (
        "from twobad.server.events import director, night\n"
        "director.BEAT_SECONDS, night.DESERTED_SECONDS, schedule.ARRANGED_PAUSE = 0.05, 0.3, 0.1\n"
        "schedule.CALL_SECONDS = 0.1"
    )
    plan = EVENT | {"settings": {"game": "bigtwo", "deals": 1, "clock": 30, "level": "easy"}}
    with ForkedServer(tmp_path, prelude=prelude, TWOBAD_LIMIT_TABLES="1") as server:
        phones = [Phone(server) for _ in range(4)]
        code = phones[0].call("events", **plan)["code"]
        for number, phone in enumerate(phones):
            phone.act(code, "join", name=f"p{number}")
        phones[0].act(code, "start")
        eventually(lambda: phones[0].get(f"events/{code}").json()["deserted"])
        assert Phone(server).act(code, "look")["phase"] == "paused"
        event = phones[1].act(code, "look")
        watching = Phone(server).visit(event["your_table"])
        assert event["phase"] == "running"
        eventually(lambda: phones[1].act(code, "look")["round"] == 2)
        watching.close()
    assert server.complaints == []


def test_a_stranger_cannot_fill_a_listed_event_and_its_organiser_can_lock_it_and_bar(site):
    club, stranger = at(site, CLUB), at(site, STRANGER)
    path = f"events/{call(at(site, HOME), 'events', 'organiser', listed=True, **EVENT)['code']}"
    call(club, path, "organiser", type="look")
    night = storage.read(site.state.engine, path[-6:])
    for number in range(MOST):
        night.join(Person(f"{number}"), f"s{number}", "theirs")
    with pytest.raises(ServerError, match="your network"):
        night.join(Person("more"), "more", "theirs")
    for number in range(MOST - UNVETTED):
        night.join(Person(f"member {number}"), f"m{number}", night.venues[0])
    assert sum(one.name[0] == "m" for one in night.playing) == MOST - UNVETTED

    for number in range(UNVETTED + 2):
        call(stranger, path, f"s{number}", type="join", name=f"s{number}")
    event = call(club, path, "organiser", type="remove", name="s0")
    assert (event["players"], len(event["asking"])) == (UNVETTED - 1, 2)
    assert call(stranger, path, "s0", type="join", name="again")["code"] == "server.event-removed"
    assert call(club, path, "organiser", type="admit")["players"] == UNVETTED + 1
    assert call(club, path, "organiser", type="lock")["locked"]
    assert call(at(site, HOME), path, "late", type="join", name="late")["code"] == "server.event-locked"
    call(club, path, "organiser", type="unlock")
    assert call(at(site, HOME), path, "late", type="join", name="late")["you"] == "late"


def test_spent_wrong_codes_shut_a_guesser_out_of_others_codes_but_no_club_out_of_its_own(tmp_path):
    prelude = "from twobad.server import limits; limits.WINDOWS['wrong_codes'] = 10**9"
    with ForkedServer(tmp_path, prelude=prelude) as server:
        organiser, guesser, elsewhere = Phone(server, CLUB), Phone(server, CLUB), Phone(server, HOME)
        (own_event, own_table), (event, table) = (
            (phone.call("events", **EVENT)["code"], phone.host("Host")) for phone in (organiser, elsewhere)
        )
        assert [guesser.get("events/ZZZZZZ").status_code for _ in range(101)][-2:] == [404, 429]
        assert guesser.get(f"events/{event}").status_code == 429
        assert (
            guesser.visit(table).first["code"] == guesser.visit("ZZZZZZ").first["code"] == "server.too-often"
        )
        assert organiser.get(f"events/{own_event}/standings.csv").is_success
        assert Phone(server, CLUB).act(own_event, "join", name="New")["you"] == "New"
        assert Phone(server, CLUB).sit(own_table, "New")[1] is None
        elsewhere.headers["x-forwarded-for"] = CLUB
        assert elsewhere.visit(table).state["host"]


@pytest.mark.parametrize(
    "title", ["👨‍👩‍👧‍👦" * 60, "Café ❤️ 👍🏽 1️⃣", "大老二之夜", "می\u200cخواهم", "\U0001fae9"]
)
def test_a_title_may_have_any_script_and_emoji(title):
    assert read_title(title, "title") == title


@pytest.mark.parametrize(
    "title",
    ["", "\u3164", "\u2800 \u2800", "\u200d", "\ufe0f", "\u0301", "a\u202eb", "\x1b[2J", "a\u200b", "x" * 61],
)
def test_a_title_that_is_invisible_or_hides_something_is_refused(title):
    with pytest.raises(ServerError, match="visible characters"):
        read_title(title, "title")
