import pytest
from badugi_deals import check_down, play, position

from twobad import IllegalMove


def texts(game):
    return [str(move) for move in game.legal_moves()]


def after_first_draw(*table, **settings):
    return check_down(position(*table, **settings), (1, "betting"))


def test_with_two_players_the_button_posts_the_small_blind_and_acts_first_only_in_round_one():
    game = position([50, 50])
    assert (game.turn, game.view(None).bets, game.view(None).blind_seats) == (1, (2, 1), (1, 0))
    assert check_down(game, (1, "betting")).turn == 0


def test_the_big_blind_may_still_raise():
    assert texts(position([50] * 3, moves="call,call")) == ["fold", "check", "raise 4"]


def test_limit_bets_double_in_round_three():
    assert texts(check_down(position([50, 50]), (1, "betting")))[-1] == "bet 2"
    assert texts(check_down(position([50, 50]), (2, "betting")))[-1] == "bet 4"


def test_the_cap_counts_the_big_blind_as_the_opening_bet():
    game = position([50, 50], moves="raise 4,raise 6,raise 8", max_raises=3)
    assert texts(game) == ["fold", "call"]
    with pytest.raises(IllegalMove, match="capped"):
        game.play("raise 10")


@pytest.mark.parametrize(("betting", "most"), [("pot", 18), ("half-pot", 11)])
def test_raises_after_one_caller(betting, most):
    game = position([100] * 4, (2, 4), betting, "call")
    assert (game.to_call, game.raise_range) == (4, (8, most))
    view = game.view(3)
    assert (view.half_pot_raise, view.pot_raise) == (11, 18 if betting == "pot" else None)
    with pytest.raises(IllegalMove, match=f"You can raise to between 8 and {most}"):
        game.play("raise 19")


def test_the_first_pot_raise():
    assert position([500] * 3, (5, 10), "pot").raise_range == (20, 35)


def test_an_all_in_of_under_half_a_bet_is_completed():
    assert position([99, 99, 7], (2, 5), moves="raise 7").raise_range == (10, 10)


def test_short_all_ins_add_up_to_a_full_wager():
    assert position([99, 99, 13, 16], (5, 10), moves="raise 13,raise 16").raise_range == (26, 26)


def test_a_short_all_in_does_not_reopen_the_betting():
    game = position([10, 99, 7, 99], betting="pot", moves="raise 7,call,raise 10,call")
    assert (game.turn, texts(game)) == (3, ["fold", "call"])


def test_the_checker_may_not_raise_a_short_bet():
    game = play(after_first_draw([99, 13, 99], (5, 10), "pot"), "check,bet 3,call")
    with pytest.raises(IllegalMove, match="risen too little"):
        game.play("raise 13")


def test_a_player_may_go_all_in_for_less_than_a_full_raise():
    assert position([29, 99, 99], (5, 10), "pot", "raise 22").raise_range == (29, 29)


def test_nobody_raises_players_who_cannot_call():
    game = position([99, 6], betting="pot", moves="raise 6")
    with pytest.raises(IllegalMove, match="nobody else"):
        game.play("raise 12")


def test_a_small_blind_of_one_chip_leaves_no_betting():
    game = position([50, 1])
    assert game.phase == "drawing"
    view = play(game, "pat,pat,pat,pat,pat,pat").view(None)
    assert (view.pot, view.returned, game.payoffs()) == (2, (1, 0), [1, -1])


def test_a_short_big_blind_still_sets_the_price():
    game = position([99, 3, 99], (5, 10), "pot")
    assert (game.to_call, game.raise_range, game.view(None).pot) == (10, (20, 28), 8)


def test_whole_bets_take_a_raise_to_the_next_multiple():
    def after(whole_bets):
        return position([5000, 5000, 550], (150, 300), moves="raise 550", whole_bets=whole_bets, max_raises=3)

    assert after(False).raise_range == (850, 850)
    assert play(after(True), "raise 600,raise 900,raise 1200").raise_range is None


def test_at_face_value_a_short_blind_sets_the_price_and_any_all_in_is_a_full_wager():
    game = position([99, 7, 99, 8], (5, 10), face_value=True)
    assert (game.to_call, game.raise_range) == (7, (17, 17))
    assert play(game, "call,raise 8,call").raise_range == (18, 18)


def test_a_newcomers_blind_is_live():
    game = position([50] * 4, extra_blinds=[0, 0, 0, 2], moves="call")
    assert (game.turn, texts(game), game.view(None).posted) == (3, ["fold", "check", "raise 4"], (1, 2, 0, 2))


def test_antes_are_dead_and_go_to_the_main_pot():
    game = check_down(position([3, 50, 50], antes=[0, 0, 1], moves="raise 4"))
    assert [award.amount for award in game.view(None).awards] == [10, 2]


def test_without_a_small_blind_play_opens_left_of_the_big_one():
    game = position([50] * 3, blind_seats=(None, 0))
    assert (game.turn, game.view(None).bets) == (1, (2, 0, 0))


def test_a_player_who_sits_out_loses_even_an_all_in_blind():
    assert position([1, 50, 50], sitting_out=[0], moves="fold").payoffs() == [-1, 1, 0]
