from dataclasses import replace

import pytest
from typer.testing import CliRunner

pytest.importorskip("torch")
pytest.importorskip("numba")

import numpy as np
import torch

from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.network import SCALE
from twobad.cli import app
from twobad.fast.bigtwo import Batch, BatchMaster, second
from twobad.train.bigtwo.learner import Learner
from twobad.train.bigtwo.recipe import FRESH, Recipe
from twobad.train.bigtwo.run import Run

SMALL = replace(
    FRESH,
    games=1500,
    round_games=300,
    warm_up=300,
    batch=256,
    teacher_batch=512,
    tower=32,
    head=32,
    neck=16,
    reader=16,
    critic=32,
    match_every=1200,
    match_games=400,
)


def master_in(folder):
    class Trained(Master):
        weights = folder / "master.bin"

    return Trained()


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    run = Run(tmp_path_factory.mktemp("run"), SMALL, device="cpu")  # a GPU adds in no fixed order
    list(run.rounds())
    return run


def test_seconds_of_training_rise_far_above_random_play(trained):
    assert [point.games for point in trained.points] == [1200, 1500]
    assert trained.points[-1].score > -4.5  # against three Masters, random play loses over 6
    assert (trained.folder / "curve.csv").read_text().count("\n") == 3
    assert "<polyline" in (trained.folder / "curve.svg").read_text()


def test_an_interrupted_run_resumes_to_the_same_weights(trained, tmp_path):
    next(filter(None, Run(tmp_path, SMALL, device="cpu").rounds()))
    resumed = Run(tmp_path, SMALL, device="cpu")
    assert len(list(resumed.rounds())) == 1
    assert (tmp_path / "master.bin").read_bytes() == (trained.folder / "master.bin").read_bytes()


def test_the_whole_number_networks_match_the_trained_ones(trained):
    batch, games, network = Batch(20, seed=1), np.arange(20), master_in(trained.folder).network
    evidence = second.evidence(batch, games)
    reads = np.array([network.read(row) for row in evidence.tolist()], np.int16)
    unrounded = trained.learner.reader(torch.as_tensor(evidence)).detach().clamp(0, 1).numpy() * 64
    assert reads.any() and reads == pytest.approx(unrounded, abs=1.1)
    seen = second.observe(batch, games, reads)
    owners = np.repeat(games, np.diff(seen.offsets))
    inputs = [torch.as_tensor(array) for array in (seen.states, seen.moves, owners)]
    logits, gains, values = (output.detach().numpy() for output in trained.learner.policy(*inputs))
    judged = [network.judge(seen.states[row].tolist(), seen.moves[owners == row].tolist()) for row in games]
    assert np.concatenate(judged) / SCALE == pytest.approx(
        np.stack([logits, gains + values[owners]], 1), abs=0.005
    )


def test_training_starts_by_playing_as_version_one():
    batch, games = Batch(50, seed=2, skip_forced=True), np.arange(50)
    seen = second.observe(batch, games, np.full((150, second.READ_SIZE), 20, np.int16))
    owners = torch.as_tensor(np.repeat(games, np.diff(seen.offsets)))
    logits = Learner(Recipe(), "cpu").policy(
        torch.as_tensor(seen.states), torch.as_tensor(seen.moves), owners
    )[0]
    chances = torch.cat([logits[owners == game].softmax(0) for game in games]).detach().numpy()
    assert chances == pytest.approx(BatchMaster("bigtwo/master@1").judge(batch).probabilities, abs=0.005)


def test_a_later_stage_starts_at_half_the_heat_with_more_games_for_stakes():
    recipe = Recipe(games=1000, restarts=(500,))
    heats = [recipe.heat(games) for games in (0, 200, 350, 499, 500, 700, 850, 999)]
    assert heats == pytest.approx([1, 1, 0.5, 0, 0.5, 0.5, 0.25, 0], abs=0.005)
    early, late = [
        sum(share for share, rules, _ in recipe.tables_at(games) if rules.scoring == "ante")
        for games in (499, 500)
    ]
    assert late > 3 * early


def test_a_run_that_ends_before_a_restart_cools_by_its_own_end():
    assert Recipe(games=1000).heat(700) == pytest.approx(0.5)


def test_a_later_stage_needs_only_the_weights_of_the_one_before(trained, tmp_path):
    recipe = replace(SMALL, games=2100, restarts=(1500,), match_games=8)
    whole = Run(tmp_path / "whole", recipe, device="cpu")
    next(point for point in whole.rounds() if whole.games == 1800)
    whole._save()
    list(Run(whole.folder, recipe, device="cpu").rounds())

    joined = Run(tmp_path / "joined", recipe, device="cpu")
    joined.games, joined._exported = 1500, trained._exported
    list(joined.rounds())
    first, weights, again = [(run.folder / "master.bin").read_bytes() for run in (trained, whole, joined)]
    assert first != weights == again


def test_a_best_response_trains_one_seat_against_frozen_rivals(tmp_path):
    recipe = replace(SMALL, rival="bigtwo/master@1", games=600, match_games=8)
    assert list(Run(tmp_path, recipe, device="cpu").rounds())[-1].entropy > 0


def test_a_checkpoint_of_another_recipe_is_not_overwritten(trained):
    with pytest.raises(ValueError, match="seed 0, not 1"):
        Run(trained.folder, replace(SMALL, seed=1))


@pytest.mark.parametrize("content", [b"", b"not a checkpoint", b"PK\x03\x04"])
def test_the_command_refuses_a_damaged_checkpoint(tmp_path, content):
    (tmp_path / "checkpoint.pt").write_bytes(content)
    result = CliRunner().invoke(app, ["train", "bigtwo", "--folder", str(tmp_path), "--games", "1"])
    assert result.exit_code == 2 and "not a Big Two checkpoint" in result.stderr
