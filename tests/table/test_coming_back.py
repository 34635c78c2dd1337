"""What a table does for someone who is cut off, and for someone who waits."""

import pytest
from hosting import Table

from twobad.table import events, friends, schedule
from twobad.table.broadcast import SharedScene


@pytest.mark.parametrize("clock", [0, 15])
@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_a_player_who_drops_on_their_turn_is_waited_for_once(game, clock):
    table = Table("abc", game=game, clock=clock)
    table.send("a", "start")
    player = table.on_turn
    table.drop(player)
    grace = table.due
    assert (grace.what, grace.seconds) == ("timeout", 30)
    table.connect(player)
    assert table.due == (grace if clock else None)
    table.drop(player)
    assert table.due == grace  # so coming and going does not start it again
    table.wait()
    table.connect(player)
    while table.match.phase != "playing" or table.on_turn != player:
        table.step() if table.match.phase == "playing" else table.send("a", "start")
    table.drop(player)
    assert table.due.seconds == schedule.BOT_PAUSE


def test_a_player_who_dropped_just_before_their_turn_is_waited_for():
    table = Table("ab", game="badugi", clock=15)
    table.send("a", "start")
    player = table.on_turn
    table.send(player, "move", move="call", deal=1, step=0)
    table.drop(player)
    while table.on_turn != player:
        table.step()
    assert table.due.seconds == 30


def test_a_turn_is_extended_once_and_a_restart_knows_it():
    table = Table("ab", clock=15)
    table.send("a", "start")
    assert table.due.can_extend
    table.add(events.Extend())
    assert table.due == schedule.due(table.reopened())
    assert (table.due.seconds, table.due.can_extend) == (30, False)
    table.wait()
    assert table.due.seconds == 15


def test_a_rematch_waits_for_whoever_dropped_and_the_result_outlasts_it():
    table = Table("abc", deals=1)
    table.send("a", "start")
    table.drop("c")
    table.finish()
    result = [(row["name"], row["place"], row["net"]) for row in table.state()["standings"]]
    table.send("a", "ready")
    assert table.state()["company"]["awaited"] == ["b", "c"]
    table.send("b", "ready")
    assert (table.due, table.state()["company"]["awaited"]) == (None, ["c"])
    table.send("a", "start")
    table.send("b", "leave")
    for match in (table.match, table.reopened()):
        before = SharedScene(match).common["company"]["last_match"]
        assert [(row["name"], row["place"], row["net"]) for row in before] == result
    table.add(*friends.evicted(table.match, "b", erase=True))
    assert "b" not in [row["name"] for row in table.state()["company"]["last_match"]]


@pytest.mark.parametrize(("player", "command"), [("c", "leave"), ("a", "stand")])
def test_a_queue_can_be_left_and_a_host_who_leaves_it_still_hosts(player, command):
    table = Table("ab", seats=3)
    table.send("a", "stand")
    table.send("a", "fill")
    table.send("a", "start")
    table.sit(player, wait=True)
    assert table.state()["company"]["waiting"] == [player]
    table.send(player, command)
    table.finish()
    assert (table.state(player)["you"], table.state()["company"]["host"]) == (None, "a")
