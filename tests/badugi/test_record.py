import json

import pytest
from badugi_deals import check_down, position, random_deal

from twobad import IllegalMove, RecordError, Refusal, replay
from twobad.badugi import Game


@pytest.fixture
def game():
    return check_down(position([50, 50], moves="call,check,discard 4s,discard 5c 3s", stub="Kc Qd Jh"))


def test_a_seats_record_hides_when_a_shown_card_arrived(game):
    record = game.record(0)
    assert record["hands"] == ["4s 3h 2d Ac", "?? ?? ?? ??"]
    assert (record["moves"][2:4], record["drawn"][:2]) == (["discard 4s", "discard ?? ??"], ["Kc", "?? ??"])
    assert record["final"] == ["Kc 3h 2d Ac", "Qd Jh 2h Ad"]
    assert not {"stub", "shuffle_key", "duplicate"} & record.keys()


@pytest.mark.parametrize("seed", range(40))
def test_every_record_replays_to_the_same_view(seed):
    game = random_deal(seed, all_in_muck=seed % 2 == 0, whole_bets=seed % 3 == 0)
    for seat in (None, 0, 1):
        record = json.loads(json.dumps(game.record(seat)))
        assert replay(record).view(seat) == replay(game.record()).view(seat) == game.view(seat)
        assert replay(record).record(seat) == record


def test_a_whole_record_cut_short_plays_on_with_the_same_stub(game):
    earlier = replay(game.record(), 2)
    earlier.play("discard 4s 3h")
    assert earlier.record()["drawn"] == ["Kc Qd"]


def test_an_unknown_hand_cannot_be_shown():
    game = check_down(position([50, 50], hands=["?? ?? ?? ??", "Ac 2d 3h 4s"]), (3, "showdown"))
    with pytest.raises(IllegalMove, match="not known"):
        game.play("show")


@pytest.mark.parametrize(
    ("reader", "change", "cause"),
    [
        (..., {"payoffs": [9, -9]}, "payoffs"),
        (..., {"moves": ["check"]}, "Move 1"),
        (..., {"moves": ["call"] * 5001}, "at most 5000"),
        (..., {"moves": None}, "is a list"),
        (..., {"stacks": [0, 50]}, "A stack"),
        (..., {"stub": "Kc"}, "all 52"),
        (..., {"shuffle_key": "7"}, "64 hexadecimal"),
        (..., {"drawn": ["Ks", "Qd Jh", "", "", "", ""]}, "drawn cards"),
        (0, {"drawn": ["Ac", "?? ??", "", "", "", ""]}, "Move|drawn cards"),
        (0, {"final": ["Kc 3h 2d Ac", "Qd Jh 2h 4s"]}, "share a card"),
        (0, {"final": ["Ks 3h 2d Ac", "Qd Jh 2h Ad"]}, "last hands"),
    ],
)
def test_a_changed_record_is_refused(game, reader, change, cause):
    with pytest.raises(RecordError, match=cause):
        replay(game.record(reader) | change)


def test_no_missing_or_mistyped_field_crashes(game):
    for record in (game.record(), game.record(0)):
        for name in record.keys() - {"payoffs", "duplicate", "stub"}:
            with pytest.raises(RecordError):
                replay({key: value for key, value in record.items() if key != name})
            for junk in ({"a": 1}, [[]], 1.5, "?"):
                with pytest.raises(RecordError):
                    replay(record | {name: junk})


def test_payouts_are_in_the_view_and_the_record_and_change_no_rule():
    games = [Game.deal([60, 12, 2, 46], seed=3, **more) for more in ({}, {"payouts": [50, 30, 20]})]
    for game in games:
        while not game.over:
            game.play(game.legal_moves()[-1 if game.phase == "betting" else 0])
    plain, paid = games
    assert paid.view(None).payouts == (50, 30, 20) and plain.view(None).payouts == ()
    assert paid.record() == plain.record() | {"payouts": [50, 30, 20]} and "payouts" not in plain.record()
    assert replay(paid.record()).rules == paid.rules


@pytest.mark.parametrize("payouts", [(20, 30), (5, 4, 3), (1.5,), (-1,), "50,30"])
def test_bad_payouts_are_refused(payouts):
    with pytest.raises(Refusal, match="payout"):
        Game.deal([20, 20], payouts=payouts)
