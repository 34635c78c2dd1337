from collections import Counter
from itertools import combinations, permutations

import pytest

from twobad.badugi import evaluate
from twobad.cards import DECK, cards_text


@pytest.fixture(scope="module")
def values():
    return {hand: evaluate(hand) for hand in combinations(DECK, 4)}


def test_hands_and_values_of_each_size_are_as_many_as_the_rules_say(values):
    assert Counter(value.size for value in values.values()) == {4: 17160, 3: 154440, 2: 96252, 1: 2873}
    assert Counter(value.size for value in set(values.values())) == {4: 715, 3: 286, 2: 78, 1: 13}


@pytest.mark.slow
def test_all_hands_are_ordered_as_pokerkit_orders_them(values):
    pokerkit = pytest.importorskip("pokerkit")
    cards = {card: next(pokerkit.Card.parse(card.text)) for card in DECK}
    theirs, shapes = {}, {}
    for hand, value in values.items():
        # Hands that differ only in what their suits are called are alike, so PokerKit is asked about one.
        ranks = dict.fromkeys("cdhs", "")
        for card in hand:
            ranks[card.suit] += card.rank
        shape = tuple(sorted(ranks.values()))
        if shape not in shapes:
            shapes[shape] = pokerkit.BadugiHand.from_game([cards[card] for card in hand])
        assert theirs.setdefault(value, shapes[shape]) == shapes[shape]
    assert len(shapes) == 16_432
    ordered = [theirs[value] for value in sorted(theirs)]
    assert all(ordered[place] < ordered[place + 1] for place in range(1091))


def test_the_cards_that_play_are_held_and_make_the_value(values):
    for hand in list(values)[::37]:
        cards = values[hand].cards
        assert set(cards) <= set(hand)
        assert (len(cards), evaluate(cards)) == (values[hand].size, values[hand])


def test_dropping_the_higher_of_two_clashing_cards_is_not_enough():
    assert evaluate("Ac Ad Ah 2c").name == "Two-card 2-A"
    for order in permutations(["2s", "3d", "3c", "4d"]):
        assert cards_text(evaluate(order).cards) == "4d 3c 2s"


def test_more_cards_win_then_lower_ones_and_suits_are_equal():
    assert evaluate("Kc Qd Jh Ts") > evaluate("Ac 2d 3h 3s") > evaluate("Ac 2d") > evaluate("Kc Kd Kh Ks")
    assert evaluate("7c 6d 5h 4s") >= evaluate("8c 3d 2h As")
    assert evaluate("Ac 2d 3h 4s") == evaluate("As 2h 3d 4c")


def test_names():
    assert evaluate("7c 4d 2h Kh").name == "Three-card 7-4-2"
    assert evaluate("Tc 6d 3h As").name == "Badugi 10-6-3-A"


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("", "not 0"),
        ("Ac 2d 3h 4s 5c", "not 5"),
        ("Ac Ac 3h 4s", "Ac is given twice"),
        ((DECK[0], DECK[1], DECK[2], DECK[0]), "2c is given twice"),
        ("Ac ?? 3h 4s", "not a card"),
        ([1, 2, 3, 4], "not as int"),
    ],
)
def test_what_is_no_hand_is_refused(cards, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(cards)
