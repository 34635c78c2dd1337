from badugi_deals import HANDS, check_down, play, position

from twobad.badugi import Pot, evaluate
from twobad.badugi.pots import build_pots, split


def last_round(*table, **settings):
    return check_down(position(*table, **settings), (3, "betting"))


def test_a_fold_closes_no_pot():
    assert build_pots([1, 2, 3, 10, 10], 0, [True, True, True, False, False]) == (Pot(26, (3, 4)),)
    assert split(26, [3, 4], None).shares == (13, 13)


def test_odd_chips_go_one_each_from_the_buttons_left():
    assert split(14, [0, 2, 5], None).shares == (5, 5, 4)
    assert split(30_300, [0, 1, 2], None).shares == (10_100,) * 3
    tied = position([9] * 3, moves="call,fold", hands=["Kc Kd Kh Ks", "Ac 2d 3h 4s", "Ad 2h 3s 4c"])
    assert check_down(tied).payoffs() == [-1, 1, 0]


def test_an_all_in_wins_only_the_pot_that_it_paid_for():
    view = check_down(position([100, 300, 300], (50, 100), "pot", "raise 300")).view(None)
    assert view.pots == (Pot(300, (0, 1, 2)), Pot(400, (1, 2)))
    assert [(award.winners, award.value) for award in view.awards] == [
        ((0,), evaluate(HANDS[0])),
        ((1,), evaluate(HANDS[1])),
    ]
    assert (view.stacks, view.all_in) == ((300, 400, 0), (True, True, True))
    assert all(view.shown)


def test_the_last_bettor_shows_first():
    game, order = play(last_round([50] * 3), "check,bet 4,call,call"), []
    while not game.over:
        order.append(game.turn)
        game.play("show")
    assert order == [1, 2, 0]


def test_a_mucked_hand_stays_hidden_and_wins_nothing():
    game = play(last_round([50] * 3), "check,check,check,muck,show,show")
    view = game.view(1)
    assert (view.shown[0], view.mucked, game.payoffs()) == (None, (True, False, False), [-2, 4, -2])


def test_if_all_the_others_muck_the_last_wins_without_showing():
    game = play(last_round([50] * 2), "check,check,muck")
    assert (game.view(0).shown, game.view(0).awards[0].value, game.payoffs()) == ((None, None), None, [-2, 2])


def test_where_the_room_allows_it_an_all_in_loser_may_muck():
    game = check_down(position([50, 2], all_in_muck=True), (3, "showdown"))
    assert play(game, "show,muck").view(None).shown[1] is None


def test_a_side_pot_that_everyone_mucks_goes_to_the_last_of_them():
    game = check_down(position([50, 50, 2], moves="call,raise 4", all_in_muck=True), (3, "showdown"))
    assert play(game, "muck,muck").payoffs() == [-4, 0, 4]
