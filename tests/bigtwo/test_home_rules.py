"""The home settings, each with the example that the rules give."""

from dataclasses import replace
from random import Random

import pytest
from bigtwo_tables import legal, mixes, position
from hypothesis import given, settings
from hypothesis import strategies as st

from twobad import IllegalMove, replay
from twobad.bigtwo import PRESETS, BadOutcome, BadRules, Game, Outcome, Penalty, Rules, classify, score
from twobad.bigtwo.rules import HOME_SETTINGS
from twobad.bigtwo.scoring import check
from twobad.cards import cards_text

ELEVEN_WITH_TWO_TWOS = "3c 4d 5h 6s 8d 9c Jd Qc Kh 2d 2c"
NEXT = Rules(duties="next", pay_for_all=True)
PLACES = Rules(play_for_places=True)
BARE = Rules(bombs=True, bare_fours=True)


def finished(last, *losers, **settings):
    return position([last, *losers], last, rules=Rules(multipliers=((10, 2),), **settings))


def test_a_penalty_is_doubled_for_each_two_left():
    game = finished("3d", ELEVEN_WITH_TWO_TWOS, "7d", double_per_two=True)
    assert game.payoffs() == [89, -88, -1]
    assert game.score().penalties[1] == Penalty(11, 2, twos=2, uncapped=88, points=88, paid=88)


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("9d 9c 9h 9s 4d Kc", 12),
        ("9d 9c 9h 9s", 8),
        ("5d 6d 7d 8d 9d Td", 12),
        ("9d 9c 9h 9s 5d 6d 7d 8d", 16),  # the four and the straight flush share a card
        ("9d 9c 9h 9s 5d 6d 7d 8d 5c 6c 7c 8c", 96),  # two straight flushes, at the cost of the four
        ("4d 5d 6d 7d 8d 9d Td Jd Qd Kd", 80),
        ("Jd Qd Kd Ad 2d", 5),  # no straight at this table
    ],
)
def test_a_penalty_is_doubled_for_each_bomb_left_with_no_card_counted_twice(hand, points):
    assert finished("3d", hand, double_per_bomb=True).penalties() == [0, points]


@pytest.mark.parametrize(
    ("last", "points"),
    [("2d", 6), ("2d 2s", 6), ("9d 9c 9h 9s 2d", 6), ("9d 9c 9h 9s 3d", 6), ("9d Td Jd Qd Kd", 6), ("As", 3)],
)
def test_a_big_finish_doubles_every_loser_once(last, points):
    assert finished(last, "4c 5c 7h", "4h 5h 7s", double_on_big_finish=True).penalties() == [
        0,
        points,
        points,
    ]


def test_a_dragon_is_no_big_finish_but_twos_still_double():
    hands = ["3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ac 2s", "3c 3h 4c 4h 5c 5h 6c 6h 7c 7h 8c 8h 2d"]
    assert Game(hands, Rules(dragon=True, double_on_big_finish=True)).payoffs() == [13, -13]
    assert Game(hands, Rules(dragon=True, double_per_two=True)).payoffs() == [26, -26]


def test_the_cap_holds_each_penalty():
    game = finished("3d", ELEVEN_WITH_TWO_TWOS, "7d", double_per_two=True, penalty_cap=50)
    assert game.payoffs() == [51, -50, -1] and game.score().penalties[1].uncapped == 88


def test_players_may_set_their_own_multipliers():
    rules = Rules(multipliers=((8, 2), (10, 3), (12, 4), (13, 5)))
    assert [rules.penalty(cards) for cards in (7, 8, 11, 12, 13)] == [7, 16, 33, 48, 65]


BREACH = ["3d 5c 6h 8s Kd", "9d", "4d 4c", "3c 5d 6d 7c Tc"]


def test_whoever_breaks_the_duty_and_lets_the_next_player_out_pays_for_all():
    game = position(BREACH, "3d", "9d", rules=NEXT)
    assert [penalty.points for penalty in game.score().penalties] == [4, 0, 2, 5]
    assert (game.payoffs(), game.penalties()) == ([-11, 11, 0, 0], [11, 0, 0, 0])
    assert position(BREACH, "3d", "9d", rules=replace(NEXT, penalty_cap=3)).payoffs() == [-8, 8, 0, 0]


