"""The model of the cards against the real ones, and the trainer that works in it."""

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from cut_off import run_in  # noqa: E402

from twobad.bots.badugi.master2.classes import CLASSES, class_of  # noqa: E402
from twobad.bots.badugi.master2.facts import mask  # noqa: E402
from twobad.bots.badugi.master2.heads_up import INPUTS, RANK, SLOTS  # noqa: E402
from twobad.cards import parse_cards  # noqa: E402
from twobad.fast.badugi import layout as at  # noqa: E402
from twobad.train.badugi.checkpoint import Stopped  # noqa: E402
from twobad.train.badugi.heads_up.cards import cards  # noqa: E402
from twobad.train.badugi.heads_up.learner import Learner  # noqa: E402
from twobad.train.badugi.heads_up.playing import play_out  # noqa: E402
from twobad.train.badugi.heads_up.run import Gains, Recipe, Settling, train  # noqa: E402
from twobad.train.badugi.learning.learner import Settings  # noqa: E402
from twobad.train.badugi.selfplay import Tables, random_tables  # noqa: E402

pytestmark = pytest.mark.xdist_group("badugi-exploiter")  # so that no worker waits while another compiles


def number(hand):
    return class_of(mask(parse_cards(hand)))


def test_the_chain_deals_and_draws_as_real_cards_do():
    badugis, draw = slice(number("Kc Qd Jh Ts") + 1), number("Ac 2d 3h Kh")
    assert cards().dealt[badugis].sum() == pytest.approx(17_160 / 270_725)
    assert cards().draws[:, 1, draw, badugis].sum(axis=1) == pytest.approx(
        [10 / 48, 10 / 47, 10 / 46], abs=0.008
    )
    assert cards().may_draw[:, number("Ac 2d Kc Kd")].tolist() == [True, False, True, True, True]


def test_no_chip_is_lost_and_the_best_hand_wins_every_showdown():
    random = np.random.default_rng(0)
    games = random_tables(Tables(200, [1], 200), random)

    def loose(inputs):
        logits = np.zeros((len(inputs), SLOTS, CLASSES), np.float32)
        logits[:, 1, ::2] = 2
        return logits

    turns, payoffs = play_out(games, loose, np.zeros((200, 2)), random)
    assert all(np.allclose(it.ranges.sum(axis=3), 1, atol=1e-4) for it in turns)
    folded = games[:, at.FOLDED] > 0
    assert 0 < folded.sum() < 200 and not payoffs[folded].sum(axis=1).any()
    assert (payoffs[~folded, :, 0] > 0).all() and (np.diff(payoffs[~folded]) <= 1e-2).all()
    assert (payoffs[~folded, :, 0] <= games[~folded, at.STARTING_STACKS : at.STARTING_STACKS + 2]).all()


def first_round_raises(deals, raising):
    """The turns, and each deal's raises before the draw, where every hand calls or else raises the most."""
    random = np.random.default_rng(0)
    games = random_tables(Tables(deals, [1], 200, (0, 1, 0)), random)
    games[:, at.SMALL_BLIND], games[:, at.BIG_BLIND] = 50, 100
    games[:, at.STARTING_STACKS : at.TABLE_SIZE] = 100_000
    logits = np.log(np.array([1e-9, 1 - raising, 1e-9, 1e-9, 1e-9, raising], np.float32))

    def policy(inputs):
        return np.tile(logits[:, None], (len(inputs), 1, CLASSES))

    turns, _ = play_out(games, policy, np.zeros((deals, 2)), random)
    events = [map(at.unpack_move, game[at.HISTORY :][: game[at.MOVES]]) for game in games]
    return turns, [[to for _, round, action, to in it if (round, action) == (0, at.RAISE)] for it in events]


def test_a_raiser_is_told_of_the_odd_size_that_it_then_plays():
    turns, raises = first_round_raises(200, 0.9)
    opened = np.flatnonzero(turns[0].slot == SLOTS - 1)
    totals = np.array([raises[deal][0] for deal in opened])
    assert 0.25 < (totals < 300).mean() < 0.55
    assert totals == pytest.approx(300 + turns[0].inputs[opened, INPUTS + 3] * 200 / 5)


def test_wars_of_raises_come_up_far_more_often_than_the_players_would_start_them():
    _, raises = first_round_raises(2000, 0.1)
    assert sum(len(it) >= 3 for it in raises) > 12  # left alone, about 2


def test_the_barrier_brings_back_a_move_that_has_died_out():
    def chance_of_folding_the_nuts(barrier):
        learner, random = Learner([16], 0), np.random.default_rng(0)
        learner.policy.trunk.parameters[-1][:RANK] = np.linalg.lstsq(learner.policy.basis.T, [-12] * CLASSES)[
            0
        ]
        for number in range(1, 31):
            played = play_out(
                random_tables(Tables(8, [1], 5), random), learner.policy, np.zeros((8, 2)), random
            )
            learner.learn(played, Settings(0.02, 0.02, 0, 0, 0), number, barrier)
        return played.turns[0].probabilities[:, 0, 0].mean()

    assert chance_of_folding_the_nuts(1e-12) < 0.001 < 0.01 < chance_of_folding_the_nuts(0.1)


@pytest.mark.parametrize("cut", [2, 4, 7], ids=["strategy", "settling", "gains"])
def test_a_run_that_is_cut_off_resumes_to_the_same_weights(tmp_path, cut):
    plan = Recipe(steps=3, deals=8), Settling(steps=2), Gains(steps=4)
    with pytest.raises(Stopped):
        train(*plan, run_in(tmp_path / "cut", cut)[0])
    assert train(*plan, run_in(tmp_path / "cut")[0]) == train(*plan, run_in(tmp_path / "whole")[0])
