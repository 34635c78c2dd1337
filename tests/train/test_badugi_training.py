import pytest
from typer.testing import CliRunner

pytest.importorskip("torch")
pytest.importorskip("numba")

import numpy as np
import torch

from twobad import badugi, bots
from twobad.bots.badugi.master3 import Master, weights
from twobad.bots.badugi.master3.classes import THREE_CARDS, class_of_ranks
from twobad.cli import app
from twobad.train.badugi import mirror_descent, tables
from twobad.train.badugi.cards import cards
from twobad.train.badugi.mirror_descent import Learner, Settings, advantages, ascent
from twobad.train.badugi.range_network import RangeNetwork, policy_of
from twobad.train.badugi.trainer import Recipe, SelfPlay, fine_tuning
from twobad.train.badugi.turns import VARIES, Played, Turns
from twobad.train.run import Run

pytestmark = pytest.mark.xdist_group("badugi-training")  # so that no worker waits while another compiles
KUHN = ("", "p", "b", "pb")  # the turns, at which one passes or bets
BEATS, OTHER = np.sign(np.arange(3)[:, None] - np.arange(3)), 1 - np.eye(3)


def test_the_step_is_the_gradient_of_the_objective():
    torch.manual_seed(0)
    values, magnet, logits = torch.randn(3, 5, 4, 7, dtype=torch.float64)
    pulls, policy = Settings(0, 0, 0.3, 0.2, 0.1, 0, 0, 0), logits.requires_grad_().softmax(1)
    divergence = policy * (policy.log() - magnet.log_softmax(1))
    objective = policy * values - 0.3 * policy * policy.log() - 0.2 * divergence + 0.1 * (policy + 0.1).log()
    (gradient,) = torch.autograd.grad(objective.sum(), logits)
    with torch.no_grad():
        ours = policy_of(logits, torch.ones_like(logits))
        assert torch.allclose(ascent(advantages(values, ours, logits, magnet, pulls), ours), gradient)


def kuhn_payoffs(line, seat):
    """[own card, other's card], times that pair's chance beside independent cards."""
    folder = {"bp": 1, "pbp": 0}.get(line)
    return 1.5 * OTHER * ((1 if line == "pp" else 2) * BEATS if folder is None else 1 - 2 * (seat == folder))


def kuhn_policy(network):
    with torch.no_grad():
        return policy_of(network.logits(torch.eye(4), torch.zeros(4, 1, 3)), torch.ones(4, 2, 3)).numpy()


def play_kuhn(policy, random, deals=12):
    rows, payoffs = [], np.zeros((deals, 2, 3), "f")
    for deal in range(deals):
        line, ranges = "", np.full((2, 3), 1 / 3)
        while line in KUHN:
            turn, seats, slot = KUHN.index(line), [len(line) % 2, 1 - len(line) % 2], random.integers(2)
            floats = np.eye(4)[turn], np.zeros((2, 1, 3)), np.ones((2, 3)), ranges[seats], np.zeros((2, 3))
            unknown, share = (np.zeros((2, 2), int), np.full((2, 2), VARIES)), policy[turn] @ ranges[seats[0]]
            rows.append((*floats, *unknown, np.zeros(2), np.ones(2), seats, deal, slot, 0.5, share, 0))
            ranges[seats[0]] *= policy[turn, slot] / share[slot]
            line += "pb"[slot]
        payoffs[deal] = [kuhn_payoffs(line, seat) @ ranges[1 - seat] for seat in (0, 1)]
    columns = [
        it.astype("f") if it.dtype.kind == "f" else it for it in map(np.array, zip(*rows, strict=True))
    ]
    return Played(Turns(*columns), payoffs, np.zeros((1, 3, 3), "f"))


def best_response(policy, seat, line="", reach=(1 / 3,) * 3):
    if line not in KUHN:
        return kuhn_payoffs(line, seat) @ reach
    own, chances = len(line) % 2 == seat, policy[KUHN.index(line)]
    after = [
        best_response(policy, seat, line + "pb"[it], reach if own else reach * chances[it]) for it in (0, 1)
    ]
    return np.max(after, 0) if own else np.sum(after, 0)


@pytest.mark.parametrize("sign", [1, -1])
def test_it_solves_kuhn_poker_and_fails_to_with_a_sign_flipped(sign, monkeypatch):
    monkeypatch.setattr(mirror_descent, "ascent", lambda *given: sign * ascent(*given))
    torch.manual_seed(0)
    learner = Learner(*[RangeNetwork([4, 16], roles, 2, torch.eye(3), 1) for roles in (1, 2)])
    random, steps = np.random.default_rng(0), 1000 if sign > 0 else 60
    for step in range(steps):
        rate = 0.02 * (1 - step / steps)
        settings = Settings(rate, 2 * rate, 0.005, 0.2, 0.001, 1, 0.05, min(1, 4 / (step + 1)))
        learner.learn(play_kuhn(kuhn_policy(learner.policy), random), settings)
    exploitability = sum(best_response(kuhn_policy(learner.kept[0]), seat).mean() for seat in (0, 1)) / 2
    assert 0 <= exploitability < 0.02 if sign > 0 else exploitability > 0.3


