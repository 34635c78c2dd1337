"""Samples fit their views and are evenly spread, and typed positions are checked."""

import copy
import doctest
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from math import sqrt
from pathlib import Path
from random import Random

import pytest
from bigtwo_tables import TABLES

import twobad
from twobad import badugi, bigtwo
from twobad.bigtwo import sampling
from twobad.cards import DECK, parse_cards

PAGE = (Path(__file__).parents[1] / "docs" / "analysis.md").read_text(encoding="utf-8")


def check(view, seed, random):
    game = twobad.sample(view, seed)
    assert game.view(view.seat) == view
    while not game.over:
        game.play(random.choice(game.legal_moves()))
    assert twobad.replay(game.record()).record() == game.record()


def assert_even(counts, kinds):
    """A chi-squared test at about four standard deviations."""
    assert set(counts) == set(kinds)
    mean, freedom = counts.total() / len(kinds), len(kinds) - 1
    assert sum((count - mean) ** 2 / mean for count in counts.values()) < freedom + 4 * sqrt(2 * freedom) + 4


@pytest.mark.parametrize("table", TABLES)
def test_every_big_two_view_has_a_sample(table):
    rules, players = TABLES[table]
    for seed in (0, 2):
        random = Random(seed)
        game = bigtwo.Game.deal(rules, players, seed, leader=1 if seed % 3 == 2 else None)
        while not game.over:
            if random.random() < 0.4:
                check(game.view(random.choice([None, game.turn, *range(players)])), seed, random)
            game.play(random.choice(game.legal_moves()))
        check(game.view(0), seed, random)


@pytest.mark.parametrize("players", [2, 3, 6, 8])
def test_every_badugi_view_has_a_sample_even_past_a_reshuffle(players, deals=3):
    for seed in range(deals):
        random = Random(seed)
        game = badugi.Game.deal([random.choice([9, 200]) for _ in range(players)], seed=seed)
        while not game.over:
            check(game.view(random.choice([None, game.turn, *range(players)])), seed, random)
            moves = game.legal_moves()
            game.play(
                random.choice(moves[-6:] if game.phase == "drawing" else moves[random.random() < 0.95 :])
            )
        check(game.view(0), seed, random)
        assert players < 8 or seed or sum(map(sum, game.view(0).draws)) > 20


def all_but(*cards):
    named = parse_cards(" ".join(cards))
    return [card for card in DECK if card not in named]


@pytest.mark.parametrize("tries", [sampling.TRIES, 1])
def test_big_two_samples_are_spread_evenly_over_the_deals_that_keep_the_duties(tries, monkeypatch):
    monkeypatch.setattr(sampling, "TRIES", tries)
    unseen = "4d 4c 6h 6s 8d Qc"
    start = bigtwo.position("3d As", [2, 3, 1], "stakes", gone=all_but("3d As 9h", unseen))
    game = bigtwo.Game(["3d As", "4d 6h 9h", "8d"], "stakes", leader=1)
    game.play("9h")  # before a one-card player: so it held no pair and no queen
    game.play("pass")
    view, possible = replace(game.view(0), gone=start.gone), set()
    for two in combinations(unseen.split(), 2):
        for one in set(unseen.split()).difference(two):
            other = bigtwo.Game(["3d As", [*two, "9h"], one], "stakes", leader=1)
            if other.view(1).refusal("9h") is None:
                other.play("9h")
                if other.view(2).refusal("pass") is None:
                    possible.add(tuple(other.record()["hands"]))
    assert len(possible) == 32
    assert_even(Counter(tuple(twobad.sample(view, seed).record()["hands"]) for seed in range(600)), possible)


def test_the_first_to_play_is_dealt_the_lowest_card():
    view = bigtwo.Game(["5d", "4d", "9c"], "stakes").view(0)
    view = replace(
        view, gone=tuple(view.rules.ranking.cards_in(view.rules.ranking.mask(all_but("5d 3d 4d 6d 9c"))))
    )
    dealt = Counter(tuple(twobad.sample(view, seed).record()["hands"][1:]) for seed in range(300))
    assert_even(
        dealt, [pair for pair in permutations(["3d", "4d", "6d", "9c"], 2) if pair[0] < min(pair[1], "5")]
    )


def test_a_badugi_sample_gives_every_unseen_card_alike():
    view = badugi.position("Ac 2d 3h Ks", 0, moves=["call", "check", "discard Qs", "discard ?? ??"])
    games = [twobad.sample(view, seed) for seed in range(600)]
    assert_even(Counter(card for game in games for card in game.view(1).hand), all_but("Ac 2d 3h Ks Qs"))
    assert_even(Counter(game.record()["drawn"][0] for game in games), ["Ac", "2d", "3h", "Ks"])


def test_a_sample_owes_nothing_to_the_true_hidden_cards():
    views = [bigtwo.Game(["3d 5c", other]).view(0) for other in ("4d Ks", "9c 9d")]
    assert twobad.sample(views[0], 1).record() == twobad.sample(views[1], 1).record()
    assert twobad.sample(views[0], 1).record() != twobad.sample(views[0], 2).record()


