from dataclasses import replace

import pytest
from typer.testing import CliRunner

pytest.importorskip("torch")
pytest.importorskip("numba")

import numpy as np
import torch

from twobad.bots.bigtwo.master1.network import SCALE, Network
from twobad.cli import app
from twobad.fast.bigtwo import Batch
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.run import Run

SMALL = Recipe(
    games=1200,
    round_games=300,
    batch=256,
    tower=32,
    head=32,
    neck=16,
    critic=32,
    match_every=900,
    match_games=400,
)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    run = Run(tmp_path_factory.mktemp("run"), SMALL, device="cpu")  # a GPU adds in no fixed order
    list(run.rounds())
    return run


def test_seconds_of_training_rise_far_above_random_play(trained):
    assert [point.games for point in trained.points] == [900, 1200]
    assert trained.points[-1].score > -2  # random play loses about 6
    assert (trained.folder / "curve.csv").read_text().count("\n") == 3
    assert "<polyline" in (trained.folder / "curve.svg").read_text()


def test_an_interrupted_run_resumes_to_the_same_weights(trained, tmp_path):
    next(filter(None, Run(tmp_path, SMALL, device="cpu").rounds()))
    resumed = Run(tmp_path, SMALL, device="cpu")
    assert len(list(resumed.rounds())) == 1
    assert (tmp_path / "master.bin").read_bytes() == (trained.folder / "master.bin").read_bytes()


def test_the_whole_number_network_matches_the_trained_one(trained):
    seen, network = Batch(20, seed=1).observe(), Network(trained.folder / "master.bin")
    owners = np.repeat(range(20), np.diff(seen.offsets))
    policy = trained.learner.policy
    inputs = [torch.as_tensor(array) for array in (seen.states, seen.moves, owners)]
    logits, gains, values = (output.detach().cpu().numpy() for output in policy(*inputs))
    judged = [
        network.judge(seen.states[row].tolist(), seen.moves[owners == row].tolist()) for row in range(20)
    ]
    assert np.concatenate(judged) / SCALE == pytest.approx(
        np.stack([logits, gains + values[owners]], 1), abs=0.005
    )


def test_a_checkpoint_of_another_recipe_is_not_overwritten(trained):
    with pytest.raises(ValueError, match="seed 0, not 1"):
        Run(trained.folder, replace(SMALL, seed=1))


@pytest.mark.parametrize("content", [b"", b"not a checkpoint", b"PK\x03\x04"])
def test_the_command_refuses_a_damaged_checkpoint(tmp_path, content):
    (tmp_path / "checkpoint.pt").write_bytes(content)
    result = CliRunner().invoke(app, ["train", "bigtwo", "--folder", str(tmp_path), "--games", "1"])
    assert result.exit_code == 2 and "not a Big Two checkpoint" in result.stderr
