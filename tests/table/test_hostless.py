import json
from dataclasses import replace

import pytest
from hosting import Table

from twobad.table import hostless, schedule
from twobad.table.events import Arrange, Orders
from twobad.table.summary import seat_keys

QUICK = Arrange("quick", "classic", "bigtwo/easy@1")
SIT_AND_GO = {"game": "badugi", "format": "sit-and-go", "clock": 20}


def test_it_has_no_host_and_no_free_seat_and_deals_when_all_are_ready():
    table = Table("ab--", arrange=QUICK, deals=4, clock=20)
    assert table.refusal("a", "start") == "table.host-only"
    assert table.refusal("z", "sit", name="z") == "table.arranged"
    table.send("a", "ready")
    assert table.due.seconds > 0
    table.send("b", "ready")
    assert table.due.seconds == 0
    table.wait()
    assert table.match.deal.bots == [None, None, "bigtwo/easy@1", "bigtwo/easy@1"]


@pytest.mark.parametrize("settings", [{"deals": 3, "clock": 20}, SIT_AND_GO | {"stack": 20}])
def test_leaving_is_finishing_last_even_for_the_leader(settings):
    table = Table("abcd", arrange=Arrange("quick", "pool"), **settings)
    table.wait()
    table.finish()
    leader = table.state()["standings"][0]["name"]
    table.send(leader, "leave")
    assert leader not in seat_keys(table.match) and table.refusal(leader, "ready") == "table.not-seated"
    while not table.match.over:
        table.wait()
        assert table.state(leader)[table.match.settings["game"]]["hand"] in ([], None)
        for one in table.match.contenders:
            table.match.roster.change(one.who, idle=0)
    (result,) = table.results
    assert (table.places()[leader], sum(table.nets().values()), result.pool) == (4, 0, "pool")
    assert seat_keys(table.match) == [] and table.due is None


def test_someone_who_stops_playing_gets_a_short_clock_and_then_has_left():
    table, clocks = Table("a---", arrange=QUICK, deals=4, clock=20), []
    while table.due:
        clocks += [table.due.seconds] if table.due.what == "timeout" else []
        table.wait()
    assert clocks == [20, 20] + [5] * (hostless.MOST_IDLE - 2)
    assert (table.match.over, table.places()["a"]) == (True, 4) and table.match.played < 4
    assert table.state("a")["standings"][-1]["forfeit"] == "idle"


def test_a_quick_match_that_someone_never_opens_is_called_off_unrated():
    table = Table("ab--", arrange=replace(QUICK, calls=True), deals=4, clock=20)
    table.connect("a")
    table.send("a", "ready")
    assert table.due.seconds == schedule.CALL_SECONDS and table.state()["company"]["notices"] == []
    table.wait()
    assert (table.match.closed, table.results, seat_keys(table.match)) == (True, [], [])


def test_an_events_first_deal_waits_for_its_players_and_then_goes_on_without_them():
    table = Table("ab--", arrange=Arrange("event", "CODE", "bigtwo/easy@1", calls=True), deals=1, clock=20)
    table.connect("a")
    assert table.due[:2] == ("deal", schedule.CALL_SECONDS)
    table.connect("b")
    assert table.due[:2] == ("deal", schedule.ARRANGED_PAUSE)


def test_moves_made_for_someone_who_is_away_do_not_lose_them_a_rated_match_and_time_does():
    table = Table("ab--", arrange=QUICK, deals=9, clock=20)
    table.wait()
    table.drop("a")
    while table.match.played < 4:
        table.wait()
        table.match.roster.change(1, idle=0)
    table.connect("a")
    assert table.state("a")["you"] == 0 and hostless.given_up(table.match, "a") == []
    table.drop("a")
    table.add(*hostless.given_up(table.match, "a"))
    assert table.state("a")["standings"][-1]["forfeit"] == "away"


def test_a_rated_match_against_bots_waits_for_its_player():
    table = Table("a---", arrange=QUICK, deals=4, clock=20)
    table.wait()
    table.drop("a")
    while table.due.bot:
        table.wait()
    assert table.due.seconds == schedule.AWAY_SECONDS


@pytest.mark.parametrize("players", ["ab----", "a-b--c", "-abcd-", "abcdef"])
@pytest.mark.parametrize("last", range(6))
def test_at_a_remade_table_the_big_blind_moves_on_by_one(players, last):
    table = Table(players, arrange=Arrange("event", "CODE", big_blind=last), **SIT_AND_GO)
    table.wait()
    following = next(chair % 6 for chair in range(last + 1, 12) if players[chair % 6] != "-")
    assert "big" in table.state()["badugi"]["seats"][following]["marks"]


@pytest.mark.parametrize(("is_final", "payouts"), [(False, ()), (True, (2, 1))])
def test_only_a_tournaments_final_table_is_played_for_places(is_final, payouts):
    table = Table("abc", arrange=Arrange("event", "CODE"), **SIT_AND_GO)
    table.match.apply(Orders(1, is_final=is_final))
    table.wait()
    assert table.match.game.rules.payouts == payouts


def test_hand_for_hand_a_table_deals_only_when_told():
    table = Table("abc-", arrange=Arrange("event", "CODE"), **SIT_AND_GO)
    table.add(Orders(1, hands=1))
    table.wait()
    table.finish()
    assert table.due is None and table.state()["arranged"]["held"]
    table.add(Orders(2, hands=2))
    assert table.due.what == "deal" and not table.state()["arranged"]["held"]


def test_tables_with_one_secret_get_the_same_cards_and_show_neither_it_nor_themselves():
    arrange = Arrange("event", "CODE", secret="the secret")
    tables = [
        Table(players, seed, arrange, deals=2, clock=20) for seed, players in enumerate(["abcd", "wxyz"])
    ]
    dealt = []
    for _ in range(2):
        for table in tables:
            table.wait()
            dealt.append(table.match.game.record()["hands"])
            table.finish()
            table.match = table.reopened()
    assert dealt[0] == dealt[1] != dealt[2] == dealt[3]
    assert "the secret" not in json.dumps(tables[0].state("a"))
    assert not hostless.may_watch(tables[0].match, None) and tables[0].results == []


def test_orders_pause_a_table_raise_its_blinds_and_end_it_and_old_ones_do_nothing():
    table = Table("abc-", arrange=Arrange("event", "CODE", stacks=[50, 70, 90, 0]), **SIT_AND_GO)

    def order(**orders):
        table.add(*hostless.obey(table.match, Orders(**orders), {}, False))

    table.wait()
    assert table.match.deal.chips == [50, 70, 90, 0]
    order(number=2, paused=True, blinds=[5, 10])
    order(number=1)
    assert table.due is None
    assert table.refusal(table.on_turn, "move", move="fold", deal=1, step=0) == "table.paused"
    order(number=3, blinds=[5, 10])
    table.finish()
    table.wait()
    order(number=4, last=True)
    assert (table.state()["badugi"]["blinds"], table.match.over) == ([5, 10], False)
    table.finish()
    progress = hostless.progress(table.match)
    assert (progress["over"], progress["played"], sum(progress["nets"])) == (True, 2, 0)
