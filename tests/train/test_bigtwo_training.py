from dataclasses import replace

import pytest
from typer.testing import CliRunner

pytest.importorskip("torch")
pytest.importorskip("numba")

import numpy as np
import torch

from twobad import bigtwo, bots
from twobad.bots.bigtwo.master import Master
from twobad.bots.network import SCALE
from twobad.cli import app
from twobad.fast.bigtwo import Batch, BatchMaster, features
from twobad.train.bigtwo.ppo import PPO
from twobad.train.bigtwo.recipe import FRESH, Recipe
from twobad.train.run import Run

SMALL = replace(
    FRESH,
    games=1500,
    round_games=300,
    warm_up=300,
    minibatch_size=256,
    critic_minibatch_size=512,
    trunk_width=32,
    head_widths=(32, 16),
    model_width=16,
    critic_width=32,
    evaluate_every=1200,
    evaluation_games=400,
)

pytestmark = pytest.mark.xdist_group("bigtwo-training")  # one worker trains for them all


def run_in(folder, recipe=SMALL):
    return Run(folder, recipe, PPO, device="cpu")  # a GPU adds in no fixed order


def master_in(folder):
    class Trained(Master):
        weights = folder / "master.bin"

    return Trained()


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    run = run_in(tmp_path_factory.mktemp("run"))
    list(run.rounds())
    return run


def test_seconds_of_training_rise_far_above_random_play(trained):
    assert [point.games for point in trained.points] == [1200, 1500]
    assert trained.points[-1].score > -4.5  # against three Masters, random play loses over 6
    assert (trained.folder / "curve.csv").read_text().count("\n") == 3
    assert "<polyline" in (trained.folder / "curve.svg").read_text()


def test_an_interrupted_run_resumes_to_the_same_weights(trained, tmp_path):
    next(filter(None, run_in(tmp_path, SMALL).rounds()))
    resumed = run_in(tmp_path, SMALL)
    assert len(list(resumed.rounds())) == 1
    assert (tmp_path / "master.bin").read_bytes() == (trained.folder / "master.bin").read_bytes()


def test_the_whole_number_networks_match_the_trained_ones(trained):
    batch, games, network = Batch(20, seed=1), np.arange(20), master_in(trained.folder).network
    evidence = features.evidence(batch, games)
    beliefs = np.array([network.belief(row) for row in evidence.tolist()], np.int16)
    unrounded = trained.trainer.model(torch.as_tensor(evidence)).detach().clamp(0, 1).numpy() * 64
    assert beliefs.any() and beliefs == pytest.approx(unrounded, abs=1.1)
    seen = features.observe(batch, games, beliefs)
    segments = np.repeat(games, np.diff(seen.offsets))
    inputs = [torch.as_tensor(array) for array in (seen.states, seen.moves, segments)]
    logits, advantages, values = (output.detach().numpy() for output in trained.trainer.policy(*inputs))
    judged = [
        network.evaluate(seen.states[row].tolist(), seen.moves[segments == row].tolist()) for row in games
    ]
    assert np.concatenate(judged) / SCALE == pytest.approx(
        np.stack([logits, advantages + values[segments]], 1), abs=0.005
    )


def test_training_starts_by_playing_as_version_one():
    batch, games = Batch(50, seed=2, skip_forced=True), np.arange(50)
    seen = features.observe(batch, games, np.full((150, features.BELIEF_SIZE), 20, np.int16))
    segments = torch.as_tensor(np.repeat(games, np.diff(seen.offsets)))
    logits = PPO(Recipe(), "cpu").policy(torch.as_tensor(seen.states), torch.as_tensor(seen.moves), segments)[
        0
    ]
    chances = torch.cat([logits[segments == game].softmax(0) for game in games]).detach().numpy()
    assert chances == pytest.approx(BatchMaster("bigtwo/master@1").judge(batch).probabilities, abs=0.005)


