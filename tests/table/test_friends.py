import json
import random
from contextlib import suppress

import pytest
from bigtwo_tables import TABLES
from hosting import Table
from sitting import cards_in

from twobad.bigtwo import Rules
from twobad.table import events
from twobad.table.participants import Person
from twobad.table.protocol.names import name_key, player_name
from twobad.table.protocol.refusals import TableError
from twobad.table.state import outcome_for
from twobad.table.summary import seat_keys, summary

BOTH_GAMES = pytest.mark.parametrize("game", ["bigtwo", "badugi"])


def notices(table):
    return [(it["kind"], it["name"], it["chips"]) for it in table.state()["company"]["notices"]]


@pytest.mark.parametrize("settings", [{}, {"rules": "stakes"}, {"rules": "taiwan"}, {"game": "badugi"}])
def test_nobody_is_sent_a_card_that_they_may_not_know(settings):
    table = Table("abc", **settings)
    for _ in range(4):
        table.send("a", "start")
        for _ in range(200):
            for player in "abcz":
                one = table.match.roster.find(Person(player))
                sent = [table.state(player), outcome_for(table.match, one)]
                seat = table.match.seat_of(one and one.chair)
                assert cards_in(sent) <= cards_in(table.match.game.record(seat))
                assert "seed" not in json.dumps(sent)
            if table.match.phase != "playing":
                break
            table.step()
        assert cards_in(table.state("z")) < cards_in(table.match.game.record())


@BOTH_GAMES
def test_a_player_who_leaves_and_sits_again_keeps_their_loss(game):
    table = Table("ab", game=game, seats=3)
    table.deal()
    before = table.nets()
    loser = min(before, key=before.get)
    assert before[loser] < 0
    table.send(loser, "leave")
    table.sit("c")
    table.sit(loser)
    assert table.nets() == before
    assert table.state(loser)["chairs"][table.state(loser)["you"]]["net"] == before[loser]


def test_a_watcher_who_takes_a_winning_bots_chair_gets_neither_its_win_nor_its_cards():
    for seed in range(50):
        table = Table("a", seed, seats=2)
        table.send("a", "fill")
        table.deal()
        if table.nets()["Fox"] > 0:
            break
    before = table.nets()
    table.sit("w")
    state = table.state("w")
    assert table.nets() == before and before["Fox"] > 0
    assert (state["you"], state["own"], state["bigtwo"]["hand"]) == (1, None, [])
    assert (state["chairs"][1]["net"], state["chairs"][1]["payoff"]) == (0, 0)
    assert state["standings"][state["players"][1]]["name"] == "Fox"
    assert outcome_for(table.match, table.match.roster.find(Person("w"))) is None


@BOTH_GAMES
def test_bots_finish_a_deal_that_the_last_person_left_and_a_waiting_watcher_is_seated(game):
    table = Table("a", game=game, seats=3)
    table.send("a", "fill")
    table.send("a", "start")
    assert table.refusal("w", "sit", name="w") == "table.wait-for-deal"
    table.sit("w", wait=True)
    assert table.state("w")["admission"] == "promised"
    table.send("a", "leave")
    while table.match.phase == "playing":
        table.wait()
    assert (table.state("w")["you"], table.state("w")["host"]) == (0, True)
    table.wait()
    assert table.state("w")["chairs"][0]["dealt"]


@BOTH_GAMES
def test_one_of_two_leaving_is_announced_and_bots_can_fill_in(game):
    table = Table("ab", game=game)
    table.deal()
    table.send("b", "leave")
    company = table.state("a")["company"]
    assert (notices(table)[-1], company["too_few"], company["can_fill"]) == (("left", "b", 0), True, True)
    table.send("a", "fill")
    table.deal()
    assert set(table.nets()) == {"a", "b", "Fox"}


@BOTH_GAMES
def test_the_host_frees_the_chair_of_a_friend_who_wandered_off_and_they_may_come_back(game):
    table = Table("ab", game=game)
    table.drop("b")
    assert (summary(table.match)["names"], summary(table.match)["away"]) == (["a"], ["b"])
    table.send("a", "remove", chair=1, name="b")
    table.sit("b")
    assert table.state("b")["you"] == 1


def test_filling_takes_the_chairs_of_absent_players_who_hold_a_table_up():
    table = Table("ab", game="badugi")
    table.drop("b")
    table.send("a", "fill")
    assert table.state()["chairs"][1]["bot"] == "normal"


