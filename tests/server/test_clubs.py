import csv
import io
import json
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from icalendar import Calendar
from membership import BRISK, HOUSE, Clubber, play_slowly, slow_table
from phones import PASSWORD, eventually, last_word
from serving import ForkedServer
from sitting import cards_in
from typer.testing import CliRunner

from twobad.cli import app
from twobad.server.clubs.calendar import start_after

NEXT_YEAR = datetime.now().year + (datetime.now().month > 1)
NIGHT = {
    "title": "Night",
    "start": f"{NEXT_YEAR}-01-31T23:59",
    "zone": "Asia/Hong_Kong",
    "rounds": 1,
    "deals": 1,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home"), prelude=BRISK) as running:
        yield running
        assert running.complaints == []


@pytest.fixture
def people(server, request):
    """The founder of a club, and three members. Their names are their own on the whole server."""
    mark = str(abs(hash(request.node.name)))[:8]
    ann = Clubber(server, f"Ann {mark}").found()
    return [ann, *(Clubber(server, f"{name} {mark}", ann.club).join() for name in ("Ben", "Cat", "Dan"))]


def roles(reader):
    return {one["name"][:3]: one["role"] for one in reader.ask("members")["members"]}


def test_joining_approving_removing_and_handing_over(server):
    ann = Clubber(server, "Ann").found(approves=True)
    ben, cat = (Clubber(server, name, ann.club).join() for name in ("Ben", "Cat"))
    assert (ben.ask()["you"]["role"], ben.ask()["front"], ann.call("clubs/own")["clubs"][0]["asking"]) == (
        "asking",
        None,
        2,
    )
    assert (
        Clubber(server, "", ann.club).ask("members", type="join", name="ANN")["code"]
        == "server.club-name-in-use"
    )
    assert ben.ask("members", type="approve", member=ben.id)["code"] == "server.members-only"
    ann.ask("members", type="approve", member=ben.id)
    assert ben.ask("members", type="approve", member=cat.id)["code"] == "server.organiser-only"
    ann.ask("members", type="remove", member=cat.id)
    assert cat.ask("members", type="join", name="Other")["code"] == "server.club-removed"
    assert roles(ben) == {"Ann": "organiser", "Ben": "member"}
    assert ann.ask("members", type="leave")["code"] == "server.last-organiser"
    ann.ask("members", type="hand-over", member=ben.id)
    assert roles(ben) == {"Ann": "member", "Ben": "organiser", "Cat": "removed"}
    elsewhere = Clubber(server, "Eve").found()
    assert elsewhere.ask("members", type="remove", member=ben.id)["code"] == "server.no-member"
    for one in (ann, ben):
        one.ask("members", type="leave")
    assert ben.ask()["code"] == "server.no-club"


def all_that_can_be_read(reader, table, event, result, feed):
    """Every answer about a club, as text."""
    paths = {
        "": {},
        "members": {},
        "season": {},
        "results": {},
        "calendar": {},
        "head-to-head": {"member": 1},
    }
    paths |= {"result": {"result": result}, "deal": {"result": result, "deal": 1}}
    answers = [json.dumps(reader.ask(path, **body)) for path, body in paths.items()]
    for path in (f"clubs/{reader.club}/standings.csv", f"events/{event}/standings.csv"):
        answers.append(reader.http.post(f"{reader.url}api/{path}", json={"token": reader.token}).text)
    answers += [json.dumps(reader.act(event, "look")), reader.get(feed.removeprefix("api/")).text]
    friend = reader.visit(table)
    friend.close()
    return [*answers, json.dumps(friend.first)]


def test_nobody_outside_reads_a_private_club_and_a_removed_member_loses_it_at_once(server, people):
    ann, ben, cat, dan = people
    play_slowly([ann, ben], slow_table(ann, ben))
    result, table = ann.ask("results")["results"][0]["id"], slow_table(ann, ben, cat)
    (night,) = ann.ask("nights", **NIGHT, weekly=True)["nights"]
    for one in people:
        one.ask("night", type="coming", night=night["id"], next=night["next"])
    event, feed = (
        ann.ask("night", type="open", night=night["id"], next=night["next"])["opened"],
        ben.ask("calendar")["feed"],
    )
    ann.act(event, "start")
    sockets = [ben.visit(table), ben.visit(ben.act(event, "look")["your_table"])]
    assert not any("members-only" in it for it in all_that_can_be_read(ben, table, event, result, feed))
    assert [it["code"] for it in ben.call("own-events")["events"]] == [event]

    ann.ask("members", type="remove", member=ben.id)
    assert [last_word(socket) for socket in sockets] == ["server.members-only"] * 2
    stranger = Clubber(server, "Stranger", ann.club)
    for outsider, address in ((ben, feed), (stranger, feed.partition("?")[0])):
        front, *others = all_that_can_be_read(outsider, table, event, result, address)
        assert json.loads(front)["front"] is None and ann.name not in front
        assert [json.loads(it)["code"] for it in others] == ["server.members-only"] * len(others)
        assert outsider.call("clubs/own")["clubs"] == outsider.call("own-events")["events"] == []
        assert (
            outsider.call("seats")["tables"] == [] and outsider.ask("tables")["code"] == "server.members-only"
        )
    assert [stranger.get(f"events/{event}{end}").status_code for end in ("", "/standings.csv")] == [403, 403]
    assert ann.club not in stranger.get("clubs").text and table not in stranger.get("tables").text
    assert ben.name not in [chair["name"] for chair in ann.visit(table).state["chairs"] if not chair["left"]]
    assert [row["status"] for row in dan.act(event, "look")["standings"] if row["name"] == ben.name] == [
        "removed"
    ]
    own = Clubber(server, "Own").found()
    assert own.ask("result", result=result)["code"] == "server.no-result"


def test_a_listed_club_shows_its_standings_and_calendar_but_not_its_games(server, people):
    ann, ben, *_ = people
    ann.ask("settings", title="Open club", settings=HOUSE, listed=True)
    ann.send_pad([ann, ben], [0, 3])
    table, stranger = slow_table(ann, ben), Clubber(server, "Stranger", ann.club)
    assert ann.club in stranger.get("clubs").text and stranger.points() == {ann.name: 3, ben.name: -3}
    assert stranger.get(stranger.ask("calendar")["feed"][4:]).status_code == 200
    assert (stranger.ask()["front"]["tables"], stranger.ask("results")["code"]) == ([], "server.members-only")
    assert stranger.visit(table).first["code"] == "server.members-only"


def test_standings_by_points_and_by_average_with_form_rivals_a_void_and_a_champion(people):
    ann, ben, cat, dan = people
    ann.send_pad([ann, ben, "Gran"], [0, 2, 4], [0, 1, 1], [3, 0, 1], key="first")
    ben.send_pad([ben, cat, ann], [1, 0, 1], key="second")
    wrong = cat.send_pad([cat, dan], [9, 0], key="third")["result"]
    assert ann.points() == {dan.name: 9, ann.name: 4, ben.name: 0, cat.name: -7}
    assert ben.ask("result", result=wrong, type="void")["code"] == "server.organiser-only"
    assert ann.ask("result", result=wrong, type="void")["void"]
    rows = ann.ask("season")["rows"]
    assert [(it["place"], it["points"], it["deals"], it["form"]) for it in rows] == [
        (1, 4, 4, [1, 2]),
        (2, 2, 1, [1]),
        (3, 0, 4, [2, 2]),
    ]
    assert dan.ask("head-to-head", member=ann.id)["rivals"] == [
        {"name": ben.name, "ahead": 1, "level": 1, "behind": 0},
        {"name": cat.name, "ahead": 0, "level": 0, "behind": 1},
    ]
    for least, order in ((1, [(1, 2), (2, 1), (3, 0)]), (2, [(1, 1), (2, 0), (None, 2)])):
        rows = ann.ask("season", type="rank", ranking="average", least_deals=least)["rows"]
        assert [(it["place"], it["average"]) for it in rows] == order
    assert ann.ask("season", type="close", season=1)["champions"] == [ann.name]
    assert ann.ask("season", type="close", season=1)["code"] == "server.season-closed"
    assert ann.ask("season", type="close", season=2)["code"] == "server.season-empty"
    assert ann.ask("result", result=wrong, type="restore")["code"] == "server.season-closed"
    assert ben.send_pad([ben, cat], [1, 0], key="second")["code"] == "server.season-closed"
    sheet = ann.http.post(
        f"{ann.url}api/clubs/{ann.club}/standings.csv", json={"token": ann.token, "season": 1}
    )
    read = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    assert [(it["place"], it["name"], it["points"]) for it in read] == [
        ("1", ann.name, "4"),
        ("2", ben.name, "0"),
        ("", cat.name, "2"),
    ]


def test_a_pad_sent_again_replaces_itself_and_a_bad_one_changes_nothing(people):
    ann, ben, cat, dan = people
    ben.send_pad([ben, cat], [0, 5])
    for players, cards, code in (
        ([ben, "Gran"], [0, 1], "server.pad-members"),
        ([ben, ben], [0, 1], "server.pad-members"),
        ([ben, 2**30], [0, 1], "server.no-member"),
    ):
        assert ben.send_pad(players, cards)["code"] == code
    assert ben.send_pad([ben, cat], [0, 99])["code"].startswith("bigtwo.outcome")
    assert cat.send_pad([ben, cat], [1, 0])["code"] == "server.pad-not-yours"
    assert ann.points() == {ben.name: 5, cat.name: -5}
    ben.send_pad([ben, dan], [0, 5], [0, 1])
    assert ann.points() == {ben.name: 6, dan.name: -6} and len(ann.ask("results")["results"]) == 1


def test_a_deal_counts_at_once_and_is_reviewed_from_the_readers_own_seat(people):
    ann, ben, cat, _ = people
    state = play_slowly([ann, ben], slow_table(ann, ben))
    assert ann.points() == {row["name"]: row["net"] for row in state["standings"]} and len(ann.points()) == 2
    eventually(lambda: not cat.ask()["front"]["tables"])
    result = cat.ask("results")["results"][0]["id"]
    seen = {one: one.ask("deal", result=result, deal=1) for one in (ann, ben, cat)}
    loser = ann if ann.points()[ann.name] < 0 else ben
    assert [seen[one]["seat"] for one in seen] == [0, 1, None]
    assert cards_in(seen[cat]) == cards_in(seen[ann]) & cards_in(seen[ben]) < cards_in(seen[loser])


def test_points_cannot_be_farmed_from_bots(people):
    ann = people[0]
    friend = ann.visit(code := ann.ask("tables", clock=3600)["code"])
    friend.send(type="fill")
    friend.until(lambda state: state["deal"])
    play_slowly([ann], code)
    assert ann.points() == {}


def test_a_membership_follows_its_person_and_a_deleted_one_leaves_no_name_and_an_heir(server, people):
    ann, ben, cat, dan = people
    ann.send_pad([ann, ben, cat], [0, 1, 2], key="first")
    ann.sign_up(ann.name)
    tablet = Clubber(server, "", ann.club)
    tablet.sign_in(ann.name)
    assert tablet.ask()["you"]["role"] == "organiser"
    cat.sign_in(ann.name)  # Cat was Ann all along
    assert cat.call("session/guest")["account"]["name"] == ann.name
    assert ann.points() == {ann.name: 1, ben.name: -1} and "Cat" not in roles(ann)
    assert [(it["role"], len(it["results"])) for it in ann.get("account/export").json()["clubs"]] == [
        ("organiser", 2)
    ]
    ann.call("account", "DELETE", password=PASSWORD)
    assert roles(ben) == {"Ben": "organiser", "Dan": "member"}
    result = ben.ask("results")["results"][0]["id"]
    assert "Ann" not in json.dumps([ben.ask(), ben.ask("season"), ben.ask("result", result=result)])
    host = ["--database", f"sqlite:///{server.home}/twobad.sqlite3"]
    CliRunner().invoke(app, ["admin", "appoint", ann.club, dan.name, *host])
    assert f"run by {ben.name}, {dan.name}" in CliRunner().invoke(app, ["admin", "clubs", *host]).output


@pytest.mark.parametrize(
    ("zone", "first", "hours"),
    [
        ("Europe/London", "2031-03-21T20:00", [168, 167, 168]),
        ("America/New_York", "2031-10-19T01:30", [168, 168, 169]),
        ("America/New_York", "2031-03-02T02:30", [168, 167, 168]),  # there is no half past two on the 9th
        ("Asia/Hong_Kong", "2031-03-21T20:00", [168, 168, 168]),
    ],
)
def test_a_weekly_night_keeps_its_hour_when_the_clocks_change(zone, first, hours):
    start = datetime.fromisoformat(first).replace(tzinfo=ZoneInfo(zone))
    moments = [start.timestamp()]
    for gap in hours:
        moments.append(start_after(start, moments[-1]))
        assert moments[-1] - moments[-2] == 3600 * gap


def test_the_calendar_its_answers_and_its_feed(people):
    ann, ben, cat, _ = people
    title = "Night; with, a \\ and <b>"
    for bad, code in (
        ({"zone": "../etc"}, "bad-zone"),
        ({"start": "2001-01-01T20:00"}, "bad-start"),
        ({"start": "soon"}, "bad-start"),
    ):
        assert ann.ask("nights", **NIGHT | bad)["code"] == f"server.{code}"
    assert ben.ask("nights", **NIGHT)["code"] == "server.organiser-only"
    for _ in range(2):
        (night,) = ann.ask("nights", **NIGHT | {"title": title}, weekly=True)["nights"]
    start, this = (
        datetime(NEXT_YEAR, 1, 31, 23, 59, tzinfo=ZoneInfo("Asia/Hong_Kong")),
        {"night": night["id"], "next": night["next"]},
    )
    assert night["next"] == 1000 * start.timestamp()
    ben.ask("night", type="coming", **this)
    (night,) = cat.ask("night", type="not-coming", **this)["nights"]
    assert (night["coming"], night["not_coming"], night["reply"]) == ([ben.name], [cat.name], False)
    assert (
        ann.ask("settings", title="x", settings={"game": "bigtwo", "rules": "stakes"})["code"]
        == "server.night-rules"
    )
    (later,) = ann.ask("night", type="skip", **this)["nights"]
    assert (later["next"] - night["next"], later["coming"]) == (7 * 86400_000, [])
    assert ann.ask("night", type="skip", **this)["code"] == "server.no-night"
    feed = Calendar.from_ical(ben.get(ben.ask("calendar")["feed"][4:]).text)
    (event,) = feed.events
    assert (event["summary"], event.start, event["rrule"]["FREQ"], event["exdate"].dts[0].dt) == (
        title,
        start,
        ["WEEKLY"],
        start,
    )
    assert [zone.tz_name for zone in feed.timezones] == ["Asia/Hong_Kong"]


def test_a_badugi_clubs_night_is_a_tournament_that_counts(server):
    house = {"game": "badugi", "seats": 4, "stack": 2, "clock": 1}
    ann = Clubber(server, "Olive").found(settings=house)
    people = [ann, *(Clubber(server, name, ann.club).join() for name in "XYZ")]
    (night,) = ann.ask("nights", **NIGHT, automatic=False, level_seconds=1)["nights"]
    event = ann.ask("night", type="open", night=night["id"], next=night["next"])["opened"]
    for one in people:
        one.act(event, "join")
    assert people[1].act(event, "start")["code"] == "server.organiser-only"
    ann.act(event, "start")
    for socket in [one.visit(one.act(event, "look")["your_table"]) for one in people]:
        socket.send(type="ready")
    eventually(ann.points)
    assert ann.ask("season", type="close", season=1)["code"] == "server.night-on"
    result = ann.ask("results")["results"][0]["id"]
    assert ann.ask("deal", result=result, deal=1)["code"] == "server.no-result"
    ann.act(event, "end")
    eventually(lambda: ann.act(event, "look")["phase"] == "finished")
    lines, rows = ann.ask("result", result=result)["lines"], ann.act(event, "look")["standings"]
    assert {it["name"]: (it["place"], it["net"]) for it in lines} == {
        it["name"]: (it["place"], it["net"]) for it in rows
    }
    assert ann.ask("deal", result=result, deal=1)["record"]["game"] == "badugi"


def test_banning_a_clubs_only_member_erases_none_of_its_seasons(server):
    pat = Clubber(server, "Pat").found()
    other = Clubber(server, "Quin", pat.club).join()
    pat.send_pad([pat, other], [0, 3])
    other.ask("members", type="leave")
    pat.sign_up("Pat")
    host = ["--database", f"sqlite:///{server.home}/twobad.sqlite3"]
    for lift in ([], ["--lift"]):
        assert CliRunner().invoke(app, ["admin", "ban", "Pat", *lift, *host]).exit_code == 0
    pat.sign_in("Pat")
    assert pat.join().points() == {"Pat": 3, "Quin": -3}