def test_the_cards_have_the_known_odds_and_are_those_that_are_shipped():
    model, best_three = cards(), class_of_ranks((2, 1, 0))
    assert model.dealt[:THREE_CARDS].sum() == pytest.approx(0.0634, abs=0.0001)
    assert model.draws[1, best_three, :THREE_CARDS].sum() == pytest.approx(0.2083, abs=0.008)
    assert model.races[3, best_three, :THREE_CARDS].sum() == pytest.approx(0.5123, abs=0.02)
    assert [it.to_bytes() for it in model.layers()] == [
        it.to_bytes() for it in Master().judge.layers[: weights.POLICY]
    ]


def test_the_trainer_sees_and_plays_what_the_bot_does():
    trainer, random = (
        SelfPlay(fine_tuning("badugi/master", 4, "pot", 60), "cpu", 1, None),
        np.random.default_rng(1),
    )
    rules = badugi.Rules.of("pot", stacks=[60, 20, 200, 35], payouts=(5, 3, 2))
    games, folds = tables.one_table(12, rules, random)
    deals = tables.deals_at(games, 0 * folds, (0.2, 0.2), random)
    deals = deals._replace(odd_sizes=0 * deals.odd_sizes, limping=0 * deals.limping)
    turns, payoffs, _ = trainer._rollout.play(deals, trainer._chances)
    start, showdowns = Master().node(badugi.Game.deal(rules=rules).view(None)), 0
    for deal in range(12):
        node = start
        for row in np.flatnonzero(turns.deal == deal):
            seat = node.game.turn
            assert np.dot(node.usual.chances, node.ranges[seat]) == pytest.approx(turns.share[row], abs=0.02)
            node = node.after_slot(int(turns.slot[row]))
        if node.is_over and node.game.chips.left > 1:
            showdowns += 1
            for seat in [it for it in range(4) if not node.game.chips.folded[it]]:
                worth = np.array(node.judge.showdown(node.facts, node.ranges, seat))
                assert worth / 2 == pytest.approx(payoffs[deal, seat], abs=0.5)
    assert showdowns


def test_a_run_that_is_cut_off_resumes_to_the_same_weights(tmp_path):
    recipe = Recipe(games=100, width=16)
    list((whole := Run(tmp_path / "whole", recipe, SelfPlay)).rounds())
    next((cut := Run(tmp_path / "cut", recipe, SelfPlay)).rounds())
    cut.save()
    list((resumed := Run(tmp_path / "cut", recipe, SelfPlay)).rounds())
    assert cut.games == 20 and resumed.weights.read_bytes() == whole.weights.read_bytes()


def test_fine_tuning_stays_near_master_and_loads_by_name(tmp_path):
    command = f"train badugi --players 3 --betting pot --stack 20 --games 100 --folder={tmp_path}"
    result = CliRunner().invoke(app, command.split())
    assert (
        "at 3 seats of pot with 20 chips each" in result.stdout
        and "to a small best response" in result.stdout
    )
    tuned, view = (
        bots.load("badugi/" + result.stdout.split('"')[-2]),
        badugi.position("Ac 2d 7h Kh", stacks=[20] * 3),
    )
    assert tuned.files[0].read_bytes() != Master().files[0].read_bytes()
    assert dict(tuned.assess(view)) == pytest.approx(dict(Master().assess(view)), abs=0.2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--players 9", "2 to 8"),
        ("--start nowhere", "no weights at nowhere"),
        ("--start master@2", "replaced by badugi/master@3"),
        ("--games 3", "at least 100"),
    ],
)
def test_what_cannot_be_trained_is_refused(arguments, cause, tmp_path):
    result = CliRunner().invoke(app, ["train", "badugi", f"--folder={tmp_path}", *arguments.split()])
    assert result.exit_code == 2 and cause in result.stderr and not any(tmp_path.iterdir())


def test_another_runs_weights_are_not_written_over(tmp_path):
    (tmp_path / "master.bin").write_text("hours of work")
    result = CliRunner().invoke(app, ["train", "badugi", f"--folder={tmp_path}", "--players=3"])
    assert "another run" in result.stderr and (tmp_path / "master.bin").read_text() == "hours of work"
