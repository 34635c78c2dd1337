"""The module plays out as the plain Master does, and draws deals as often as they explain the moves."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from bigtwo_tables import mixes, random_views
from hypothesis import given, settings
from hypothesis import strategies as st

from twobad import Refusal, bigtwo
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.search.layout import DOUBT, SHARPNESS
from twobad.bots.bigtwo.search.position import Position
from twobad.cards import DECK, parse_cards


def assert_plays_out_as_master(view, random):
    position, move = Position(view), random.choice(view.legal_moves)
    deal = position.likely_deals(2, random.randrange(1000), burn_in=5)[-1]
    game, line = position.game(deal), [move]
    assert game.view(view.seat) == view
    game.play(move)
    while not game.over:
        line.append(Master().act(game.view(game.turn)))
        game.play(line[-1])
    assert position.line(move, deal) == line
    assert position.payoffs(move, [deal]) == [game.payoffs()[view.seat]]


def typed(view, random):
    """The same hand, counts and pile, as a person would give them, or None where that is refused."""
    players, played = len(view.counts), [card for _, move in view.history for card in move.cards]
    counts = [view.counts[(view.seat + step) % players] for step in range(players)]
    owner = (view.pile_seat - view.seat) % players if view.pile else None
    try:
        return bigtwo.position(
            view.hand, counts, view.rules, played[: random.randrange(52)], view.pile, owner
        )
    except Refusal:
        return None


@settings(max_examples=40)
@given(mixes(), st.integers(0, 10**6))
def test_a_play_out_has_the_plain_masters_moves_under_any_rules(table, seed):
    random = Random(seed)
    views = list(random_views(*table, seed, random))
    for view in (*random.sample(views, min(1, len(views))), *views[-1:]):
        for position in filter(None, (view, typed(view, random))):
            assert_plays_out_as_master(position, random)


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
                    weight *= DOUBT + (1 - DOUBT) * odds[move] / sum(odds.values())
                game.play(move)
            exact[0, *map(game.rules.ranking.mask, (first, second))] = weight
    position, whole = Position(replace(game.view(0), gone=gone)), sum(exact.values())
    found = Counter(deal for seed in range(50) for deal in position.likely_deals(1000, seed))
    assert max(exact.values()) > 5 * whole / len(exact)
    assert sum(abs(found[deal] / found.total() - weight / whole) for deal, weight in exact.items()) < 0.06


def test_a_hand_too_large_for_the_module_is_refused():
    with pytest.raises(Refusal, match="up to 18 cards"):
        Position(bigtwo.Game([DECK[:19], DECK[19:22]], leader=0).view(0))