def test_a_removed_player_keeps_their_row_and_cannot_sit_again():
    table = Table("abc")
    table.send("a", "start")
    assert table.refusal("b", "remove", chair=2) == "table.host-only"
    assert table.refusal("a", "remove", chair=2, name="b") == "table.nobody-there"
    table.send("a", "remove", chair=2, name="c")
    assert table.state("c")["bigtwo"]["hand"] == []
    table.finish()
    assert table.refusal("c", "sit", name="another") == "table.barred"
    assert set(table.nets()) == {"a", "b", "c"}


def test_a_locked_table_takes_back_only_its_own():
    table = Table("ab", seats=4)
    table.deal()
    table.send("a", "lock")
    table.send("b", "leave")
    assert table.refusal("z", "sit", name="z") == "table.locked"
    table.sit("b")
    table.send("a", "lock", locked=False)
    table.sit("z")
    assert table.state("z")["you"] == 2


def test_a_host_need_not_sit_and_can_hand_over():
    table = Table("abc")
    table.send("a", "stand")
    table.send("a", "start")
    assert (table.state("a")["host"], table.state("a")["you"], table.match.order) == (True, None, [1, 2])
    assert seat_keys(table.match) == ["a", "b", "c"]
    table.send("a", "hand-over", chair=2)
    assert [table.state(player)["host"] for player in "abc"] == [False, False, True]


def test_closing_voids_the_deal_in_play_and_gives_one_result():
    table = Table("abc", rules="stakes")
    table.deal()
    before = table.nets()
    table.send("a", "start")
    table.send("a", "close")
    (result,) = table.results
    assert (table.nets(), table.state()["pot"], table.due, result.deals) == (before, 0, None, 1)
    assert table.refusal("a", "start") == "table.closed"
    assert seat_keys(table.match) == []


def test_rebuys_and_timeouts_are_announced_and_buy_ins_are_shown():
    table = Table("ab", rules="stakes", ante=100, clock=10)
    table.send("a", "start")
    slow = table.on_turn
    table.wait()
    assert notices(table)[-1] == ("timeout", slow, 0)
    table.finish()
    loser = table.state()["standings"][1]["name"]
    table.send(loser, "rebuy")
    row = table.state()["standings"][1]
    assert notices(table)[-1] == ("rebuy", loser, 100)
    assert (row["bought"], row["chips"], row["net"]) == (1100, 1000, -100)


def test_a_watcher_is_promised_a_seat_only_where_one_can_come():
    table = Table("ab", seats=3)
    table.send("a", "fill")
    table.send("a", "start")
    assert table.state("y")["admission"] == "next-deal"
    table.sit("y", wait=True)
    assert table.state("z")["admission"] == "full"
    assert table.refusal("z", "sit", name="z", wait=True) == "table.full"
    table.drop("y")
    assert table.state("z")["admission"] == "next-deal"


def test_a_guests_seat_is_the_accounts_that_they_became_and_no_other():
    table = Table("ab")
    assert table.match.roster.find(Person("account 7", ("b",))).name == "b"
    assert table.match.roster.find(Person("account 8", ("b 1",))) is None


def test_whoever_hosts_for_an_absent_owner_can_take_nothing_from_them():
    table = Table("abc")
    table.drop("a")
    assert table.state("b")["host"] and table.state("b")["company"]["acting"]
    for kind, fields in [("stand", {}), ("close", {}), ("hand-over", {"chair": 2}), ("remove", {"chair": 2})]:
        assert table.refusal("b", kind, **fields) == "table.owner-only"
    table.send("b", "remove", chair=0)
    table.send("b", "lock")
    table.sit("a")
    assert table.state("a")["host"] and not table.state("b")["host"]


def test_someones_own_bot_is_marked_and_never_hosts():
    table = Table("a", seats=3)
    table.sit("robot", bot=True)
    assert table.refusal("a", "hand-over", chair=1) == "table.bot-cannot-host"
    table.deal()
    table.send("a", "leave")
    assert not table.state("robot")["host"] and table.refusal("robot", "fill") == "table.host-only"
    table.send("robot", "leave")
    table.sit("robot")
    table.sit("b")
    assert table.state("b")["host"]
    table.deal()
    table.match = table.reopened()
    for rows in ("chairs", "standings"):
        assert [row["name"] for row in table.state()[rows] if row.get("program")] == ["robot"]


