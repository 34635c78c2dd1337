"""Each behaviour of the rule-based Big Two bots, on a set position."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from bigtwo_tables import TABLES, mixes, position, random_views
from hypothesis import given, settings
from hypothesis import strategies as st

from twobad import bots
from twobad.bigtwo import Game, classify
from twobad.bigtwo.turns import beating
from twobad.bots.bigtwo import VERSIONS
from twobad.bots.bigtwo.planner import Planner
from twobad.cards import DECK, parse_cards, shuffled


def seen(hand, pile=None, *, others=(10, 10, 10), gone="", rules="classic"):
    """The view of a seat with this hand, after the last seat played `pile`, with `gone` played long ago."""
    named = parse_cards(f"{hand} {pile or ''} {gone}")
    spare = iter(card for card in shuffled(DECK, 1) if card not in named)
    hands = [hand, *[[next(spare) for _ in range(count)] for count in others]]
    if pile:
        hands[-1].append(pile)
    game = Game(hands, rules, leader=len(others) if pile else 0)
    if pile:
        game.play(pile)
    view = game.view(0)
    return replace(
        view, history=(*[(1, classify([card], rules)) for card in parse_cards(gone)], *view.history)
    )


def choice(level, view, seed=0):
    return str(bots.load(f"bigtwo/{level}", seed).act(view))


def test_random_plays_every_legal_move_about_equally():
    view = seen("5d 9c Kd", "3d")
    counts = Counter(choice("random", view, seed) for seed in range(400))
    assert set(counts) == {"5d", "9c", "Kd", "pass"} and min(counts.values()) > 70


def test_greedy_plays_the_weakest_of_its_largest_sets_with_the_lowest_cards():
    assert choice("greedy", seen("4d 4c 5h 6s 7d 8c 9d 9c 9h")) == "4d 5h 6s 7d 8c"
    assert choice("greedy", seen("3d 2s", "Ad")) == "2s"


def test_easy_plays_all_sorts_and_wastes_its_strongest_card():
    view = seen("4d 5c 6h 8s Td Qc 2s", "3d")
    counts = Counter(choice("easy", view, seed) for seed in range(200))
    assert len(counts) == 8 and counts.most_common(1)[0][0] == "2s"


def test_normal_plays_the_smallest_set_that_wins():
    assert choice("normal", seen("4d 9c 9h Jd Jc Kd Kc", "8d 8c")) == "9c 9h"
    assert choice("normal", seen("4d 9c 9h Jd Jc Kd Kc", "Td")) == "Jd"


def test_normal_passes_sooner_than_waste_a_two_or_a_bomb():
    assert choice("normal", seen("4d 5c 7h 9s Jd Qc 2s", "Kd")) == "pass"
    assert choice("normal", seen("4d 5c 7h 9d 9c 9h 9s Qc", "3d 4c 5h 6s 7d")) == "pass"
    assert choice("normal", seen("4d 5c 7h 9d 9c 9h 9s Qc", "8d")) == "Qc"
    assert choice("normal", seen("3d 3c 3h 3s 5c 7h 9d Qc")) == "5c"


def test_normal_spends_them_late():
    assert choice("normal", seen("4d 5c 2s", "Kd")) == "2s"
    assert choice("normal", seen("4d 5c 7h 9s Jd Qc 2s", "Kd", others=(10, 10, 2))) == "2s"


def test_expert_keeps_pairs_and_straights_whole():
    assert choice("expert", seen("4d 4c 8d 8c Td Qh Qs 2s", "7d")) == "Td"
    assert choice("expert", seen("4d 5c 6h 7s 8d Jc Kd Kc", "3d")) == "Jc"
    assert choice("expert", seen("4d 5c 6h 7s 8d Td Tc Qd Qc", "3d")) == "pass"


def test_expert_dumps_lone_low_cards_early():
    assert choice("expert", seen("4d 7c 9h Jd Qc Ah 2d 2s")) == "4d"
    assert choice("expert", seen("4d 7c 9h Jd Qc Ah 2d 2s", "3d")) == "4d"


def test_expert_counts_cards_to_know_what_has_become_unbeatable():
    assert choice("expert", seen("4d As", "3d")) == "4d"
    assert choice("expert", seen("4d As", "3d", gone="2d 2c 2h 2s")) == "As"


def test_expert_counts_on_those_who_passed_not_beating_it():
    view = seen("3d 9s Ac Ah 2s", "Ts")
    passes = ((1, view.legal_moves[-1]), (2, view.legal_moves[-1]))
    assert choice("expert", view) == "pass"
    assert choice("expert", replace(view, trick=(*passes, *view.trick))) == "Ac"


def test_expert_saves_its_two_until_the_lead_is_worth_it():
    assert choice("expert", seen("3d 4c 6h 8s 9d Jc Qh 2s", "Ad")) == "pass"
    assert choice("expert", seen("3d 4c 5h 6s 7d 2s", "Ad")) == "2s"


def test_expert_spends_a_four_of_a_kind_to_seize_the_lead_and_go_out():
    move = choice("expert", seen("3d 5c 5h Kd Kc Kh Ks", "9d 9c 9h 4d 4c"))
    assert move == "3d Kd Kc Kh Ks"


def test_expert_stops_a_player_who_is_about_to_go_out():
    hand = "3d 4c 6h 8s 9d Jc Qh 2s"
    assert choice("expert", seen(hand, "5d", others=(1, 10, 10))) == "2s"
    assert choice("expert", seen(hand, "Ad", others=(10, 10, 1))) == "2s"
    assert choice("expert", seen("3d 6h 9d 9c Qh", others=(1, 10, 10))) == "9d 9c"
    bomb = "3d 6h 8s 9d 9c 9h 9s Jc"
    assert "9d" in choice("expert", seen(bomb, "2s", others=(10, 10, 1), rules="taiwan"))


@pytest.mark.parametrize("level", ["easy", "normal", "expert", "master"])
def test_every_level_goes_out_when_it_can(level):
    assert choice(level, seen("2d 2s", "3d 3c")) == "2d 2s"
    assert choice(level, seen("3d 3c 3h 2d 2s")) == "3d 3c 3h 2d 2s"


@pytest.mark.parametrize("name", VERSIONS)
def test_a_bot_acts_for_its_own_seat_where_two_hold_as_many_cards(name):
    game = position(["3d 9c Kd", "4d Ts", "5d Js"], "3d")
    assert bots.load(name, 0).act(game.view(1)) in game.legal_moves()
    for view in (game.view(2), game.view(None)):
        with pytest.raises(ValueError, match="whose turn it is"):
            bots.load(name, 0).act(view)


@settings(max_examples=15)
@given(mixes(), st.integers(0, 10**6))
def test_every_bot_plays_legally_under_any_settings_and_needs_no_memory(table, seed):
    veterans = {name: bots.load(name, seed) for name in VERSIONS if name != "bigtwo/grandmaster"}
    for view in list(random_views(*table, seed, Random(seed)))[::3]:
        for name, veteran in veterans.items():
            assert veteran.act(view) is bots.load(name, seed).act(view) in view.legal_moves


@pytest.mark.parametrize("table", TABLES)
def test_a_risk_of_nothing_means_that_nothing_unseen_beats_the_set(table):
    rules = replace(TABLES[table][0], bombs=False, bare_fours=False)
    for seed in range(4):
        for view in list(random_views(rules, TABLES[table][1], seed, Random(seed)))[20::4]:
            reading = Planner(view)
            if reading.odds.unseen.bit_count() <= 28:
                theirs = [
                    m for m in rules.ranking.sets_in(reading.odds.unseen) if m.size <= max(reading.others)
                ]
                for move in view.sets():
                    beaten = bool(beating(theirs, move, rules))
                    assert bool(reading.risk(move)) == beaten or (move.size == 5 and not beaten)
