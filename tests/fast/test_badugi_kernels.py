from random import Random

import pytest

pytest.importorskip("numba")

from twobad import badugi, bots
from twobad.analysis.badugi.equity import equity
from twobad.fast import badugi as badugi_equity
from twobad.fast.badugi import Batch, BatchMaster

pytestmark = pytest.mark.slow


def play_on_alike(games):
    batch, master, plain = Batch.from_games(games), BatchMaster(seed=5), bots.load("badugi/master", 5)
    while not batch.over.all():
        batch.step(*master.act(batch))
        for number, game in enumerate(games):
            if not game.over:
                game.play(plain.act(game.view(game.turn)))
            assert (batch.over[number], batch.pot[number]) == (game.over, game.view(None).pot)
    assert [row[: it.players] for row, it in zip(batch.payoffs().tolist(), games, strict=True)] == [
        game.payoffs() for game in games
    ]


def test_the_batched_master_plays_on_as_the_plain_one_after_limps_and_odd_sizes_and_for_prizes():
    random, games = Random(0), []
    for seed in range(120):
        stacks = [random.choice([7, 30, 200]) for _ in range(random.randint(2, 5))]
        payouts, betting = (
            (5, 3, 2)[: random.randint(0, len(stacks))],
            random.choice(["limit", "pot", "half-pot"]),
        )
        games.append(game := badugi.Game.deal(stacks, betting=betting, payouts=payouts, seed=seed))
        for _ in range(random.randrange(9)):
            if not game.over:
                game.play(random.choice(game.legal_moves()[1:] or game.legal_moves()))
    play_on_alike(games)


def test_it_does_so_in_deals_longer_than_the_kernels_history():
    games = [badugi.Game.deal([1000] * 3, betting="pot", seed=seed) for seed in range(12)]
    for number, game in enumerate(games):
        for _ in range(152 + number):
            game.play(game.legal_moves()[2])
        while number % 2 and game.phase != "showdown":
            game.play(game.legal_moves()[game.phase == "betting"])
    play_on_alike(games)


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
