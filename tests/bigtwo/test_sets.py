import copy
import pickle
from collections import Counter
from itertools import combinations, pairwise

import pytest
from bigtwo_tables import legal, mixes, position
from hypothesis import given, settings
from hypothesis import strategies as st

from twobad.bigtwo import PASS, PRESETS, Game, Rules, classify
from twobad.bigtwo.sets import KINDS


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ("classic", [52, 78, 52, 8160, 5116, 3744, 624, 32]),
        ("stakes", [52, 78, 52, 10200, 5108, 3744, 624, 40]),
        ("taiwan", [52, 78, 0, 10200, 0, 3744, 624, 40]),
        ("capsa", [52, 78, 52, 11220, 5104, 3744, 624, 44]),
    ],
)
def test_the_deck_holds_the_known_number_of_each_set(rules, counts):
    sets = PRESETS[rules].ranking.sets_in((1 << 52) - 1)
    kinds = Counter(move.kind for move in set(sets))
    assert [kinds[kind] for kind in KINDS] == counts and len(sets) == sum(counts)


@settings(max_examples=25)
@given(mixes(), st.integers(0, 10**6))
def test_a_hands_sets_are_just_the_combinations_that_classify(table, seed):
    view = Game.deal(*table, seed).view(0)
    every = [cards for size in range(1, 6) for cards in combinations(view.hand, size)]
    expected = filter(None, [classify(cards, view.rules) for cards in every])
    assert list(view.sets()) == sorted(expected, key=lambda move: (move.size, move.order))


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("3d", "single"),
        ("3s 3d", "pair"),
        ("3d 3c 3h", "triple"),
        ("3d 4c 5h 6s 7d", "straight"),
        ("Jd Qd Kd Ad 2d", "flush"),
        ("3d 3c 9d 9c 9h", "full-house"),
        ("3d 9d 9c 9h 9s", "four-of-a-kind"),
        ("Td Jd Qd Kd Ad", "straight-flush"),
    ],
)
def test_each_kind_has_its_name(cards, kind):
    assert classify(cards).kind == kind


@pytest.mark.parametrize(
    "cards",
    [
        "Jd Qc Kh As 2d",
        "Ad 2c 3h 4s 5d",
        "Kd Ac 2h 3s 4d",
        "9d 9c 9h 9s",
        "3d 4d",
        "Kd Kd",
        "3d 3c 4d 4c 5d",
        "",
    ],
)
def test_these_are_no_set(cards):
    assert classify(cards) is None


RISING = {
    "classic": """
        3s 4d 5d 6d 7d, 3d 4d 5d 6d 7s, Ts Js Qs Ks Ad, 3s 4s 5s 6s 8s, 9d Td Jd Qd Ad, 3c 4c 5c 6c Ac,
        3d 4d 5d 6d 2d, 3d 3c 3h 2h 2s, 4d 4c 4h 3d 3c, 5d 5c 5h 5s 2s, 6d 6c 6h 6s 3c, 4s 5s 6s 7s 8s,
        5d 6d 7d 8d 9d
    """,
    "stakes": """
        Ad 2s 3d 4d 5d, Ad 2d 3d 4d 5c, 2s 3d 4d 5d 6d, 2d 3d 4d 5d 6c, 3c 4d 5d 6d 7d, 3d 5d 7d 9d Jd,
        3c 5c 7c 9c Jc, 4d 5d 7d 9d Jd, 3d 4d 5d 7d 2d, 3d 3c 3h 4d 4c
    """,
    "hong-kong": """
        Td Jd Qd Kd As, 2d 3s 4s 5s 6s, 2c 3d 4d 5d 6d, As 2d 3s 4s 5s, Ad 2c 3d 4d 5d, 3d 4d 5d 6d 8d
    """,
    "taiwan": """
        Ac 2s 3c 4c 5c, Ac 2c 3c 4c 5d, 3d 4c 5c 6c 7c, Td Jd Qd Kd As, 2c 3s 4s 5s 6s, 2d 3c 4c 5c 6c
    """,
    "pusoy-dos": """
        3c 4c 5c 6c 7s, 3c 4c 5c 6c 7d, 9c Jc Kc Ac 2c, 3s 4s 5s 6s 8s, 3s 4s 5s 6s 9s, 3h 4h 5h 6h 8h
    """,
    "capsa": """
        Td Jd Qd Kd As, Js Qs Ks As 2d, Jd Qd Kd Ad 2c, As 2d 3s 4s 5s, 2d 3s 4s 5s 6s, 2s 3d 4d 5d 6d
    """,
}


@pytest.mark.parametrize("rules", RISING)
def test_five_card_sets_rise_in_the_tables_order(rules):
    for lower, higher in pairwise(RISING[rules].split(",")):
        assert classify(lower, rules).power < classify(higher, rules).power, (lower, higher)


@pytest.mark.parametrize(
    ("rules", "pile", "move"),
    [
        ("classic", "4s 5s 6s 7s 8s", "5d 6d 7d 8d 9d"),
        ("classic", "5d 5c 5h 5s 2s", "3c 6d 6c 6h 6s"),
        ("classic", "Ts Js Qs Ks Ah", "3d 4d 5d 6d 8d"),
        ("classic", "2c 2h", "2d 2s"),
        ("stakes", "3d 5d 7d 9d Jd", "3c 5c 7c 9c Jc"),
    ],
)
def test_the_higher_set_may_be_played_and_the_lower_not(rules, pile, move):
    assert legal(position([f"{pile} Kc Ac", f"{move} Kh Qd"], pile, rules=rules))[0] == move
    assert legal(position([f"{move} Kc Ac", f"{pile} Kh Qh"], move, rules=rules)) == ["pass"]


def test_four_of_a_rank_offer_all_four_triples_and_six_pairs():
    game = position(["7d 7c 7h 7s 2s", "4c 5c"], "2s", "pass")
    assert Counter(move.kind for move in game.legal_moves()) == {"single": 4, "pair": 6, "triple": 4}


def test_a_set_is_one_move_in_any_order_and_after_copying():
    move = classify("2s 2d")
    assert move is classify("2d 2s") is copy.deepcopy(move) is pickle.loads(pickle.dumps(move))
    assert str(move) == "2d 2s" and pickle.loads(pickle.dumps(PASS)) is PASS


def test_a_move_stays_the_same_while_many_other_tables_come_and_go():
    move = classify("3d 3c", Rules(suits="sdhc", flushes="suit"))
    for suits in ("dchs", "dcsh", "dhcs", "dhsc", "dsch", "dshc"):
        for flushes in ("top-card", "all-ranks", "none"):
            classify("3d", Rules(suits=suits, flushes=flushes))
    assert classify("3d 3c", Rules(suits="sdhc", flushes="suit")) is move
