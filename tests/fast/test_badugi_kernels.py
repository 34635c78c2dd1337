from random import Random

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from twobad import badugi  # noqa: E402
from twobad.analysis.badugi.equity import equity  # noqa: E402
from twobad.bots.badugi.master1 import situation  # noqa: E402
from twobad.bots.badugi.master1.buckets import SIZES, bucket  # noqa: E402
from twobad.fast import badugi as badugi_equity  # noqa: E402
from twobad.train.badugi.limit import public_state as badugi_deal  # noqa: E402
from twobad.train.badugi.limit.chain import chain  # noqa: E402

pytestmark = pytest.mark.slow


def test_the_solvers_deal_follows_the_engine_move_for_move():
    random = Random(0)
    for seed in range(300):
        game, state = badugi.Game.deal([200, 200], seed=seed), np.zeros(badugi_deal.STATE, np.int64)
        badugi_deal.start(state)
        while game.phase in ("betting", "drawing"):
            view = game.view(game.turn)
            facts = situation.facts_of(view)
            assert (state[situation.TURN], state[situation.POT]) == (game.turn, view.pot)
            assert (state[situation.TO_CALL], badugi_deal.key(state)) == (game.to_call, situation.key(facts))
            action = random.choice(
                [action for action in range(4) if badugi_deal.actions(state) >> action & 1]
            )
            if game.phase == "drawing":
                game.play(next(move for move in view.legal_moves if len(move.cards) == action))
            else:
                game.play(view.legal_moves[action])
            badugi_deal.advance(state.copy(), state, action)
        assert state[situation.TURN] == situation.NOBODY


def test_the_chain_has_the_known_odds():
    badugis = np.array(SIZES) == 4
    assert chain().dealt[badugis].sum() == pytest.approx(17160 / 270725)
    assert chain().draws[1, bucket((2, 1, 0)), badugis].sum() == pytest.approx(10 / 48)
    assert np.allclose(chain().draws.sum(axis=2), 1, atol=1e-5)


@pytest.mark.parametrize(
    ("hands", "keep"),
    [(["Ac 2d", "any 9 badugi or better", "random"], ["7", "pat", "any"]), (["random"] * 8, "2")],
)
def test_the_equity_kernel_deals_the_same_samples_as_plain_python(hands, keep):
    question = {"hands": hands, "dead": "9c", "keep": keep, "samples": 500, "seed": 3}
    assert equity(**question, kernel=badugi_equity.play_deals) == equity(**question)


def test_the_kernel_comes_close_to_the_exact_answer():
    answer = equity(["Ac 2d 3h", "Kc Qd Jh Ts"], 2, "9c", samples=1_000_000, kernel=badugi_equity.play_deals)
    assert answer["hands"][0]["win"] == pytest.approx(0.3710, abs=0.0015)
