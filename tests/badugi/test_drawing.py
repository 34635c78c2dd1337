import pytest
from badugi_deals import check_down, play, position

from twobad import IllegalMove, badugi, replay
from twobad.badugi.moves import discard
from twobad.cards import DECK, cards_text, shuffled


def test_cards_are_dealt_one_at_a_time_from_seat_zero():
    deck, game = shuffled(DECK, 7), badugi.Game.deal([9] * 3, seed=7)
    assert set(game.view(1).hand) == {deck[1], deck[4], deck[7], deck[10]}


def test_a_draw_comes_off_the_stub_and_everyone_sees_only_its_size():
    game = position([50, 50], moves="call,check,discard 3h 4s", stub="Kc Qd")
    assert (cards_text(game.view(0).hand), cards_text(game.view(0).discards)) == ("Kc Qd 2d Ac", "4s 3h")
    other = game.view(1)
    assert (other.draws, other.history[-1], other.discards) == (((2,), ()), (0, 1, "discard", 2), ())


def test_all_sixteen_draws_are_offered_highest_card_first():
    moves = [str(move) for move in position([50, 50], moves="call,check").legal_moves()]
    assert (len(set(moves)), moves[0], moves[-1]) == (16, "pat", "discard 4s 3h 2d Ac")


def test_a_card_named_twice_is_refused():
    game = position([50, 50], moves="call,check", hands=["Kc 2d 3h 4s", "Ad 2h 3s 5c"])
    with pytest.raises(IllegalMove, match="You named K♣ twice"):
        game.play("discard Kc Kc")
    assert (game.turn, cards_text(game.view(0).hand)) == (0, "Kc 4s 3h 2d")


@pytest.mark.parametrize("duplicate", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_eight_players_draw_four_three_times(seed, duplicate):
    game = badugi.Game.deal([50] * 8, seed=seed, duplicate=duplicate)
    for round in (1, 2, 3):
        check_down(game, (round, "drawing"))
        for seat in range(8):
            game.play(discard(game.view(seat).hand))
            view = game.view(seat)
            assert len({*view.hand, *view.discards}) == 4 + 4 * round
            assert len({card for other in range(8) for card in game.view(other).hand}) == 32
    check_down(game)
    for reader in (..., 3, None):
        assert replay(game.record(reader)).payoffs() == game.payoffs()


def test_in_a_duplicate_deal_a_seat_draws_the_same_whatever_the_others_drew():
    same = 0
    for seed in range(40):
        first = play(badugi.Game.deal([50, 50], seed=seed, duplicate=True), "call,check")
        second = first.copy()
        first.play("pat")
        second.play(second.legal_moves()[1])
        for game in (first, second):
            game.play(game.legal_moves()[1])
        same += first.view(1).hand == second.view(1).hand
    assert same >= 36
