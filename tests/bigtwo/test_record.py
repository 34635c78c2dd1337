import pytest
from bigtwo_tables import position

from twobad import RecordError, bigtwo, replay, sample
from twobad.bigtwo import Game, Rules

# Format 1, as first written. It must always open.
RECORD = {
    "format": 1,
    "game": "bigtwo",
    "rules": {
        "suits": "dchs",
        "straights": "no-twos",
        "flushes": "top-card",
        "triples": True,
        "follow_kind": False,
        "bombs": False,
        "lock_out": False,
        "open_with_lowest": True,
        "top_two_ends_trick": False,
        "duties": "none",
        "scoring": "cards",
        "multipliers": [],
        "dragon": False,
        "seventeen": False,
        "winner_leads": False,
    },
    "hands": ["3d 5c 5h", "4d Ks", "9d 9c"],
    "leader": None,
    "first": 0,
    "moves": ["3d", "4d", "pass", "pass", "Ks"],
    "payoffs": [-2, 4, -2],
}


def test_a_stored_record_opens_and_is_written_the_same():
    assert replay(RECORD).record() == RECORD


def test_a_record_from_before_a_setting_existed_plays_it_as_classic():
    assert replay(RECORD | {"rules": {"suits": "dchs"}}).rules == Rules()


def test_a_seats_record_hides_the_cards_left_in_other_hands():
    game = replay(RECORD)
    assert game.record(0)["hands"] == ["3d 5c 5h", "4d Ks", "?? ??"]
    assert game.record(None)["hands"] == ["3d ?? ??", "4d Ks", "?? ??"]


def test_a_hidden_card_may_have_earned_the_first_lead():
    game = Game(["4d 5d", "3d 9c Kd"], "stakes")
    game.play("9c")
    assert replay(game.record(0)).view(0) == game.view(0)


def test_a_hidden_card_cannot_be_played():
    game = replay(position(["3d 4d", "9c Kd"], "3d").record(0))
    with pytest.raises(ValueError, match="do not hold"):
        game.play("9c")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["3d", "9d"]}, r"Move 2 .* do not hold the 9♦"),
        ({"moves": [*RECORD["moves"], "pass"]}, "deal is over"),
        ({"moves": "3d"}, "list of texts"),
        ({"moves": [None]}, "list of texts"),
        ({"payoffs": [0, 0, 0]}, "payoffs"),
        ({"hands": ["3d", "3d"]}, "dealt twice"),
        ({"hands": None}, "a list"),
        ({"hands": ["?? " * 30] * 2}, "52 cards"),
        ({"hands": [{"3d": 1}, 5]}, "not as int"),
        ({"rules": {"bombs": "yes"}}, "bombs"),
        ({"first": 1}, "without the lowest card"),
        ({"first": 9}, "which seat"),
        ({"leader": "0"}, "seats are 0 to 2"),
        ({"format": 2}, "newer"),
        ({"format": 1.0}, "whole number from 1, not 1.0"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(change, cause):
    with pytest.raises(RecordError, match=cause):
        replay(RECORD | change)


@pytest.mark.parametrize("moves", [-1, 6, 1.0])
def test_a_record_stops_only_at_one_of_its_moves(moves):
    with pytest.raises(RecordError, match="0 to 5"):
        replay(RECORD, moves)


@pytest.mark.parametrize("given", [[None], [3, None], [True], ["3"], [3.0], [[3]], [0], [-1], None, 3])
def test_a_position_record_whose_given_seats_are_not_seats_is_refused(given):
    record = sample(bigtwo.position("Ks 9d", [2, 3, 3, 3], pile="8d", pile_seat=3), 1).record()
    assert record["given"] == [3]
    with pytest.raises(RecordError):
        replay(record | {"given": given})
