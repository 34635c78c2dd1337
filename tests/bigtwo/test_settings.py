"""Each setting, on a set position."""

import json
from dataclasses import FrozenInstanceError

import pytest
from bigtwo_tables import legal, position

from twobad import replay
from twobad.bigtwo import PRESETS, BadRules, Game, Rules, classify
from twobad.cards import cards_text

LOW_DRAGON = "3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d"
HIGH_DRAGON = "3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2s"
NO_DRAGON = "3h 3s 4h 4s 5h 5s 6h 6s 7h 7s 8h 8s 9h"


@pytest.mark.parametrize(
    ("rules", "rising"), [("classic", "3d 3c 3h 3s"), ("taiwan", "3c 3d 3h 3s"), ("pusoy-dos", "3c 3s 3h 3d")]
)
def test_the_order_of_suits_decides_who_opens_and_what_is_higher(rules, rising):
    game = Game([f"{three} {rank}s" for three, rank in zip(rising.split(), "4567", strict=True)], rules)
    for three in rising.split():
        assert legal(game)[0] == three
        game.play(three)


@pytest.mark.parametrize(
    ("straights", "allowed"),
    [("no-twos", 0), ("poker", 2), ("a2345-high", 2), ("23456-high", 2), ("jqka2", 3)],
)
def test_the_straights_with_a_two(straights, allowed):
    runs = ["Ad 2c 3h 4s 5d", "2c 3h 4s 5d 6d", "Jd Qc Kh As 2d", "Qc Kh As 2d 3d"]
    found = [bool(classify(run, Rules(straights=straights))) for run in runs]
    assert found == [True] * allowed + [False] * (4 - allowed)


@pytest.mark.parametrize(("flushes", "beating"), [("top-card", "cs"), ("all-ranks", "ds"), ("suit", "chs")])
def test_each_way_of_ranking_flushes(flushes, beating):
    rules = Rules(flushes=flushes)
    contests = {
        "c": ("9d Td Jd Qd Ad", "3c 4c 5c 6c Ac"),
        "d": ("3c 4c 5c 6c Ac", "9d Td Jd Qd Ad"),
        "h": ("9d Td Jd Qd Ad", "3h 4h 5h 6h 8h"),
        "s": ("3h 4h 5h 6h 8h", "3s 4s 5s 6s 8s"),
    }
    won = {
        key
        for key, (pile, move) in contests.items()
        if classify(move, rules).power > classify(pile, rules).power
    }
    assert won == set(beating)


def test_without_flushes_a_straight_flush_stays():
    assert classify("3d 4d 5d 6d 8d", Rules(flushes="none")) is None
    assert classify("3d 4d 5d 6d 7d", Rules(flushes="none")).kind == "straight-flush"


def test_without_lone_triples_a_full_house_stays():
    game = position(["5d 5c 5h 9d 9c", "4d"], rules=Rules(triples=False))
    assert {move.kind for move in game.legal_moves()} == {"single", "pair", "full-house"}


def test_following_in_kind_leaves_only_that_kind_and_bombs():
    hands = ["3d 4c 5d 6d 7d Kd", "4h 5h 6h 7h 8h 9d 9c 9h 9s 8d"]
    free = position(hands, "3d 4c 5d 6d 7d")
    bound = position(hands, "3d 4c 5d 6d 7d", rules=Rules(follow_kind=True))
    assert {move.kind for move in bound.legal_moves()} == {
        "straight",
        "four-of-a-kind",
        "straight-flush",
        "pass",
    }
    assert {move.kind for move in set(free.legal_moves()) - set(bound.legal_moves())} == {
        "flush",
        "full-house",
    }


@pytest.mark.parametrize("pile", ["2s", "2h 2s", "2c 2h 2s"])
def test_a_bomb_beats_a_set_of_any_size_and_only_a_higher_bomb_follows(pile):
    hands = ["2c 2h 2s 3d", "5d 5c 5h 5s 3c 3h", "4d 4c 4h 4s 6s 7s 8s 9s Ts"]
    assert legal(position(hands, pile)) == ["pass"]
    game = position(hands, pile, "5d 5c 5h 5s 3c", rules=Rules(bombs=True))
    assert legal(game) == ["6s 7s 8s 9s Ts", "pass"]


def test_under_lock_out_a_pass_lasts_for_the_trick():
    hands = ["3d 9d 9c", "Kd 4c", "5d Td 6d"]
    game = position(hands, "3d", "pass", "5d", "9d", rules=Rules(lock_out=True))
    assert (game.turn, game.view(0).passed) == (2, (1,))
    game.play("Td")
    game.play("pass")
    assert (game.turn, game.view(2).pile) == (2, None)


def test_the_first_play_may_be_any_set_where_the_lowest_card_need_not_open():
    game = Game(["9d 9c", "3d 4d 4c"], Rules(open_with_lowest=False))
    assert (game.turn, legal(game)) == (1, ["3d", "4d", "4c", "4d 4c"])


@pytest.mark.parametrize(
    ("move", "ends"),
    [("2s", True), ("2d 2s", True), ("2d 2h 2s", True), ("2h", False), ("2d 2h 2s 3d 3c", False)],
)
def test_the_top_two_ends_the_trick_unless_among_five(move, ends):
    game = position(["2d 2h 2s 3d 3c 4d", "5d 6d"], move, rules=Rules(top_two_ends_trick=True))
    assert (game.turn, game.view(0).pile is None) == (0 if ends else 1, ends)


def test_the_top_two_is_that_of_the_highest_suit():
    rules = Rules(top_two_ends_trick=True, suits="cshd")
    assert [position(["2d 2s 3d", "5d"], two, rules=rules).turn for two in ("2d", "2s")] == [0, 1]


