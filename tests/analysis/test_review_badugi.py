import json

import pytest
from badugi_deals import check_down, play, position, random_deal

from twobad import badugi, bots, replay
from twobad.analysis.badugi import SENTENCES, review, turns
from twobad.analysis.badugi.completion import complete
from twobad.analysis.histories import read
from twobad.badugi.moves import discard
from twobad.game import fill

NUTS, JUNK = "Ac 2d 3h 4s", "Kc Kd Qc Qd"


def top_finding(game, seat=0):
    finding = review(game.record(), seat)["findings"][0]
    return finding["move"], fill(SENTENCES[finding["code"]], finding["values"])


def folded_the_nuts(other="5c 6d 8h 8s", stub="9s"):
    game = position([200, 200], hands=[NUTS, other], stub=stub, moves="raise 4,raise 6,call,pat")
    game.play(game.legal_moves()[1])
    return play(game, "bet 2,raise 4,fold")


def test_each_turn_of_a_very_long_deal_has_masters_own_choices():
    game = position([10_000] * 3, max_raises=100, moves="call")
    while game.raise_range:
        game.play(game.legal_moves()[2])
    check_down(game, (1, "betting"))
    while game.raise_range:
        game.play(game.legal_moves()[2])
    found = turns(check_down(game).record(), 2)
    assert len(found) > 64
    for turn in found:
        choices = bots.load("badugi/master").assess(turn.view)
        assert [(*it, it.expected) for it in turn.choices] == [(*it, it.expected) for it in choices]


def test_folding_the_best_hand_is_the_top_finding():
    sentence = "You folded a badugi, 4♠ 3♥ 2♦ A♣, when it cost 2 to play for 18"
    assert top_finding(folded_the_nuts()) == ("fold", sentence)


def test_breaking_the_best_hand_is_the_top_finding():
    moves = "raise 4,raise 6,call,discard 4s 3h 2d,pat,check,bet 2,fold"
    game = position([200, 200], hands=[NUTS, "5c 6d 8h 9s"], stub="Kc Qc Jc", moves=moves)
    assert top_finding(game) == (
        "discard 4s 3h 2d",
        "This broke a badugi, 4♠ 3♥ 2♦ A♣, that was worth standing pat on",
    )


def test_a_hopeless_call_is_the_top_finding():
    moves = "raise 6,call,discard Kd Qd,pat,check,check,discard Jc Tc,pat,check,check,discard 9c 8c,pat"
    hands, stub = ["Kc Kd Qd 2c", "Ad 3h 4s 5c"], "Jc Tc 9c 8c 7c 6c"
    game = position([200, 200], betting="pot", hands=hands, stub=stub, moves=f"{moves},check,bet 12,call")
    assert top_finding(game) == ("call", "You paid 12 to win 24 with only 2♣ playing")


def test_mucking_the_winner_is_the_top_finding():
    game = check_down(position([200, 200], hands=[NUTS, JUNK], moves="raise 4,raise 6"), (3, "betting"))
    assert top_finding(play(game, "bet 4,call,muck"))[0] == "muck"


def test_hidden_cards_change_nothing():
    first, second = folded_the_nuts(), folded_the_nuts(JUNK, "7h")
    assert review(first.record(), 0) == review(second.record(), 0) == review(first.record(0), 0)


def test_a_hand_shown_later_changes_no_earlier_judgement():
    def judged(other):
        game = check_down(position([200, 200], hands=["9c 8d 7h 5s", other]))
        return review(game.record(), 0)["decisions"]

    assert judged(NUTS) == judged(JUNK)


@pytest.mark.parametrize("seed", range(4))
def test_any_deal_is_reviewed_as_json(seed):
    game = random_deal(seed)
    result = json.loads(json.dumps(review(game.record(1), 1)))
    own = [index for index, event in enumerate(game.view(1).history) if event.seat == 1]
    assert [decision["index"] for decision in result["decisions"]] == own
    assert (result["payoff"], len(result["findings"]) <= 3) == (game.payoffs()[1], True)
    for finding in result["findings"]:
        assert finding["loss"] > 0
        assert "{" not in fill(SENTENCES[finding["code"]], finding["values"])


def test_an_imported_hand_is_reviewed_for_its_hero_only(shared):
    hand = read((shared / "histories" / "stars-sng-limit.txt").read_bytes())["hands"][0]
    assert len(review(hand["record"], hand["hero"])["decisions"]) == 8
    with pytest.raises(ValueError, match="does not show the hand of seat 0"):
        review(hand["record"], 0)


@pytest.mark.parametrize("seed", range(12))
def test_a_completed_record_looks_the_same_to_its_seat_and_plays_to_the_end(seed):
    game = random_deal(seed, players=2 + seed % 3)
    record = game.record(0)
    for moves in (0, len(record["moves"]) // 2, len(record["moves"])):
        whole = complete(record, moves, seed)
        assert "?" not in json.dumps(whole)
        assert replay(whole).view(0) == replay(game.record(), moves).view(0)
        assert sum(check_down(replay(whole)).payoffs()) == 0
    assert complete(game.record(), 1, seed) == replay(game.record(), 1).record()


def test_a_hidden_reshuffle_is_completed():
    game = badugi.Game.deal([50] * 8, seed=1)
    for seat in range(8):
        check_down(game, (1, "drawing")).play(discard(game.view(seat).hand))
    assert replay(complete(game.record(0), seed=1)).view(0) == game.view(0)