def test_a_forbidden_pass_breaks_the_duty_too():
    assert position(["3d 4d", "5c Kd", "9d"], "3d", "pass", "9d", rules=NEXT).payoffs() == [0, -3, 3]
    assert position(["6d 4d", "5c 3d", "9d"], "6d", "pass", "9d", rules=NEXT).payoffs() == [-1, -2, 3]


def test_a_breach_costs_nothing_unless_the_next_player_goes_out_at_once():
    late = position(["5d Kd", "4d", "9d"], "5d", "pass", "9d", rules=NEXT)
    assert late.payoffs() == [-1, -1, 2]
    assert position(["5d 8d", "9d", "4d"], "8d", "9d", rules=NEXT).payoffs() == [-1, 2, -1]


def test_a_view_says_which_moves_would_break_the_duty():
    view = position(["3d 9d 9c Kd", "4d"], rules=NEXT).view(0)
    assert [str(move) for move in view.legal_moves if not view.breaks_duty(move)] == ["9d 9c"]


def test_hands_are_turned_up_at_the_end_only_where_the_score_depends_on_them():
    plain, doubled = finished("3d", "4d 2d", "5d"), finished("3d", "4d 2d", "5d", double_per_two=True)
    assert plain.view(2).shown == () and plain.view(2).outcome.twos == () and "2d" not in str(plain.record(2))
    assert [cards_text(hand) for hand in doubled.view(None).shown] == ["", "4d 2d", "5d"]
    assert replay(doubled.record(None)).payoffs() == [5, -4, -1]
    assert "2d" not in str(replay(doubled.record(), 0).record(2))


def test_play_for_places_goes_on_until_one_player_holds_cards():
    game = position(["9d", "3d 4d", "5d Kd", "6d"], "9d", "pass", "pass", rules=PLACES)
    assert (game.over, game.winner, game.turn, game.view(0).gone_out()) == (False, None, 3, [0])
    game.play("pass")
    assert (game.turn, legal(game)) == (1, ["3d", "4d"])  # the next player still in leads
    for move in ("3d", "5d", "6d", "pass", "Kd"):
        game.play(move)
    assert (game.winner, game.payoffs(), game.penalties()) == (0, [3, -3, -1, 1], [0, 0, 0, 0])
    assert game.view(1).leads() == [True, False, False, False, True, False, False, False, False]


def test_places_pay_two_or_one_at_smaller_tables():
    assert position(["3d", "5d 6d", "4d"], "3d", "pass", "4d", rules=PLACES).payoffs() == [2, -2, 0]
    assert position(["3d", "5d 6d"], "3d", rules=PLACES).payoffs() == [1, -1]


def test_a_player_who_goes_out_over_locked_out_players_hands_on_the_lead():
    rules, hands = replace(PLACES, lock_out=True), ["3d 9d", "4d 5d", "6d 7d", "8d"]
    game = position(hands, "3d", "pass", "pass", "8d", "9d", rules=rules)
    assert (game.turn, game.view(1).pile) == (1, None)
    assert game.view(0).refusal("pass").code == "bigtwo.gone-out"


def test_a_bare_four_has_no_fifth_card_and_falls_to_a_straight_flush():
    assert classify("9d 9c 9h 9s", BARE).kind == "four-of-a-kind" and not classify("9d 9c 9h 9s 3d", BARE)
    game = position(["2s 3d", "9d 9c 9h 9s 4d", "3c 4c 5c 6c 7c Kd", "Td Tc Th Ts 5d"], "2s", rules=BARE)
    assert legal(game) == ["9d 9c 9h 9s", "pass"]
    with pytest.raises(IllegalMove, match="without a fifth card"):
        game.play("9d 9c 9h 9s 4d")
    game.play("9d 9c 9h 9s")
    assert legal(game) == ["3c 4c 5c 6c 7c", "pass"]
    game.play("3c 4c 5c 6c 7c")
    assert legal(game) == ["pass"]


def test_a_bare_four_is_listed_by_its_size():
    sizes = [move.size for move in position(["9d 9c 9h 9s 4d 4c", "3d"], rules=BARE).legal_moves()]
    assert sizes == sorted(sizes) and 4 in sizes


