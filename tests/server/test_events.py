import asyncio
import csv
import io
import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, combinations, pairwise
from statistics import correlation, fmean

import httpx2
import pytest
from clubbing import Member
from serving import ON_POSTGRES
from sitting import cards_in
from sqlalchemy import select
from typer.testing import CliRunner

from twobad.cli import app
from twobad.server.db import schema
from twobad.server.events import rounds, standings, storage, tournament
from twobad.server.events.night import Night
from twobad.server.tables.journal import Journal, replayed
from twobad.table.games import read_settings
from twobad.table.match import Match
from twobad.table.participants import Person

ORGANISER = "the token of Organiser"
ROUNDS = {"settings": {"game": "bigtwo", "deals": 1, "clock": 30}, "rounds": 2, "same_deals": True}
TOURNAMENT = {
    "settings": {"game": "badugi", "format": "sit-and-go", "stack": 10, "betting": "pot", "clock": 30}
}


def night_of(count, settings, **plan):
    plan = {
        "rounds": 2,
        "seating": "standing",
        "same_deals": False,
        "break_seconds": 0,
        "level_seconds": 5,
    } | plan
    night = Night(
        title="x", organiser="", listed=False, stored_settings=read_settings(settings), stored_plan=plan
    )
    for number in range(count):
        night.join(Person(f"{number}"), f"p{number}")
    night.start(0)
    return night


