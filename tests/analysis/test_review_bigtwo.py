import json
from random import Random

import pytest
from bigtwo_tables import TABLES, position

from twobad import RecordError, bigtwo, bots, replay
from twobad.analysis.bigtwo import SENTENCES, mark, review, turns
from twobad.analysis.bigtwo.completion import complete
from twobad.analysis.bigtwo.reasons import reason
from twobad.bigtwo import Game
from twobad.cards import DECK, cards_text, parse_cards
from twobad.game import fill


def finish(game, name="master"):
    bot = bots.load(f"bigtwo/{name}", 1)
    while not game.over:
        game.play(bot.act(game.view(game.turn)))
    return game


HANDS = [
    "3d 4c 5h 6s 7d 9d 9c Jd Jc Kh Ks 2h 2s",
    "3c 4d 5d 6d 8d 8c Td Tc Qd Qc Kd Ad 2d",
    "3h 4h 5c 6c 7c 8h 9h Th Jh Qh Kc Ac 2c",
    "3s 4s 5s 6h 7h 7s 8s 9s Ts Js Qs Ah As",
]


def test_a_planted_blunder_is_the_top_finding():
    game = Game(HANDS)
    game.play("3d")
    top, *others = review(finish(game).record(), 0)["findings"]
    assert (top["index"], top["move"], top["best"], others) == (0, "3d", "3d 4c 5h 6s 7d", [])
    assert fill(SENTENCES[top["code"]], top["values"]) == (
        "This broke up your straight and left 4♣ 5♥ 6♠ 7♦ to be played singly"
    )


def test_a_mistake_is_named_only_once_play_outs_bear_it_out():
    """The other hand is known. The network dislikes both singles, but the ace earns more than a pair."""
    hand, hidden = "5h 5s Tc Th Ah 2c", "2s Qd 4d Ts 3d"
    view = bigtwo.position(hand, [6, 5], gone=cards_text(set(DECK) - set(parse_cards(f"{hand} {hidden}"))))
    for move, is_mistake in (("Ah", False), ("Tc", True)):
        game = bigtwo.sample(view, 0)
        game.play(move)
        assert turns(game.record(), 0)[0].is_suspect()
        assert bool(review(game.record(), 0)["findings"]) == is_mistake != mark(view, move)["right"]


def test_masters_own_game_has_no_loss():
    result = review(finish(Game.deal(seed=2)).record(), 1)
    assert result["decisions"] and not result["findings"]
    assert all(step["move"] == step["best"] and step["loss"] == 0 for step in result["decisions"])


@pytest.mark.parametrize("table", TABLES)
def test_a_review_is_plain_data_that_hidden_cards_do_not_change(table, monkeypatch):
    monkeypatch.setattr("twobad.analysis.comparison.FEWEST_TRIALS", 2)  # for speed
    game = finish(Game.deal(*TABLES[table], seed=3), "easy")
    result = review(game.record(), 1)
    assert result == review(game.record(1), 1) == review(complete(game.record(1), seed=1), 1)
    assert result == json.loads(json.dumps(result)) and result["payoff"] == game.payoffs()[1]
    losses = [finding["loss"] for finding in result["findings"]]
    assert losses == sorted(losses, reverse=True) and len(losses) <= 3
    for step in result["decisions"]:
        before = replay(game.record(), step["index"])
        assert before.turn == 1 and len(before.legal_moves()) > 1


@pytest.mark.parametrize("seat", [1, 7, None])
def test_a_seat_whose_hand_is_not_shown_cannot_be_reviewed(seat):
    with pytest.raises(ValueError, match="seat"):
        review(position(["3d", "4d 5d"], "3d").record(0), seat)


def test_a_hand_larger_than_any_dealt_cannot_be_reviewed():
    with pytest.raises(ValueError, match="up to 18 cards"):
        review(Game([f"{HANDS[0]} {HANDS[1]}", HANDS[2]]).record(), 0)


MANY = "3h 3s 4h 4s 6h 6c 8h 8s"
REASONS = [
    ("9d 9c", MANY, None, "9d", "9d 9c", "You could have gone out with 9♦ 9♣"),
    ("3d 2s", MANY, None, "3d", "2s", "Nothing could beat 2♠, and from there you were sure to go out"),
    ("3d 5d Kd", "4h", None, "3d", "Kd", "With an opponent on one card, 3♦ could be beaten; K♦ was safer"),
    ("5d 5c 9d 9c 9h", MANY, "3c", "9d", "pass", "This broke up your full house (5♦ 5♣ 9♦ 9♣ 9♥)"),
    ("5d 5c 9d", MANY, "3c", "5d", "9d", "This broke up your pair and left 5♣ to be played singly"),
    ("3d 5d Kd", "4h 4s", "9c", "pass", "Kd", "You passed with an opponent down to 2, when you had K♦"),
    ("3d 5d 2s", MANY, "9c", "pass", "2s", "You passed up the lead: nothing could beat 2♠"),
    ("3d 5d Kd", MANY, "4c", "pass", "5d", "You passed up a chance to shed 5♦"),
    ("3d 5d 2s", MANY, "9c", "2s", "pass", "Passing would have kept 2♠ for later"),
    ("3d Td 2s", MANY, "9c", "2s", "Td", "Playing 10♦ would have done, and kept 2♠ for later"),
    ("3d Td 2s", MANY, "9c", "Td", "2s", "Your 10♦ could be beaten, while 2♠ would have held the trick"),
    ("5d 5c 9d 9c Kd", MANY, None, "5d", "Kd", "This left 3 plays to make; K♦ would have left 2"),
    ("3d 5d 9d", MANY, None, "5d", "9d", "Master would have played 9♦, not 5♦"),
]


@pytest.mark.parametrize(("hand", "other", "pile", "move", "best", "sentence"), REASONS)
def test_each_reason_is_true_of_its_position(hand, other, pile, move, best, sentence):
    game = Game([hand, f"{other} {pile or ''}"], leader=1 if pile else 0)
    if pile:
        game.play(pile)
    view = game.view(0)
    code, values = reason(view, view.read(move), view.read(best))
    assert fill(SENTENCES[code], values) == sentence


def test_no_sure_win_is_claimed_where_a_bomb_could_spoil_it():
    view = position(["3d 2s", MANY], rules="taiwan").view(0)
    assert reason(view, view.read("3d"), view.read("2s"))[0] == "bigtwo.better-play"


@pytest.mark.parametrize("table", TABLES)
def test_a_completed_record_looks_the_same_to_the_seat_and_plays_to_its_end(table):
    for seed in range(3):
        game = finish(Game.deal(*TABLES[table], seed=seed), "random")
        stop = Random(seed).randrange(len(game.record()["moves"]))
        whole = complete(game.record(0), stop, seed)
        assert "??" not in json.dumps(whole) and whole == complete(game.record(0), stop, seed)
        assert replay(whole).view(0) == replay(game.record(), stop).view(0)
        assert sum(finish(replay(whole), "greedy").payoffs()) == 0
        assert complete(game.record(), stop, seed) == replay(game.record(), stop).record()


def test_hidden_cards_are_filled_as_a_duty_requires():
    game = position(["5s Kd", "3d 3c 3h 4d 4c 4h 5d"], "5s", "pass", rules="stakes")
    for seed in range(3):
        assert {card.rank for card in replay(complete(game.record(0), seed=seed)).view(1).hand} <= set("345")


def test_a_record_that_no_deal_fits_is_refused():
    record = position(["3c Kd", "3d 5d"], "3c", rules="stakes").record(0)
    with pytest.raises(RecordError, match="hidden cards"):
        complete(record | {"moves": ["3c", "pass"]})