@pytest.mark.parametrize("preset", PRESETS)
def test_three_can_have_seventeen_cards_under_every_preset(preset):
    assert sorted(Game.deal(replace(PRESETS[preset], seventeen=True), 3, 1).view(0).counts) == [17, 17, 18]


def test_with_seventeen_cards_a_dragon_holds_every_rank_and_the_others_pay_for_their_own():
    games = (Game.deal(Rules(seventeen=True, dragon=True), 3, seed) for seed in range(500))
    game = next(game for game in games if game.over and game.view(0).counts[game.winner] == 17)
    assert len({card.rank for card in game.view(None).dragon}) == 13
    assert sorted(game.payoffs()) == [-18, -17, 35] == sorted(replay(game.record(None)).payoffs())


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"penalty_cap": 0}, "bad-cap"),
        ({"penalty_cap": True}, "bad-cap"),
        ({"penalty_cap": "50"}, "bad-cap"),
        ({"scoring": "ante", "double_per_two": True}, "ante-and-penalties"),
        ({"scoring": "ante", "penalty_cap": 5}, "ante-and-penalties"),
        ({"pay_for_all": True}, "pay-for-all-needs-duty"),
        ({"pay_for_all": True, "duties": "all"}, "pay-for-all-needs-duty"),
        ({"pay_for_all": True, "duties": "next", "scoring": "ante"}, "pay-for-all-needs-cards"),
        ({"bare_fours": True}, "bare-fours-need-bombs"),
        ({"play_for_places": True, "dragon": True}, "places-and-dragon"),
        *[
            ({"play_for_places": True, **other}, "places-and-penalties")
            for other in (
                {"scoring": "ante"},
                {"scoring": "pairwise"},
                {"multipliers": [[10, 2]]},
                {"double_per_bomb": True},
                {"double_on_big_finish": True},
                {"penalty_cap": 9},
                {"pay_for_all": True, "duties": "next"},
            )
        ],
    ],
)
def test_settings_that_cannot_go_together_are_refused_with_the_cause(given, code):
    with pytest.raises(BadRules) as refusal:
        Rules.from_dict(given)
    assert refusal.value.code == f"bigtwo.{code}" and "{" not in str(refusal.value)


def test_under_pairwise_scoring_the_penalties_move_to_the_breaker_first():
    outcome = Outcome(2, (4, 2, 0, 5), breaker=1)
    assert score(replace(NEXT, scoring="pairwise"), outcome).payoffs == (11, -33, 11, 11)


def test_a_home_setting_is_written_only_where_it_is_on():
    assert all(
        len(rules.to_dict()) == 15 and not {*HOME_SETTINGS} & {*rules.to_dict()} for rules in PRESETS.values()
    )
    assert Rules(penalty_cap=50).to_dict() == Rules().to_dict() | {"penalty_cap": 50}


@pytest.mark.parametrize(
    ("outcome", "code"),
    [
        (Outcome(4, (0, 1, 2, 3)), "seats"),
        (Outcome(0, (0, 1, 2), twos=(0, 1)), "seats"),
        (Outcome(0, (0, 0, 2)), "cards"),
        (Outcome(0, (0, 14, 2)), "cards"),
        (Outcome(0, (0, 1, 2), breaker=0), "breaker"),
        (Outcome(0, (0, 1, 2), twos=(0, 2, 0)), "doublings"),
        (Outcome(0, (0, 3, 2), bombs=(0, 1, 0)), "doublings"),
        (Outcome(0, (0, 5, 5), twos=(0, 3, 2)), "twos"),
    ],
)
def test_facts_that_no_deal_can_end_with_are_refused(outcome, code):
    with pytest.raises(BadOutcome) as refusal:
        check(Rules(), outcome)
    assert refusal.value.code == f"bigtwo.outcome-{code}"


@settings(max_examples=60)
@given(mixes(), st.integers(0, 2**32))
def test_a_real_deal_passes_the_check_and_its_history_shows_its_leads(table, seed):
    game, random, leads = Game.deal(*table, seed), Random(seed), []
    while not game.over:
        leads.append(game.view(None).pile is None)
        game.play(random.choice(game.legal_moves()))
    view = game.view(None)
    check(game.rules, view.outcome)
    assert view.leads() == leads and list(score(game.rules, view.outcome).payoffs) == game.payoffs()