@pytest.mark.parametrize("duties", ["next", "all"])
def test_before_a_one_card_player_only_the_highest_single_will_do(duties):
    rules = Rules(duties=duties)
    assert legal(position(["9c 3d 3c", "Kh Qd", "4d"], "9c", rules=rules)) == ["Kh"]
    assert legal(position(["9c 3d 3c", "8h 7d", "4d"], "9c", rules=rules)) == ["pass"]
    assert legal(position(["9c 3d 3c", "4d"], rules=rules)) == ["3d 3c"]
    assert legal(position(["9c 3d", "4d"], rules=rules)) == ["9c"]


def test_only_the_full_duties_reach_beyond_the_next_player():
    single, pair = ["9c 3d", "Kh Qd", "4d 5d"], ["9c 9d 3d", "Kh Kd 3c", "4d 5d"]
    assert legal(position(single, "9c", rules=Rules(duties="all"))) == ["Qd", "Kh"]
    assert legal(position(single, "9c", rules=Rules(duties="next"))) == ["Qd", "Kh", "pass"]
    assert legal(position(pair, "9c 9d", rules=Rules(duties="all"))) == ["Kd Kh"]
    assert legal(position(pair, "9c 9d", rules=Rules(duties="next"))) == ["Kd Kh", "pass"]


def test_a_set_from_a_player_with_more_cards_may_be_passed():
    game = position(["9c 9d 3d 3h", "Kh Kd 3c", "4d"], "9c 9d", rules="stakes")
    assert legal(game) == ["Kd Kh", "pass"]


def test_the_opening_card_comes_before_the_highest_single():
    assert legal(Game(["3d 9c", "4d"], "hong-kong")) == ["3d"]


def test_the_next_player_is_the_next_who_is_not_locked_out():
    hands, moves = ["5d 9d Kd 3h", "3d 3c", "4d 8c"], ["5d", "pass", "8c"]
    assert legal(position(hands, *moves, rules=Rules(duties="next", lock_out=True))) == ["Kd"]
    assert legal(position(hands, *moves, rules=Rules(duties="next"))) == ["9d", "Kd", "pass"]


def losers_with(rules, *counts):
    cards = iter(PRESETS["classic"].ranking.cards[:51])
    return position(["2s", *[[next(cards) for _ in range(count)] for count in counts]], "2s", rules=rules)


def test_only_the_highest_multiplier_reached_applies():
    assert losers_with("hong-kong", 7, 8, 9).penalties() == [0, 7, 16, 18]
    assert losers_with("hong-kong", 10, 12, 13).payoffs() == [118, -30, -36, -52]


def test_with_an_ante_the_winner_takes_one_from_each():
    assert losers_with("stakes", 2, 13).payoffs() == [2, -1, -1]


def test_pairwise_every_two_players_settle_the_difference():
    assert losers_with(Rules(scoring="pairwise"), 1, 4, 10).payoffs() == [15, 11, -1, -25]


def test_a_dragon_wins_at_the_deal_and_is_shown():
    game = Game([NO_DRAGON, LOW_DRAGON], "hong-kong")
    assert (game.over, game.payoffs(), cards_text(game.view(0).dragon)) == (True, [-52, 52], LOW_DRAGON)
    assert replay(game.record(None)).payoffs() == [-52, 52]
    assert not Game([NO_DRAGON, LOW_DRAGON]).over


def test_of_two_dragons_the_higher_two_wins():
    game = Game([LOW_DRAGON, HIGH_DRAGON, NO_DRAGON], "taiwan")
    assert game.payoffs() == replay(game.record(0)).payoffs() == [-13, 26, -13]


@pytest.mark.parametrize("seed", range(30))
def test_with_seventeen_cards_the_odd_one_goes_to_the_opener(seed):
    game = Game.deal(Rules(seventeen=True), 3, seed)
    view = game.view(game.turn)
    assert sorted(view.counts) == [17, 17, 18] and len(view.hand) == 18 and str(view.opening) == "3d"


def test_a_named_leader_leads_any_set():
    game = Game(["3d 4d", "9d 9c"], Rules(winner_leads=True), leader=1)
    assert legal(game) == legal(replay(game.record())) == ["9d", "9c", "9d 9c"]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("Classic", "unknown-rules"),
        (None, "unknown-rules"),
        ({"jokers": True}, "unknown-setting"),
        ({"ranking": 1}, "unknown-setting"),
        ({"bombs": 1}, "bad-setting"),
        ({"flushes": ["suit"]}, "bad-setting"),
        ({"duties": True}, "bad-setting"),
        ({"suits": "ddhs"}, "bad-suits"),
        ({"suits": list("dchs")}, "bad-suits"),
        ({"multipliers": [[10, 3], [13, 2]]}, "bad-multipliers"),
        ({"multipliers": [[10, 2.0]]}, "bad-multipliers"),
        ({"multipliers": [[10, 10**9]]}, "bad-multipliers"),
        ({"multipliers": [10, 2]}, "bad-multipliers"),
        ({"scoring": "ante", "multipliers": [[10, 2]]}, "ante-and-multipliers"),
        ({"bombs": True, "top_two_ends_trick": True}, "bombs-and-top-two"),
        ({"seventeen": True}, "seventeen-needs-three"),
    ],
)
def test_bad_or_contradictory_settings_are_refused_with_the_cause(settings, code):
    with pytest.raises(BadRules) as refusal:
        Game.deal(settings)
    assert refusal.value.code == f"bigtwo.{code}" and "{" not in str(refusal.value)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_rules_are_frozen_and_survive_json(rules):
    again = Rules.from_dict(json.loads(json.dumps(rules.to_dict())))
    assert again == rules and hash(again) == hash(rules)
    with pytest.raises(FrozenInstanceError):
        rules.bombs = True
