"""The learner on a game whose solution is known, and the trainer against the bot that it makes."""

from itertools import product

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from badugi_deals import position  # noqa: E402
from cut_off import run_in  # noqa: E402
from typer.testing import CliRunner  # noqa: E402

from twobad.badugi.rules import make_rules  # noqa: E402
from twobad.bots import load  # noqa: E402
from twobad.bots.badugi.master2 import Master  # noqa: E402
from twobad.bots.badugi.master2.facts import facts_of  # noqa: E402
from twobad.bots.badugi.master2.features import FEATURES, ONE, describe  # noqa: E402
from twobad.cli import app  # noqa: E402
from twobad.fast.badugi import layout as at  # noqa: E402
from twobad.fast.badugi.stepping import deal_games  # noqa: E402
from twobad.train.badugi.best_response.targets import EngineTarget, NetworkTarget  # noqa: E402
from twobad.train.badugi.checkpoint import Stopped  # noqa: E402
from twobad.train.badugi.learning.learner import Learner, Settings, choose  # noqa: E402
from twobad.train.badugi.learning.recorder import Recorder  # noqa: E402
from twobad.train.badugi.recipe import Recipe, Sparring  # noqa: E402
from twobad.train.badugi.run import train  # noqa: E402
from twobad.train.badugi.selfplay import observe  # noqa: E402

pytestmark = pytest.mark.xdist_group("badugi-exploiter")  # so that no worker waits while another compiles

# Kuhn poker. The turns are: first; after a check; after a bet; after a check and a bet.
# Action 1 bets or calls. An ending is the first player's gain, and whether the higher card gets it.
NEXT = np.array([[1, 2], [-1, 3], [-1, -1], [-1, -1]])
ENDING = {(1, 0): (1, True), (2, 0): (1, False), (2, 1): (2, True), (3, 0): (-1, False), (3, 1): (2, True)}
MOVER = (0, 1, 1, 0)


def kuhn_deals(policy, count, random):
    cards = random.permuted(np.tile(np.arange(3), (count, 1)), axis=1)
    turns, payoffs, recorder = np.zeros(count, int), np.zeros((count, 2)), Recorder()
    for turn, seat in enumerate(MOVER):
        live = np.flatnonzero(turns == turn)
        seen, hidden = np.eye(12)[3 * turn + cards[live, seat]], np.eye(3)[cards[live, 1 - seat]]
        inputs, legal = np.hstack([seen, hidden]).astype(np.float32), np.full(len(live), 3)
        action, chance = np.empty(len(live), np.int64), np.empty(len(live))
        choose(policy(inputs[:, :12])[:, :2], legal, 0.02, random.random(len(live)), action, chance)
        recorder.add(2 * live + seat, np.zeros(len(live)), inputs, legal, action, chance, np.ones(len(live)))
        turns[live] = NEXT[turn, action]
        for (last, move), (gain, shown) in ENDING.items():
            ended = live[(action == move) & (last == turn)]
            payoffs[ended, 0] = gain * (np.sign(cards[ended, 0] - cards[ended, 1]) if shown else 1)
    payoffs[:, 1] = -payoffs[:, 0]
    return recorder.finish(payoffs.ravel())


def kuhn_value(bets):
    """The first player's mean gain, where `bets[turn][card]` is the chance of action 1."""

    def value(turn, cards):
        chance, total = bets[turn][cards[MOVER[turn]]], 0
        for action, share in enumerate((1 - chance, chance)):
            if (turn, action) in ENDING:
                gain, shown = ENDING[turn, action]
                total += share * (-gain if shown and cards[0] < cards[1] else gain)
            else:
                total += share * value(NEXT[turn, action], cards)
        return total

    return sum(value(0, cards) for cards in product(range(3), repeat=2) if cards[0] != cards[1]) / 6


def test_the_learner_converges_on_kuhn_poker():
    learner, random, steps = Learner(12, 3, [0, 0], [32], 0), np.random.default_rng(0), 1500
    for step in range(steps):
        rate = 0.01 * min(1, 2 - 2 * step / steps)
        settings = Settings(rate, 2 * rate, 0.05 / (1 + step / 100), magnetism=0.2, drift=0.02)
        learner.learn(kuhn_deals(learner.policy, 512, random), settings)
    logits = learner.magnet(np.eye(12, dtype=np.float32))
    bets = (1 / (1 + np.exp(logits[:, 0] - logits[:, 1]))).reshape(4, 3)
    pure = list(product(product((0, 1), repeat=3), repeat=2))
    best = max(kuhn_value([first, bets[1], bets[2], last]) for first, last in pure)
    worst = min(kuhn_value([bets[0], checked, bet, bets[3]]) for checked, bet in pure)
    assert (best - worst) / 2 < 0.01  # playing at random, it is 0.458
    assert kuhn_value(bets) == pytest.approx(-1 / 18, abs=0.005)
    assert [bets[1][0], bets[2][1]] == pytest.approx([1 / 3, 1 / 3], abs=0.05)


@pytest.mark.parametrize(
    ("stacks", "betting"), [([200] * 2, "pot"), ([200] * 2, "limit"), ([9, 30, 200, 4, 61, 17], "half-pot")]
)
def test_the_trainer_sees_and_plays_what_the_bot_does(stacks, betting):
    rules = make_rules(stacks, (1, 2), betting)
    games = np.zeros((25, at.GAME_SIZE), np.int64)
    games[:, : at.TABLE_SIZE] = at.table_row(rules, always_show=True)
    deal_games(0, len(games), games, np.ones(len(games), np.bool_))
    engine = EngineTarget("easy", lambda seed: load("badugi/easy", seed), rules)
    target = NetworkTarget(Master())
    engine.begin(games, np.arange(len(games)))
    while len(live := np.flatnonzero(games[:, at.TURN] >= 0)):
        seen, weights = observe(games, live)[1], target.weights(games, live)[1]
        for row, number in enumerate(live):
            game, features = engine._games[number], [0] * FEATURES
            describe(facts_of(view := game.view(game.turn)), features)
            assert (seen[row, :FEATURES] * ONE).tolist() == features
            likeliest = weights[row].max() / weights[row].sum()
            assert Master().assess(view)[0].probability == pytest.approx(likeliest, abs=0.03)
        engine.play(games, live, engine.moves(games, live))


@pytest.mark.parametrize("cut", [2, 5], ids=["self-play", "sparring"])
def test_a_run_that_is_cut_off_resumes_to_the_same_weights(tmp_path, cut):
    plan = Recipe(steps=3, deals=16), Sparring(steps=4, deals=16)
    with pytest.raises(Stopped):
        train(*plan, run_in(tmp_path / "cut", cut)[0])
    run, told = run_in(tmp_path / "cut")
    resumed = train(*plan, run)
    assert (sum(told), max(told)) == (7, min(cut, 3))
    assert resumed == train(*plan, run_in(tmp_path / "whole")[0])
    with pytest.raises(ValueError, match="another plan"):
        train(plan[0]._replace(seed=1), plan[1], run)


def test_the_command_writes_weights_that_play(tmp_path):
    result = CliRunner().invoke(
        app, ["train", "badugi", f"--folder={tmp_path}", "--steps=60", "--keep-limit"]
    )
    assert result.exit_code == 0
    view = position([6, 6], betting="pot", moves="raise 6").view(0)
    assert str(Master(weights=tmp_path).assess(view)[0].move) == "call"
    view = position([200, 200], betting="pot", hands=["Ac 2d 3h 4s", "9c Td Jh Qs"], moves="raise 6").view(0)
    assert str(Master(weights=tmp_path).assess(view)[0].move) != "fold"
