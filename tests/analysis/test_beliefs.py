"""What the others probably hold, from one seat's view alone."""

from dataclasses import replace
from math import log

import pytest
from sitting import ask

import twobad
from twobad import analysis, badugi, bigtwo, bots
from twobad.cards import DECK, parse_cards


def played(seed, moves):
    game, master = bigtwo.Game.deal(seed=seed), bots.load("bigtwo/master")
    for _ in range(moves):
        game.play(master.act(game.view(game.turn)))
    return game


@pytest.mark.slow
def test_beliefs_add_up_and_beat_counting_the_cards():
    gain = 0
    for game in [played(seed, 24) for seed in range(3)]:
        found, counts = analysis.beliefs(game.view(0), seed=1), game.view(0).counts
        assert {seat: round(sum(cards.values()), 6) for seat, cards in found.items()} == {
            seat: counts[seat] for seat in (1, 2, 3)
        }
        for seat in found:
            for card in game.view(seat).hand:
                assert sum(cards[card] for cards in found.values()) == pytest.approx(1)
                gain += log(found[seat][card] * sum(counts[1:]) / counts[seat])
    assert gain > 2


def test_one_who_passed_with_a_last_card_probably_holds_a_lower_one():
    game = bigtwo.Game(["5d 9c 9h", "3d"], leader=0)
    game.play("5d")
    game.play("pass")
    view = replace(game.view(0), gone=tuple(set(DECK) - set(parse_cards("5d 9c 9h 3d 4d Kd Ad"))))
    chances = {str(card): chance for card, chance in analysis.beliefs(view, 1)[1].items()}
    assert chances == pytest.approx({"3d": 0.48, "4d": 0.48, "Kd": 0.02, "Ad": 0.02}, abs=0.06)


def test_a_card_that_a_duty_rules_out_has_no_chance():
    view = bigtwo.position("3d As", [2, 1, 3], "stakes", pile="9c", pile_seat=1)
    chances = {str(card): chance for card, chance in analysis.beliefs(view, 1)[2].items()}
    assert chances["9h"] == chances["2s"] == 0 < chances["9d"]


def test_the_page_is_told_the_same_whatever_the_record_shows():
    view = bigtwo.position("5d 5c Kh 2h", [4, 2, 1], gone="2d 2c Ad Ac Ah")
    one, other = [
        ask(type="bigtwo-holdings", record=twobad.sample(view, seed).record(), seat=0, moves=0)
        for seed in (1, 2)
    ]
    assert one == other and one["seats"] == [1, 2] and [it["card"] for it in one["cards"]] == ["2s", "As"]
    plays = {it["move"]: it for it in one["plays"]}
    # Of 43 unseen cards, only the 2s beats the 2h.
    assert [*plays["2h"]["chances"], plays["2h"]["anyone"]] == pytest.approx(
        [2 / 43, 1 / 43, 3 / 43], abs=0.025
    )
    assert plays["2h"]["chances"] == one["cards"][0]["chances"]
    assert plays["5d 5c"]["chances"][1] == 0 < plays["5d 5c"]["chances"][0]
    assert [it["rank"] for it in one["pairs"]] == list("KQJT9876543") and not one["pairs"][0]["chances"][1]


def test_in_badugi_one_who_stands_pat_probably_has_a_badugi_and_one_who_draws_seldom():
    moves = ["raise 4", "call", "raise 6", "call", "call", "discard Ks", "pat", "discard ?? ??"]
    found = analysis.beliefs(badugi.position("Ac 2d 3h Qh", stacks=[200] * 3, moves=moves))
    made = {seat: sum(it for kind, it in kinds.items() if "Badugi" in kind) for seat, kinds in found.items()}
    assert list(made) == [1, 2] and made[1] > 0.7 and 0.03 < made[2] < 0.15
    assert [sum(kinds.values()) for kinds in found.values()] == pytest.approx([1, 1])


def test_in_badugi_the_page_is_told_the_known_odds_whatever_the_record_shows():
    view = badugi.position("Ac 2d 3h 4s", stacks=[200] * 3, moves=["fold"])
    one, other = [
        ask(type="badugi-holdings", record=twobad.sample(view, seed).record(), seat=0, moves=1)
        for seed in (1, 2)
    ]
    assert (
        one == other
        and one["seats"] == [1]
        and one["equity"] == one["equities"][0] == pytest.approx(1, abs=0.005)
    )
    assert sum(it["chances"][0] for it in one["bands"] if it["size"] == 4) == pytest.approx(0.063, abs=0.005)
    assert sum(it["chances"][0] for it in one["bands"]) == pytest.approx(1, abs=0.005)
