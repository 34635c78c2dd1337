from dataclasses import replace
from itertools import pairwise

import pytest
from hosting import Table

from twobad import badugi
from twobad.table import events
from twobad.table.dealing import next_deal
from twobad.table.formats.ring import big_blind


def fold(state):
    return "fold"


def poster(table):
    return table.match.holder(big_blind(table.match.order)).label


def test_antes_leave_the_stacks_for_the_pot():
    table = Table("abc", rules="stakes", ante=10)
    table.send("a", "start")
    assert ([chair["chips"] for chair in table.state()["chairs"]], table.state()["pot"]) == ([990] * 3, 30)
    table.finish()
    assert sorted(chair["chips"] for chair in table.state()["chairs"]) == [990, 990, 1020]


def test_a_level_match_has_a_shared_first_place():
    table = Table("ab", game="badugi", deals=2)
    table.deal(fold)
    table.deal(fold)
    assert [(row["place"], row["shared"]) for row in table.state()["standings"]] == [(1, True)] * 2
    assert len(table.results) == 1


def test_a_match_to_a_target_ends_when_it_is_reached_and_the_fewest_wins():
    table = Table("abcd", rules="hong-kong", target=30)
    while table.match.phase != "finished":
        assert all(row["paid"] < 30 for row in table.state()["standings"])
        table.deal()
    paid = [row["paid"] for row in table.state()["standings"]]
    assert paid == sorted(paid) and paid[-1] >= 30 and table.match.played > 1


def test_those_who_bust_together_are_placed_by_the_chips_that_they_began_with():
    table = Table("abcdefgh", game="badugi", format="sit-and-go", stack=5000, blinds=[5000, 5000])
    stacks = [6000, 4900, 4900, 4500, 4500, 4500, 5350, 5350]
    hands = ["Ac 2d 3h 4s", *(f"{rank}c {rank}d {rank}h {rank}s" for rank in "789TJQK")]
    game = badugi.Game(stacks, (5000, 5000), hands=hands, seed=1)
    deal = replace(next_deal(table.match, "1"), order=list(range(8)), chips=stacks, checkpoint=None)
    match = table.match.after([deal])
    match.game = game
    while not match.game.over:
        legal = [str(move) for move in match.game.legal_moves()]
        wanted = ["fold"] if match.game.turn > 5 else []
        match.apply(events.Move(next(m for m in [*wanted, "check", "call", "pat", "show"] if m in legal)))
    table.match = match
    assert [table.places()[name] for name in "bcdef"] == [4, 4, 6, 6, 6]


@pytest.mark.parametrize("seed", range(12))
def test_nobody_posts_the_big_blind_twice_running_when_a_sit_and_go_drops_to_two(seed):
    table = Table("abc", seed, game="badugi", format="sit-and-go")
    table.deal(fold)
    last = poster(table)
    table.send("abc"[seed % 3], "leave")
    posters = [last]
    for _ in range(3):
        table.deal(fold)
        posters.append(poster(table))
    assert all(one != after for one, after in pairwise(posters))


def test_a_sit_and_go_is_played_for_the_places_still_open_and_a_ring_game_for_chips():
    table, ring = Table("abcd", game="badugi", format="sit-and-go"), Table("abcd", game="badugi")
    for each in (table, ring):
        each.deal(fold)
    assert (table.match.game.rules.payouts, ring.match.game.rules.payouts) == ((3, 2, 1), ())
    table.send("d", "leave")
    table.deal(fold)
    assert table.match.game.rules.payouts == (2, 1)


def test_leaving_a_sit_and_go_is_finishing_last():
    table = Table("abc", game="badugi", format="sit-and-go")
    table.deal(fold)
    leader = table.state()["standings"][0]["name"]
    table.send(leader, "leave")
    assert table.places()[leader] == 3


def test_a_ring_player_who_missed_the_big_blind_waits_for_it():
    table = Table("abcde", game="badugi")
    table.deal(fold)
    absent = table.match.holder(table.match.order[2])
    table.drop(absent.name)
    table.deal(fold)
    table.connect(absent.name)
    assert table.state()["chairs"][absent.chair]["waits"]
    for _ in range(5):
        table.deal(fold)
        if absent.chair in table.match.order:
            break
    assert poster(table) == absent.name


def test_a_sit_and_gos_blinds_rise_every_six_deals():
    table, posted = Table("ab", game="badugi", format="sit-and-go", blinds=[5, 10], stack=10**6), []
    for _ in range(54):
        table.deal(fold)
        posted.append(table.state()["badugi"]["blinds"])
    bigs = (10, 20, 30, 50, 80, 120, 200, 400, 800)
    assert posted == [[big // 2, big] for big in bigs for _ in range(6)]