@pytest.mark.parametrize("table", TABLES)
def test_a_typed_big_two_position_offers_the_moves_of_the_real_one(table):
    (rules, players), random, typed = TABLES[table], Random(1), 0
    game = bigtwo.Game.deal(rules, players, 1)
    while not game.over:
        real = game.view(0)
        if game.turn == 0 and real.history and all(real.counts):
            gone = [card for _, move in real.history for card in move.cards]
            view = bigtwo.position(
                real.hand, real.counts, rules, gone, real.pile, real.pile_seat, real.passed
            )
            for field in ("turn", "hand", "counts", "pile", "pile_seat", "passed", "legal_moves"):
                assert getattr(view, field) == getattr(real, field)
            later = twobad.sample(view, 1)
            assert not set(gone) & {card for seat in range(players) for card in later.view(seat).hand}
            for _ in range(3):
                check(later.view(later.turn), 2, random)
                if not later.over:
                    later.play(random.choice(later.legal_moves()))
            typed += 1
        game.play(random.choice(game.legal_moves()))
    assert typed


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"counts": [3, 3]}, "The hand has 2 cards"),
        ({"counts": [2, 0]}, "Seat 1 holds 1 to 13 cards"),
        ({"counts": "2,3"}, "The counts are a list"),
        ({"gone": "Ks"}, "The Ks is in two places"),
        ({"gone": all_but("Ks 4d 5d")}, "only 1 are unseen"),
        ({"pile": "3d 4c"}, "not a set"),
        ({"pile_seat": 1}, "there is none"),
        ({"pile": "3d", "pile_seat": 0}, "a seat from 1 to 2"),
        ({"pile": "3d", "pile_seat": 2, "passed": [1]}, "Seat 1 has had no turn"),
        ({"pile": "3d", "pile_seat": 2, "passed": [2]}, "has not passed"),
        ({"pile": "2s", "rules": "stakes"}, "ends the trick"),
        ({"pile": "3d", "pile_seat": 1, "rules": "stakes"}, "no cards that seat"),
    ],
)
def test_an_impossible_big_two_position_is_refused_with_the_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        bigtwo.position(**{"hand": "Ks 4d", "counts": [2, 3, 1]} | settings)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hand": "Ac 2d 3h"}, "four cards"),
        ({"hand": "Ac Ac 3h Ks"}, "Ac|A♣"),
        ({"moves": ["raise 5"]}, "Move 1"),
        ({"moves": ["fold"]}, "end the deal"),
        ({"moves": ["call", "check", "discard Ks", "pat"]}, "was thrown away"),
        ({"moves": ["call", "check", "pat", "discard Qs"]}, "cannot know"),
    ],
)
def test_an_impossible_badugi_position_is_refused_with_the_cause(settings, cause):
    with pytest.raises(ValueError, match=cause):
        badugi.position(**{"hand": "Ac 2d 3h Ks", "seat": 0} | settings)


@pytest.mark.parametrize("table", ["classic-2", "stakes", "pay-for-all", "places"])
def test_a_likely_big_two_sample_fits_its_view(table):
    game, random = bigtwo.Game.deal(*TABLES[table], seed=1), Random(1)
    for seat in (0, None, 1):
        assert twobad.sample(game.view(seat), 1, likely=True).view(seat) == game.view(seat)
        for _ in range(22 if seat == 0 else 999):
            if not game.over:
                game.play(random.choice(game.legal_moves()))


def test_a_likely_big_two_opponent_who_passed_could_not_have_gone_out():
    game = bigtwo.Game(["5d 9c 9h", "3d"], leader=0)
    game.play("5d")
    game.play("pass")
    view = replace(game.view(0), gone=tuple(all_but("5d 9c 9h 3d 4d Kd Ad")))
    for likely, high in ((False, range(12, 29)), (True, range(3))):
        hands = [str(twobad.sample(view, seed, likely=likely).view(1).hand[0]) for seed in range(40)]
        assert hands.count("Kd") + hands.count("Ad") in high


def test_a_likely_badugi_opponent_who_raised_and_stood_pat_has_a_badugi():
    view = badugi.position("Ac 2d 3h Ks", 0, moves=["raise 4", "call", "discard Qs", "pat"])
    for likely, made in ((False, range(4)), (True, range(7, 13))):
        games = [twobad.sample(view, seed, likely=likely) for seed in range(12)]
        assert all(game.view(0) == view for game in games)
        assert sum(badugi.evaluate(game.view(1).hand).size == 4 for game in games) in made


@pytest.mark.parametrize("game", [bigtwo, badugi])
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_pythons_own_copies_of_a_game_are_independent(game, duplicate):
    dealt = game.Game.deal(seed=1)
    before, twin = dealt.record(), duplicate(dealt)
    while not twin.over:
        twin.play(twin.legal_moves()[-1 if game is badugi else 0])
    assert dealt.record() == before and twin.rules is dealt.rules


def test_the_page_gives_what_it_shows():
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(PAGE, {}, "analysis", None, 0)
    )
    assert tried and not failed
