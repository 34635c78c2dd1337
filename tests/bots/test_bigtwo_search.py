"""The module plays out as the plain Master does, and draws deals as often as they explain the moves."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from bigtwo_tables import mixes, random_views
from hypothesis import given, settings
from hypothesis import strategies as st
from searching import check_a_deal

from twobad import Refusal, bigtwo, bots
from twobad.bots.bigtwo import grandmaster
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.search.position import DOUBT, SHARPNESS, Position
from twobad.cards import DECK, cards_text, parse_cards


@settings(max_examples=20)
@given(mixes(), st.integers(0, 10**6))
def test_a_play_out_has_the_plain_masters_moves_under_any_rules(table, seed):
    check_a_deal(table, seed)


def test_whether_the_last_move_broke_a_duty_depends_on_the_deal():
    rules = {"pay_for_all": True, "duties": "next", "scoring": "pairwise"}
    game = bigtwo.Game(["9c", "3c 4c", "3d 4d 5c"], rules, leader=2)
    game.play("5c")
    position = Position(view := game.view(0))
    deals = [tuple(position.sampler.hands(seed)) for seed in range(5)]
    for deal in [*deals, (0, *[view.rules.ranking.mask(game.view(seat).hand) for seat in (1, 2)])]:
        sample = position.game(deal)
        sample.play("9c")
        assert position.payoffs(view.legal_moves[0], [deal]) == sample.payoffs()[:1]


def test_deals_come_as_often_as_counting_every_one_says():
    hand, hidden = "5d 9c Qh", parse_cards("3c 4d 7s Td Kd 2s")
    gone, exact = tuple(set(DECK) - {*hidden, *parse_cards(f"{hand} 8c Jd")}), {}
    for first in combinations(hidden, 2):
        for second in combinations([card for card in hidden if card not in first], 3):
            game, weight = bigtwo.Game([hand, [*first, "8c"], [*second, "Jd"]], leader=0), 1
            for move in ["5d", "8c", "pass", "9c", "pass", "Jd"]:
                if game.turn:
                    choices = Master().assess(replace(game.view(game.turn), gone=gone))
                    odds = {str(choice.move): choice.probability**SHARPNESS for choice in choices}
                    doubt = DOUBT * (1 + game.turn)  # for its two or three hidden cards
                    weight *= doubt + (1 - doubt) * odds[move] / sum(odds.values())
                game.play(move)
            exact[0, *map(game.rules.ranking.mask, (first, second))] = weight
    position, whole = Position(replace(game.view(0), gone=gone)), sum(exact.values())
    found = Counter(deal for seed in range(20) for deal in position.likely_deals(1000, seed))
    assert max(exact.values()) > 5 * whole / len(exact)
    assert sum(abs(found[deal] / found.total() - weight / whole) for deal, weight in exact.items()) < 0.06


def test_a_hand_too_large_for_the_module_is_refused():
    with pytest.raises(Refusal, match="up to 18 cards"):
        Position(bigtwo.Game([DECK[:19], DECK[19:22]], leader=0).view(0))


def test_grandmaster_wins_an_ending_that_master_loses():
    hand, hidden = "4d 4h 5h 8h 9s Td Ah As", "9d Th Qd Qc"
    view = bigtwo.position(hand, [8, 4], gone=cards_text(set(DECK) - set(parse_cards(f"{hand} {hidden}"))))
    payoffs = []
    for name in ("master", "grandmaster"):
        game = bigtwo.sample(view, seed=0)
        game.play(bots.load(f"bigtwo/{name}").act(view))
        while not game.over:
            game.play(Master().act(game.view(game.turn)))
        payoffs.append(game.payoffs()[0])
    assert payoffs[0] < 0 < payoffs[1]


def test_grandmaster_plays_as_master_with_hands_that_the_module_cannot_hold():
    view = bigtwo.Game([DECK[:19], DECK[19:22]], leader=0).view(0)
    assert bots.load("bigtwo/grandmaster").act(view) is Master().act(view)


@settings(max_examples=4)
@given(mixes(), st.integers(0, 10**6))
def test_grandmaster_plays_legally_under_any_rules_and_needs_no_memory(table, seed):
    veteran = bots.load("bigtwo/grandmaster", seed)
    for view in list(random_views(*table, seed, Random(seed)))[-4:]:
        assert veteran.act(view) is bots.load("bigtwo/grandmaster", seed).act(view) in view.legal_moves


def test_grandmaster_searches_a_first_turn_and_stops_once_its_work_is_spent(monkeypatch):
    spent = []

    class Watched(Position):
        def likely_deals(self, *arguments):
            spent.append(self.work)
            return super().likely_deals(*arguments)

    monkeypatch.setattr(grandmaster, "Position", Watched)
    monkeypatch.setattr(grandmaster, "DROPPED", 100)
    game = bigtwo.Game.deal(seed=9100)
    bots.load("bigtwo/grandmaster").act(game.view(game.turn))
    assert grandmaster.FEWEST_CHAINS < len(spent) < grandmaster.MOST_CHAINS
    assert grandmaster.MOST_WORK / 2 < spent[-1] <= grandmaster.MOST_WORK
