import re
from pathlib import Path

import pytest
from badugi_deals import check_down, position

from twobad import IllegalMove, badugi
from twobad.badugi import Move
from twobad.badugi.refusals import BadMove, BadPosition

BETTING = {
    "raise -4": "bad_amount",
    "raise 4.5": "bad_amount",
    "raise four": "bad_amount",
    "raise 4 4": "bad_amount",
    "raise": "no_amount",
    "raise 3": "raise_between",
    "raise " + "9" * 900: "raise_between",
    "raise " + "9" * 9000: "unreadable",
    "bet 4": "not_a_bet",
    "check": "cannot_check",
    "call 1": "unreadable",
    "": "unreadable",
    "pat": "must_call",
    "show": "must_call",
    None: "unreadable",
    4: "unreadable",
    ("raise", 4, ()): "unreadable",
}
DRAWING = {
    "discard Ks": "not_held",
    "discard ??": "not_held",
    "discard Ac Ac": "named_twice",
    "discard Ac 2d 3h 4s 5c": "too_many_cards",
    "discard Zz": "bad_cards",
    "discard": "no_cards",
    "fold": "must_draw",
    "bet 2": "must_draw",
}


def refused(game, move):
    before = game.record(), game.view(game.turn)
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert (game.record(), game.view(game.turn)) == before
    assert "{" not in str(refusal.value)
    return refusal.value.code.removeprefix("badugi.")


def test_a_wrong_bet_moves_no_chip():
    assert {move: refused(position([50, 50], betting="pot"), move) for move in BETTING} == BETTING


def test_a_wrong_draw_moves_no_card():
    assert {move: refused(position([50, 50], moves="call,check"), move) for move in DRAWING} == DRAWING


def test_moves_of_the_wrong_kind_or_time():
    opened = check_down(position([50, 50]), (1, "betting"))
    codes = [refused(opened, move) for move in ("call", "raise 2", "bet 3", "pat")]
    assert codes == ["nothing_to_call", "not_a_raise", "bet_exactly", "must_bet"]
    assert refused(check_down(opened, (3, "showdown")), "fold") == "must_show"
    assert refused(check_down(opened), "fold") == "over"


def test_moves_are_read_as_people_type_them():
    game = position([50, 50], betting="pot", moves=" Raise  to 6 ,CALL,Stand pat,discard 5♣ A♦")
    assert game.record()["moves"] == ["raise 6", "call", "pat", "discard 5c Ad"]


def test_a_move_built_by_hand_is_checked_and_put_in_order():
    assert str(Move("discard", cards=["Ac", "Kd"])) == "discard Kd Ac"
    assert position([50, 50], moves="call").legal_moves()[1] is Move("check")
    for fields in (("raise", 4.0), ("raise", True), ("call", 7), ("discard",)):
        with pytest.raises(IllegalMove):
            Move(*fields)
    with pytest.raises(IllegalMove):
        Move("raise", 4)._replace(amount=-4)


def test_every_code_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(badugi.__file__).parent.glob("*.py"))
    worded = {*BadMove.sentences, *BadPosition.sentences, *badugi.BadRules.sentences}
    assert set(re.findall(r'"(badugi\.\w+)"', source)) == worded


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"stacks": [50] * 9}, "2 to 8 players, not 9"),
        ({"stacks": [50]}, "2 to 8 players, not 1"),
        ({"stacks": [50, 0]}, "A stack .* not 0"),
        ({"stacks": [50, 2.5]}, "A stack .* not 2.5"),
        ({"stacks": [50, True]}, "A stack .* not True"),
        ({"stacks": [50, 10**5000]}, "a number that large"),
        ({"stacks": "50 50"}, "in a list"),
        ({"blinds": (2, 1)}, "The blinds"),
        ({"blinds": (0, 0)}, "The blinds"),
        ({"betting": "no-limit"}, "limit, pot or half-pot"),
        ({"max_raises": -1}, "max_raises"),
        ({"seed": "7"}, "A seed"),
        ({"blind_seats": (0, 0)}, "two different seats"),
        ({"extra_blinds": [0, 3]}, "An extra blind"),
        ({"antes": [0, 50]}, "less than"),
        ({"sitting_out": [0, 1]}, "not all"),
        ({"hands": ["Ac 2d 3h 4s", "Ac 5d 6h 7s"]}, "Ac is given twice"),
        ({"stub": "4s"}, "4s is given twice"),
        ({"hands": ["Ac 2d 3h", "Kc 5d 6h 7s"]}, "seat 0 has 3"),
        ({"hands": ["Ac 2d 3h 4s"]}, "each of the 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_deal_is_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        badugi.Game(**{"stacks": [50, 50], "hands": ["Ac 2d 3h 4s", "Kc 5d 6h 7s"], **settings})


@pytest.mark.parametrize("seat", [-1, 2, True, "0"])
def test_only_a_real_seat_has_a_view_or_a_record(seat):
    for ask in (position([50, 50]).view, position([50, 50]).record):
        with pytest.raises(ValueError, match="A seat is"):
            ask(seat)