@pytest.mark.parametrize("players", [4, 5, 9, 63, 200])
def test_rounds_spread_the_bots_and_reseat_by_standing(players):
    night = night_of(players, ROUNDS["settings"])
    rounds.advance(night, 0)
    sizes = [4 - table.chairs.count(None) for table in night.tables]
    assert (sum(sizes), len(sizes)) == (players, -(-players // 4)) and max(sizes) - min(sizes) <= 1
    for table in night.tables:
        table.nets, table.over = [3 * table.number, *[-table.number] * 3], True
    rounds.advance(night, 1)
    nets = [[night.named(name).net for name in table.chairs if name] for table in night.tables]
    assert fmean(nets[0]) >= fmean(nets[len(nets) // 2]) and fmean(nets[0]) >= fmean(nets[-1])
    assert players < 60 or correlation([n for n, it in enumerate(nets) for _ in it], [*chain(*nets)]) < -0.8
    assert sum(map(sum, nets)) + night.bots_net == 0


@pytest.mark.parametrize("seed", range(30))
def test_a_tournament_keeps_its_tables_even_and_its_chips_down_to_one_player(seed):
    dice, seats = random.Random(seed), 4 + seed % 5
    night, made = night_of(dice.choice([4, 7, 13, 64, 200]), TOURNAMENT["settings"] | {"seats": seats}), 0

    def tick(outs):
        nonlocal made
        for name in outs:
            tournament.knock_out(night, night.named(name), made + 1, chips=len(night.playing))
        tournament.advance(night, 0)
        for table in night.tables:
            table.code = table.code or str(made := made + 1)
            table.over = table.halted or night.phase == "ending"
        seated = Counter(name for table in night.tables for name in table.chairs if name)
        assert set(seated.values()) <= {1} and sum(row["net"] for row in standings.rows(night)) == 0

    while night.phase != "finished":
        for _ in range(6):
            tick([])
        if night.phase == "finished":
            break
        playing = {one.name for one in night.playing}
        sizes = [len(playing.intersection(table.chairs)) for table in night.tables]
        assert (sum(sizes), len(sizes)) == (len(playing), -(-len(playing) // seats))
        assert max(sizes) - min(sizes) <= 1
        if dice.random() < 0.05:
            night.remove(dice.choice(night.playing))
        elif dice.random() < 0.05 and len(night.entrants) < 200:
            night.join(Person(name := f"late {len(night.entrants)}"), name)
            night.admit(night.named(name))
        else:
            outs = []
            for table in dice.sample(night.tables, min(3, len(night.tables))):
                chairs = [chair for chair, name in enumerate(table.chairs) if name in playing]
                loser, winner = dice.sample(chairs, 2)
                chips = 10 + night.named(table.chairs[loser]).net + table.nets[loser]
                table.nets[loser] -= chips
                table.nets[winner] += chips
                table.over, outs = len(chairs) == 2, [*outs, table.chairs[loser]]
            tick(outs)
    assert [row["place"] for row in standings.rows(night)].count(1) == 1


def finish_round(night, now):
    for table in night.tables:
        table.nets, table.over = [13, -1, -4, -8], True
    rounds.advance(night, now)


def test_one_table_with_the_same_deals_is_placed_by_its_points():
    night = night_of(4, ROUNDS["settings"], rounds=1, same_deals=True)
    rounds.advance(night, 0)
    finish_round(night, 1)
    assert [(row["place"], row["net"]) for row in standings.rows(night)] == [
        (1, 13),
        (2, -1),
        (3, -4),
        (4, -8),
    ]


def test_later_rounds_count_when_a_same_deals_night_drops_to_one_table():
    night = night_of(5, ROUNDS["settings"], same_deals=True)
    rounds.advance(night, 0)
    night.remove(night.entrants[0])
    finish_round(night, 1)  # every chair wins the same at both tables
    finish_round(night, 2)
    assert [row["versus"] for row in standings.rows(night)] == [13, -1, -4, -8, 0]


def play_out(players, count, seating):
    """How many meetings were repeats, and how often each player sat with a bot."""
    night, dice = night_of(players, ROUNDS["settings"], rounds=count, seating=seating), random.Random(1)
    met, with_bots = Counter(), Counter()
    rounds.advance(night, 0)
    while night.tables:
        for table in night.tables:
            people = sorted(filter(None, table.chairs))
            met.update(combinations(people, 2))
            with_bots.update(people * (None in table.chairs))
            table.nets, table.over = dice.sample([13, -1, -4, -8], 4), True
        rounds.advance(night, 0)
    return met.total() - len(met), [with_bots[one.name] for one in night.entrants]


def test_sixteen_at_random_never_meet_twice():
    assert {play_out(16, 4, "random")[0] for _ in range(30)} == {0}


@pytest.mark.parametrize("seating", ["random", "standing"])
@pytest.mark.parametrize("players", [13, 15, 22])
def test_the_bots_tables_go_round_and_few_meet_again(players, seating):
    repeats, with_bots = play_out(players, 4, seating)
    assert max(with_bots) - min(with_bots) <= 1 and repeats < 20  # a plain shuffle repeats about 22


def test_near_the_final_table_play_is_hand_for_hand_and_the_larger_stack_places_higher():
    night = night_of(9, TOURNAMENT["settings"] | {"seats": 6}, level_seconds=999)

    def allowed(now):
        tournament.advance(night, now)
        return [table.hands for table in night.tables]

    assert allowed(0) == [None, None]
    big, small = ([night.named(name) for name in table.chairs if name] for table in night.tables)
    tournament.knock_out(night, big[0], 1, chips=99)
    night.tables[0].played = 3
    assert allowed(2) == [4, 1]
    night.tables[1].played = 1
    tournament.knock_out(night, small[0], 3, chips=7)
    assert allowed(4) == [4, 1]
    tournament.knock_out(night, big[1], 5, chips=6)
    assert [row["name"] for row in standings.rows(night)[-3:]] == [small[0].name, big[1].name, big[0].name]


def test_the_counts_agree_the_csv_sums_to_zero_and_everyone_is_told_what_became_of_them():
    night = night_of(6, ROUNDS["settings"])
    rounds.advance(night, 0)
    for name in ("refused", "unanswered"):
        night.join(Person(name), name)
    night.remove(night.named("refused"), bar=True)
    night.remove(night.named("p0"), bar=True)
    night.remove(night.named("p1"))
    assert standings.state("", night, Person("unanswered"), 0)["refusal"] is None
    finish_round(night, 1)
    states = [standings.state("", night, Person(name), 0) for name in ("refused", "unanswered", "2")]
    assert [state["refusal"] for state in states] == ["turned-away", "too-late", None]
    assert states[0]["players"] == len(states[0]["standings"]) == 6
    sheet = list(csv.DictReader(io.StringIO(standings.as_csv(night).decode("utf-8-sig"))))
    assert sum(int(row["net"]) for row in sheet) == 0
    assert [row["status"] for row in sheet if row["name"] in ("p0", "p1")] in (
        ["left", "removed"],
        ["removed", "left"],
    )


def test_a_late_arrival_needs_a_round_to_play_and_until_then_is_below_those_who_have_played():
    night = night_of(4, ROUNDS["settings"])
    rounds.advance(night, 0)
    night.tables[0].nets = [13, -1, -4, -8]
    for name in ("late", "later"):
        night.join(Person(name), name)
    night.admit(night.named("late"))
    assert standings.rows(night)[-1]["name"] == "late"
    finish_round(night, 1)
    with pytest.raises(ValueError, match="last round"):
        night.admit(night.named("later"))
    with pytest.raises(ValueError, match="last round"):
        night.join(Person("latest"), "latest")


def test_an_account_finds_its_events_anywhere_and_its_deletion_leaves_no_name_and_no_heir(client, database):
    def act(who, kind, **fields):
        return client.post(
            f"/api/events/{code}", json={"token": who.ljust(16), "type": kind, **fields}
        ).json()

    def own(who):
        return [
            it["code"]
            for it in client.post("/api/own-events", json={"token": who.ljust(16)}).json()["events"]
        ]

    account = {"name": "Pat", "password": "long enough"}
    client.post("/api/account", json=account)
    code = client.post("/api/events", json={"token": ORGANISER, "title": "x", **ROUNDS}).json()["code"]
    act(ORGANISER, "join", name="Pat")
    assert own("another device") == [code]
    client.delete("/api/session")
    for name in "abc":
        act(name, "join", name=name)
    assert (own("a"), own("a stranger"), own(ORGANISER)) == ([code], [], [])
    client.post("/api/session", json=account)
    act(ORGANISER, "start")
    client.request("DELETE", "/api/account", json={"password": account["password"]}).raise_for_status()
    assert act(ORGANISER, "end")["code"] == "server.organiser-only"
    CliRunner().invoke(app, ["admin", "end", code, "--database", database])
    while (state := act("a", "look"))["phase"] != "finished":
        pass
    assert (state["standings"][-1]["name"], state["standings"][-1]["status"]) == ("#1", "removed")
    assert "Pat" not in client.get(f"/api/events/{code}/standings.csv").text


def test_names_stay_text_in_a_spreadsheet():
    night = night_of(4, ROUNDS["settings"])
    for name in ("007", "1e5", "Mar-5", "TRUE", "大老二", "Ann 2"):
        night.join(Person(name), name)
        night.admit(night.named(name))
    names = [row["name"] for row in csv.DictReader(io.StringIO(standings.as_csv(night).decode("utf-8-sig")))]
    assert names[4:] == ["'007", "'1e5", "'Mar-5", "'TRUE", "大老二", "Ann 2"]


def test_the_organiser_and_only_they_start_pause_admit_remove_and_end(client):
    def act(who, kind, **fields):
        body = {"token": f"the token of {who}".ljust(16), "type": kind, **fields}
        return client.post(f"/api/events/{code}", json=body).json()

    def table_of(who):
        with client.websocket_connect(f"/api/tables/{act(who, 'look')['your_table']}") as socket:
            socket.send_json({"type": "hello", "protocol": 1, "token": f"the token of {who}".ljust(16)})
            return socket.receive_json()["state"]

    body = {"token": ORGANISER, "title": " Friday\n<b>night</b> ", "listed": True, **ROUNDS}
    for unfit in ({"game": "bigtwo", "deals": 1}, {"game": "badugi", "clock": 9}):
        assert (
            client.post("/api/events", json=body | {"settings": unfit}).json()["code"]
            == "server.event-settings"
        )
    code = client.post("/api/events", json=body).json()["code"]
    assert [it["title"] for it in client.get("/api/events").json()["events"]] == ["Friday <b>night</b>"]
    for name in "abc":
        act(name, "join", name=name)
    assert act("z", "join", name="A")["code"] == "server.event-name-in-use"
    assert act("Organiser", "start")["code"] == "server.event-too-few"
    for name in "dde":
        act(name, "join", name=name)
    assert act("a", "start")["code"] == "server.organiser-only"
    assert act("Organiser", "start")["tables"] == 2
    assert (act("late", "join", name="late")["players"], act("a", "look")["asking"]) == (5, [])
    assert act("Organiser", "admit", name="late")["players"] == 6
    act("Organiser", "pause")
    assert table_of("a")["arranged"]["paused"]
    act("Organiser", "resume")
    assert not table_of("a")["arranged"]["paused"]
    last = act("Organiser", "remove", name="b")["standings"][-1]
    assert (last["name"], last["place"], act("b", "look")["your_table"]) == ("b", 6, None)
    assert act("b", "join", name="again")["code"] == "server.event-removed"
    act("Organiser", "end")
    while act("a", "look")["phase"] != "finished":
        pass
    assert client.post("/api/seats", json={"token": "the token of a".ljust(16)}).json() == {"tables": []}
    assert client.get("/api/events").json() == {"events": []}
    assert client.get("/api/events/NOSUCH").status_code == 404


async def hold_event(servers, plan):
    """64 players, of whom three drop out, and every process killed once on the way."""
    async with httpx2.AsyncClient(timeout=60) as client:
        body = {"token": ORGANISER, "title": "Club", "break_seconds": 2, "level_seconds": 2, **plan}
        code = (await client.post(f"{servers[0].url}api/events", json=body)).json()["code"]
        organiser = Member(client, servers, code, "Organiser")
        members = [Member(client, servers, code, f"Player {number}") for number in range(64)]
        await asyncio.gather(*(member.ask("join", name=member.name) for member in members))
        for member, moves in zip(members, (1, 3, 5), strict=False):
            member.moves_left = moves
        await organiser.ask("start")
        playing, is_killed = asyncio.gather(*(member.attend() for member in members)), False
        while (event := await organiser.ask("look"))["phase"] != "finished":
            assert sum(row["net"] for row in event["standings"]) + event["bots_net"] == 0
            # Between rounds, or as the tables are being drawn together.
            if not is_killed and event["tables"] < (8 if event["blinds"] else 1):
                for server in servers:
                    server.kill()
                await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
                await organiser.ask("remove", name=members[0].name)
                is_killed = True
            await asyncio.sleep(0.3)
        await playing
        assert is_killed
        return event, members


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plan", "database"),
    [
        pytest.param(TOURNAMENT, "sqlite", id="badugi-sqlite"),
        *(
            pytest.param(plan, "postgres", id=f"{plan['settings']['game']}-postgres", marks=ON_POSTGRES)
            for plan in (ROUNDS, TOURNAMENT)
        ),
    ],
    indirect=["database"],
)
def test_sixty_four_players_with_drop_outs_and_a_restart(servers, engine, plan):
    with ThreadPoolExecutor(1) as elsewhere:  # a browser test may have left an event loop on this thread
        event, members = elsewhere.submit(asyncio.run, hold_event(servers, plan)).result()
    with engine.connect() as connection:
        codes = connection.scalars(select(schema.tables.c.code)).all()
    nets, tables_played, known, secrets = Counter(), Counter(), {}, set()
    for code in codes:
        match = Match(event["settings"])
        for row in Journal(engine).read(code, 0):
            replayed(match, [row])
            if match.deal and match.game.over:
                secrets |= {match.deal.seed, match.roster.arranged.secret or match.deal.seed}
                for seat, who in enumerate(match.holders):
                    known[match.roster[who].name, code, match.number] = cards_in(match.game.record(seat))
                known[None, code, match.number] = cards_in(match.game.record(None))
        assert match.over
        for one in match.roster.seated:
            nets[one.name] += match.ledger[one.who].net
            tables_played[one.name] += 1

    rows = event["standings"]
    assert {row["name"]: row["net"] for row in rows} == {member.name: nets[member.name] for member in members}
    assert sum(row["net"] for row in rows) + event["bots_net"] == 0
    if event["blinds"]:
        assert sum(row["chips"] for row in rows) == 64 * 10
        assert [row["chips"] > 0 for row in rows if row["status"] != "removed"][:2] == [True, False]
        with engine.connect() as connection:
            left_at = dict(
                connection.execute(select(schema.seats.c["player", "released"]).order_by("released")).all()
            )
        night = storage.read(engine, event["code"])
        early = [left_at[night.named(row["name"]).key] for row in rows[12:] if row["status"] == "out"]
        assert len(early) > 40 and all(a > b - 0.001 for a, b in pairwise(early))
    else:
        assert [tables_played[member.name] for member in members[1:]] == [2] * 63
        assert [row["versus"] for row in rows[:-1]] == sorted(
            (row["versus"] for row in rows[:-1]), reverse=True
        )
    for member in members:
        assert member.cards
        for (code, deal), cards in member.cards.items():
            assert cards <= known.get((member.name, code, deal), known.get((None, code, deal), set()))
        heard = json.dumps(member.heard)
        assert not any(secret in heard for secret in secrets)
