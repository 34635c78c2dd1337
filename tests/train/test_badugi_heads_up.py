"""The model of the cards against the real ones, and the trainer that works in it."""

from threading import Event

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from twobad.bots.badugi.master2.classes import CLASSES, class_of  # noqa: E402
from twobad.bots.badugi.master2.facts import mask  # noqa: E402
from twobad.bots.badugi.master2.heads_up import SLOTS  # noqa: E402
from twobad.cards import parse_cards  # noqa: E402
from twobad.fast.badugi import layout as at  # noqa: E402
from twobad.train.badugi.checkpoint import Run, Stopped  # noqa: E402
from twobad.train.badugi.heads_up.cards import cards  # noqa: E402
from twobad.train.badugi.heads_up.playing import play_out  # noqa: E402
from twobad.train.badugi.heads_up.run import Gains, Recipe, Settling, train  # noqa: E402
from twobad.train.badugi.selfplay import Tables, random_tables  # noqa: E402

pytestmark = pytest.mark.xdist_group("badugi-exploiter")  # one worker compiles the kernels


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

    def loose(inputs, _):
        logits = np.zeros((len(inputs), SLOTS, CLASSES), np.float32)
        logits[:, 1, ::2] = 2
        return logits

    turns, payoffs = play_out(games, loose, np.zeros((200, 2)), random)
    assert all(np.allclose(it.ranges.sum(axis=3), 1, atol=1e-4) for it in turns)
    folded = games[:, at.FOLDED] > 0
    assert 0 < folded.sum() < 200 and not payoffs[folded].sum(axis=1).any()
    assert (payoffs[~folded, :, 0] > 0).all() and (np.diff(payoffs[~folded]) <= 1e-2).all()
    assert (payoffs[~folded, :, 0] <= games[~folded, at.STARTING_STACKS : at.STARTING_STACKS + 2]).all()


@pytest.mark.parametrize("cut", [2, 4, 7], ids=["strategy", "settling", "gains"])
def test_a_run_that_is_cut_off_resumes_to_the_same_weights(tmp_path, cut):
    plan, stop, told = (Recipe(steps=3, deals=8), Settling(steps=2), Gains(steps=4)), Event(), []

    def count(steps):
        told.append(steps)
        if sum(told) == cut:
            stop.set()

    with pytest.raises(Stopped):
        train(*plan, Run(tmp_path / "cut", count, stop))
    resumed = train(*plan, Run(tmp_path / "cut", told.append, Event()))
    assert resumed == train(*plan, Run(tmp_path / "whole", told.append, Event()))