def test_the_name_of_someone_who_has_left_stays_theirs():
    table = Table("abc")
    table.deal()
    table.send("b", "leave")
    assert table.refusal("z", "sit", name="B") == "table.name-in-use"
    table.sit("b")
    assert sorted(table.nets()) == ["a", "b", "c"]


def test_a_refused_move_leaves_the_match_as_it_was():
    table = Table("abcd")
    table.send("a", "start")
    before = table.state(table.on_turn)
    with pytest.raises(ValueError, match="pass"):
        table.add(events.Move("pass", own=True))
    assert table.state(table.on_turn) == before


def test_a_newcomer_does_not_reopen_a_finished_sit_and_go():
    table = Table("ab", game="badugi", seats=3, format="sit-and-go", stack=2)
    while table.match.phase != "finished":
        table.send("a", "start")
        assert table.refusal("c", "sit", name="c", wait=True) == "table.match-begun"
        table.finish()
    table.sit("c")
    table.send("a", "start")
    assert table.match.deal.chips == [2, 2, 2]


def test_seats_and_the_hosts_commands_are_guarded():
    table = Table("ab")
    assert table.refusal("b", "start") == "table.host-only"
    assert table.refusal("z", "ready") == "table.not-seated"
    assert table.refusal("z", "sit", name="z") == "table.full"
    assert table.refusal("b", "sit", name="again") == "table.already-seated"
    table.send("a", "leave")
    assert table.refusal("z", "sit", name="B") == "table.name-in-use"
    assert table.state("b")["host"]
    assert table.refusal("b", "start") == "table.too-few"


def test_a_bot_stands_in_for_a_dropped_big_two_player():
    table = Table("ab")
    table.send("a", "start")
    assert table.due is None
    table.drop(player := table.on_turn)
    table.wait()  # for them to come back
    while table.on_turn != player:
        table.step()
    assert table.due.bot == "bigtwo/normal"


def test_a_dropped_badugi_player_folds_and_then_sits_out():
    table = Table("abc", game="badugi")
    table.send("a", "start")
    gone = table.match.turn
    table.drop(table.on_turn)
    table.wait()
    assert table.state()["badugi"]["history"][0]["action"] == "fold"
    table.finish()
    table.wait()
    assert gone not in table.match.order


def test_the_clock_passes_where_it_may_and_else_plays_the_least():
    table = Table("abcd", clock=15)
    table.send("a", "start")
    assert table.due[:2] == ("timeout", 15)
    table.wait()
    table.wait()
    assert table.match.game.record()["moves"] == ["3d", "pass"]


def test_the_next_deal_comes_at_once_when_all_are_ready_and_a_rematch_only_then():
    table = Table("ab", deals=2)
    for waiting in (("deal", 20), None):
        table.deal()
        table.send("a", "ready")
        assert (table.due and table.due[:2]) == waiting
        table.send("b", "ready")
        assert table.due[:2] == ("deal", 0)


def test_people_who_come_and_go_without_playing_leave_no_trace():
    table = Table("a", seats=2)
    for number in range(300):
        table.sit(f"p{number}")
        table.send(f"p{number}", "leave")
    assert len(table.match.roster.participants) == len(table.match.ledger.lines) == 1


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "=1+1", "", " ", "a\u202eb", "\u3164", "x" * 21, 7]
)
def test_names_that_could_mislead_are_refused(name):
    with pytest.raises(TableError):
        player_name(name)


def test_names_may_be_chinese_and_match_across_case_and_form():
    assert player_name(" 大老二　高手 ") == "大老二 高手"
    assert name_key("Ｃafe\u0301") == name_key("CAFÉ")


@pytest.mark.parametrize("kind", [*TABLES, "limit", "pot"])
def test_a_scene_that_follows_the_moves_shows_each_seat_its_own_view(kind):
    rules, seats = TABLES.get(kind, (None, 5))
    settings = (
        {"rules": Rules.of(rules).to_dict()} if rules else {"game": "badugi", "betting": kind, "stack": 30}
    )
    table, dice = Table("abcde"[:seats], **settings), random.Random(kind)
    for _ in range(2):
        table.send("a", "start")
        while table.match.phase == "playing":
            table.add(events.Move(str(dice.choice(table.match.game.legal_moves()))))
            match = table.match
            for one in match.roster.seated:
                state = table.scene.state_for(one)
                whole = match.rules.present(match.view(match.seat_of(one.chair)), match.order, seats)
                assert state == table.state(one.name) and state[match.settings["game"]] == whole
        for one in table.match.roster.seated:
            with suppress(TableError):
                table.send(one.name, "rebuy")