def test_a_later_stage_starts_at_half_the_learning_rate_with_more_games_for_stakes():
    recipe = Recipe(games=1000, restarts=(500,))
    factors = [recipe.anneal(games) for games in (0, 200, 350, 499, 500, 700, 850, 999)]
    assert factors == pytest.approx([1, 1, 0.5, 0, 0.5, 0.5, 0.25, 0], abs=0.005)
    early, late = [
        sum(share for share, rules, _ in recipe.tables_at(games) if rules.scoring == "ante")
        for games in (499, 500)
    ]
    assert late > 3 * early


def test_a_run_that_ends_before_a_restart_anneals_by_its_own_end():
    assert Recipe(games=1000).anneal(700) == pytest.approx(0.5)


def test_a_later_stage_needs_only_the_weights_of_the_one_before(trained, tmp_path):
    recipe = replace(SMALL, games=2100, restarts=(1500,), evaluation_games=8)
    whole = run_in(tmp_path / "whole", recipe)
    next(point for point in whole.rounds() if whole.games == 1800)
    whole.save()
    list(run_in(whole.folder, recipe).rounds())

    joined = run_in(tmp_path / "joined", recipe)
    joined.games, joined.trainer = 1500, trained.trainer
    list(joined.rounds())
    first, weights, again = [(run.folder / "master.bin").read_bytes() for run in (trained, whole, joined)]
    assert first != weights == again


def test_a_best_response_trains_one_seat_against_frozen_rivals(tmp_path):
    recipe = replace(SMALL, rival="bigtwo/master@1", games=600, evaluation_games=8)
    assert list(run_in(tmp_path, recipe).rounds())[-1].entropy > 0


def test_a_checkpoint_of_another_recipe_is_not_overwritten(trained):
    with pytest.raises(ValueError, match="seed 0, not 1"):
        run_in(trained.folder, replace(SMALL, seed=1))


@pytest.mark.parametrize("content", [b"", b"not a checkpoint", b"PK\x03\x04"])
def test_the_command_refuses_a_damaged_checkpoint(tmp_path, content):
    (tmp_path / "checkpoint.pt").write_bytes(content)
    result = CliRunner().invoke(app, ["train", "bigtwo", "--folder", str(tmp_path), "--games", "100"])
    assert result.exit_code == 2 and "not a checkpoint of this twobad" in result.stderr


def test_a_short_fine_tuning_plays_what_it_says_learns_and_loads_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dealt, mixed = [], Batch.mixed
    monkeypatch.setattr(
        Batch, "mixed", lambda groups, *rest, **more: mixed(dealt.extend(groups) or groups, *rest, **more)
    )
    command = [
        "train",
        "bigtwo",
        "--folder=house",
        "--games=203",
        "--threads=1",
        "--players=2",
        "--rules=capsa",
    ]
    result = CliRunner().invoke(app, [*command, '--rules={"double_per_two": true}'])
    assert "from game 0 to 203, in rounds of 40. The first 40 train only the critic" in result.stdout
    assert sum(size for size, *_ in dealt) == 203
    assert {(rules.lock_out, rules.double_per_two, seats) for _, rules, seats, _ in dealt} == {
        (True, False, 2),
        (False, True, 2),
    }
    name = result.stdout.split('"')[-2]
    view = bigtwo.Game.deal("capsa", 2, seed=1, leader=0).view(0)
    tuned, shipped = (
        [it.probability for it in bots.load(f"bigtwo/{one}").assess(view)] for one in (name, "master")
    )
    assert tuned != pytest.approx(shipped, abs=1e-3) and tuned == pytest.approx(shipped, abs=0.4)
    assert (
        CliRunner()
        .invoke(app, ["arena", "round-robin", "bigtwo", name, "greedy", "--deals=2", "--workers=1"])
        .exit_code
        == 0
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--games 99", "at least 100 games"),
        ("--start nowhere", "no weights at nowhere"),
        ("--start run", "write over the weights"),
        ("--start master --fresh", "--fresh starts from random"),
        ("--rules nowhere", "nowhere"),
        ("--players 5", "2 to 4"),
    ],
)
def test_a_run_that_makes_no_sense_is_refused_before_it_writes(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["train", "bigtwo", "--folder=run", *arguments.split()])
    assert result.exit_code == 2 and cause in result.stderr and not any(tmp_path.iterdir())
