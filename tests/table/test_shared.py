import json

import pytest
from sitting import cards_in, simple_move

from twobad.table import shared
from twobad.table.fields import name_key, player_name
from twobad.table.games import read_settings
from twobad.table.refusals import TableError
from twobad.table.state import outcome_for
from twobad.table.table import Table


class Room:
    def __init__(self, players="ab", **settings):
        self.table, self.events = (
            Table(read_settings({"game": "bigtwo", "seats": len(players), **settings})),
            [],
        )
        for player in players:
            self.send(player, "sit", name=player)

    def send(self, player, kind, **fields):
        for event in shared.decide(
            self.table, "a", player, {"type": kind, **fields}, f"{len(self.events):x}"
        ):
            self.add(event)

    def add(self, event):
        self.events.append(json.loads(json.dumps(event)))
        self.table.apply(event)

    def refusal(self, *message, **fields):
        with pytest.raises(TableError) as raised:
            self.send(*message, **fields)
        return raised.value.code

    def state(self, player):
        return shared.shared_state(self.table, "a", player)

    def step(self):
        self.add({"type": "move", "move": simple_move(shared.state_for(self.table, self.table.turn))})

    def finish(self):
        while self.table.phase == "playing":
            self.step()


@pytest.mark.parametrize("settings", [{}, {"rules": "stakes"}, {"rules": "taiwan"}, {"game": "badugi"}])
def test_nobody_is_sent_a_card_that_they_may_not_know(settings):
    room = Room("abc", **settings)
    for _ in range(4):
        room.send("a", "start")
        for _ in range(200):
            for player in "abcz":
                chair = shared.chair_of(room.table, player)
                sent = [room.state(player), outcome_for(room.table, chair)]
                assert cards_in(sent) <= cards_in(room.table.game.record(room.table.seat_of(chair)))
                assert "seed" not in json.dumps(sent)
            if room.table.phase != "playing":
                break
            room.step()
        assert cards_in(room.state("z")) < cards_in(room.table.game.record())


def test_replaying_the_events_rebuilds_the_table():
    room = Room("ab", game="badugi", seats=4)
    room.send("a", "fill")
    room.send("a", "start")
    room.finish()
    room.send("b", "leave")
    room.send("c", "sit", name="c")
    room.send("a", "start")
    room.step()
    assert shared.shared_state(Table(room.table.settings, room.events), "a", "c") == room.state("c")


def test_a_newcomer_does_not_see_the_cards_of_whoever_had_the_chair():
    room = Room("abc")
    room.send("a", "start")
    room.send("c", "leave")
    assert room.refusal("d", "sit", name="d") == "table.wait-for-deal"
    room.finish()
    room.send("d", "sit", name="d")
    assert (room.state("d")["you"], room.state("d")["bigtwo"]["hand"]) == (2, [])
    assert outcome_for(room.table, 2) is None


def test_a_newcomer_does_not_reopen_a_finished_sit_and_go():
    room = Room("ab", game="badugi", seats=3, format="sit-and-go", stack=2)
    while room.table.phase != "finished":
        room.send("a", "start")
        assert room.refusal("c", "sit", name="c") == "table.match-begun"
        room.finish()
    room.send("c", "sit", name="c")
    room.send("a", "start")
    assert room.table.deal["chips"] == [2, 2, 2]


def test_seats_and_the_hosts_commands_are_guarded():
    room = Room("ab")
    assert room.refusal("b", "start") == "table.host-only"
    assert room.refusal("z", "ready") == "table.not-seated"
    assert room.refusal("z", "sit", name="z") == "table.full"
    assert room.refusal("b", "sit", name="again") == "table.already-seated"
    room.send("a", "leave")
    assert room.refusal("z", "sit", name="B") == "table.name-in-use"
    assert room.state("b")["host"]
    assert room.refusal("b", "start") == "table.too-few"


def test_a_bot_stands_in_for_a_dropped_big_two_player():
    room = Room("ab")
    room.send("a", "start")
    assert shared.due(room.table) is None
    room.add({"type": "away", "chair": room.table.turn})
    assert shared.due(room.table).bot == "bigtwo/normal"


def test_a_dropped_badugi_player_folds_and_then_sits_out():
    room = Room("abc", game="badugi")
    room.send("a", "start")
    gone = room.table.turn
    room.add({"type": "away", "chair": gone})
    assert shared.due(room.table).what == "least"
    assert room.table.rules.least_move(room.table.view(gone)) == "fold"
    room.finish()
    assert gone not in room.table.dealt_in_next()


def test_the_clock_passes_where_it_may_and_else_plays_the_least():
    room = Room("abcd", clock=15)
    room.send("a", "start")
    assert shared.due(room.table)[:2] == ("least", 15)
    for expected in ("3d", "pass"):
        assert room.table.rules.least_move(room.table.view(room.table.turn)) == expected
        room.add({"type": "move", "move": expected})


def test_the_next_deal_comes_at_once_when_all_are_ready_and_a_rematch_only_then():
    room = Room("ab", deals=2)
    for waiting in (("deal", 20), None):
        room.send("a", "start")
        room.finish()
        room.send("a", "ready")
        assert (shared.due(room.table) and shared.due(room.table)[:2]) == waiting
        room.send("b", "ready")
        assert shared.due(room.table)[:2] == ("deal", 0)


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "=1+1", "", " ", "a\u202eb", "\u3164", "x" * 21, 7]
)
def test_names_that_could_mislead_are_refused(name):
    with pytest.raises(TableError):
        player_name({"name": name})


def test_names_may_be_chinese_and_match_across_case_and_form():
    assert player_name({"name": " 大老二　高手 "}) == "大老二 高手"
    assert name_key("Ｃafe\u0301") == name_key("CAFÉ")
