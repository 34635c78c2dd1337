import copy
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twobad.cards import DECK, UNKNOWN, Card, CardError, cards_text, parse_cards, pretty, shuffled


@pytest.mark.parametrize(
    "text",
    [
        "3d Tc",
        "3D tC",
        "3d 10c",
        "3♦ 10♣",
        "♦3 ♣10",
        "3d,Tc",
        " 3d ,  Tc ",
        "3dTc",
        "3♢，10♧",
        "3♦\ufe0f T♣\ufe0f",
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert cards_text(parse_cards(text)) == "3d Tc"


def test_cards_are_also_read_from_lists_in_the_order_given():
    assert cards_text(parse_cards([Card("Ah"), "2s 3d", "Ah"])) == "Ah 2s 3d Ah"


@pytest.mark.parametrize(
    "given", ["1d", "3x", "d3", "3", "11c", "3d K", "??", "3d " * 500, 7, None, [7], b"3d"]
)
def test_what_is_not_cards_is_refused(given):
    with pytest.raises(CardError):
        parse_cards(given)


@given(st.text("23T10JAakxcdhs♦♣?, \n-", max_size=12))
def test_any_text_gives_cards_or_a_card_error(text):
    try:
        cards = parse_cards(text)
    except CardError:
        return
    assert parse_cards(cards_text(cards)) == cards


def test_unknown_cards_are_read_only_on_request():
    assert parse_cards("?? 3d", unknown=True) == (UNKNOWN, Card("3d"))


def test_each_card_exists_once_and_cannot_change():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert (
            Card(str(card))
            is Card(pretty(card))
            is pickle.loads(pickle.dumps(card))
            is copy.copy(card)
            is card
        )
    with pytest.raises(AttributeError):
        DECK[0].rank = "A"


def test_a_seed_fixes_the_shuffle_everywhere():
    assert cards_text(shuffled(DECK, 7)[:8]) == "Ac 3s Ah 3h As Jc 6d 5s"
    assert shuffled(DECK, 7) != shuffled(DECK, -7)
    assert shuffled(DECK, 7) != shuffled(DECK, 7, purpose="other")
    assert shuffled(DECK, 7) != shuffled(DECK, 7 + 2**255)


def test_no_seed_gives_a_new_order_each_time():
    assert shuffled(DECK) != shuffled(DECK)
    assert set(shuffled(DECK)) == set(DECK)


def test_every_order_is_equally_likely():
    seen = Counter("".join(shuffled("abcd", seed)) for seed in range(4800))
    assert len(seen) == 24
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 49.7  # chi-squared's 99.9th percentile


@pytest.mark.parametrize("seed", ["7", 7.0, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(ValueError, match="whole number"):
        shuffled(DECK, seed)
