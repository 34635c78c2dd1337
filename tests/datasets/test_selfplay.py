import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
import released
from typer.testing import CliRunner

pytest.importorskip("numba")
pytest.importorskip("polars")
pandas = pytest.importorskip("pandas")

import twobad  # noqa: E402
from twobad import bots  # noqa: E402
from twobad.arrays.setups import Setup  # noqa: E402
from twobad.cli import app  # noqa: E402
from twobad.datasets import selfplay, shards  # noqa: E402


def run(folder, arguments="bigtwo random --games 25"):
    return CliRunner().invoke(
        app, ["selfplay", "--shard=10", "--workers=1", f"--out={folder}", *arguments.split()]
    )


def files(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*")}


@pytest.mark.parametrize(
    ("game", "bot"),
    [
        ("bigtwo", "master@1"),
        ("bigtwo", "twobad.bots.bigtwo.master:Master"),
        ("badugi", "twobad.bots.badugi.master3:Master"),
        ("badugi", "random"),
    ],
)
def test_each_decision_is_what_the_record_and_the_bot_say(game, bot, tmp_path):
    selfplay(game, bot, 3, tmp_path, decisions=True, shard=2, workers=1)
    games, decisions = (pandas.read_parquet(tmp_path / part) for part in ("games", "decisions"))
    code, player = Setup(game, bot, {}).encoding(), bots.load(bot if ":" in bot else f"{game}/{bot}", 0)
    assert games.game.tolist() == [0, 1, 2] == decisions.game.unique().tolist()
    for row in decisions.itertuples():
        record = json.loads(games.record[row.game])
        view = twobad.replay(record, row.step).view(row.seat)
        assert len(view.legal_moves) > 1 and row.move == record["moves"][row.step]
        assert row.payoff == games.payoffs[row.game][row.seat] == record["payoffs"][row.seat]
        assert np.allclose(row.observation, code.features(view))
        chances = dict(zip(np.flatnonzero(row.mask), row.probabilities, strict=True))
        assert chances[row.action] > 0 and sum(chances.values()) == pytest.approx(1)
        if game == "bigtwo":
            policy = dict(zip(np.flatnonzero(row.mask), row.policy, strict=True))
            assert policy == pytest.approx(
                {code.action(view, it.move): it.probability for it in player.assess(view)}
            )
            assert chances[row.action] == 1
        else:
            assert (row.policy == row.probabilities).all()


def test_asking_for_decisions_changes_no_game(tmp_path):
    for bot in ("random", "master"):
        for name, flag in (("a", ""), ("b", "--decisions")):
            run(tmp_path / bot / name, f"bigtwo {bot} --games 10 {flag}")
        assert files(tmp_path / bot / "a/games") == files(tmp_path / bot / "b/games") != {}


def test_a_stopped_damaged_or_lengthened_run_ends_as_an_unbroken_one(tmp_path):
    assert run(tmp_path / "whole").exit_code == 0
    folder = tmp_path / "pieces"
    run(folder, "bigtwo random --games 13")
    first = folder / "games/0000000.parquet"
    written = first.stat().st_ino
    run(folder)
    assert files(folder) == files(tmp_path / "whole") and first.stat().st_ino == written
    first.write_bytes(b"PAR1")
    (folder / "games/0000001.parquet").unlink()
    run(folder)
    assert files(folder) == files(tmp_path / "whole")
    assert pandas.read_parquet(folder / "games").record.nunique() == 25


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bigtwo greedy --games 30", "made with bot 'bigtwo/random@1'"),
        ("bigtwo random --games 30 --seed 2", "made with seed 0"),
        ("bigtwo random --games 30 --rules taiwan", "made with rules"),
        ("bigtwo random --games 30 --decisions", "made with decisions False"),
        ("bigtwo random --games 24", "more than 24"),
        ("bigtwo random --games 20", "more than 20"),
        ("bigtwo random --games 0", "from 1 up"),
        ("bigtwo random --games 30 --shard 99999", "at most 20,000"),
        ("badugi random --games 30 --rules taiwan", "no setting 'rules'"),
    ],
)
def test_other_settings_are_refused_and_the_folder_is_left_alone(tmp_path, arguments, cause):
    run(tmp_path)
    before, result = files(tmp_path), run(tmp_path, arguments)
    assert result.exit_code == 2 and cause in result.stderr and files(tmp_path) == before


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "holds other files"), ("dataset.json", "is damaged")]
)
def test_a_folder_of_something_else_is_refused(tmp_path, name, cause):
    (tmp_path / name).write_text("[1]")
    assert cause in run(tmp_path).stderr and len(files(tmp_path)) == 1


def test_a_folder_with_other_observation_columns_is_refused(tmp_path):
    run(tmp_path)
    manifest = json.loads((tmp_path / "dataset.json").read_bytes())
    manifest["observation"][-1]["width"] += 1
    (tmp_path / "dataset.json").write_text(json.dumps(manifest))
    assert "other observation columns" in run(tmp_path).stderr


def test_a_folder_whose_name_looks_like_a_pattern_resumes(tmp_path):
    folder = tmp_path / "set[1]*"
    assert run(folder, "bigtwo random --games 10 --decisions").exit_code == 0
    written = (folder / "decisions/0000000.parquet").stat().st_mtime_ns
    assert run(folder, "bigtwo random --games 20 --decisions").exit_code == 0
    assert (folder / "decisions/0000000.parquet").stat().st_mtime_ns == written and len(files(folder)) == 5


def test_a_large_shard_holds_the_games_of_small_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(shards, "BATCH", 5)
    for shard in (5, 15):
        selfplay("badugi", "random", 13, tmp_path / str(shard), decisions=True, shard=shard, workers=1)
    for part in ("games", "decisions"):
        assert pandas.read_parquet(tmp_path / "5" / part).equals(pandas.read_parquet(tmp_path / "15" / part))


OWN_BOT = """
import random
from pathlib import Path
from own_helper import STEP

class Own:
    def __init__(self, file=None, wild=False):
        self.place, self.wild = int(Path("hidden.txt").read_text()) * STEP, wild

    def act(self, view):
        return random.choice(view.legal_moves) if self.wild else view.legal_moves[self.place]
"""


@pytest.fixture
def own(tmp_path, monkeypatch):
    for name, text in {
        "own_bot.py": OWN_BOT,
        "own_helper.py": "STEP = 1",
        "own_maker.py": "import own_bot\ndef make(file): return own_bot.Own(file)",
        "hidden.txt": "0",
        "named.txt": "a",
    }.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path
    for name in ("own_bot", "own_helper", "own_maker"):
        sys.modules.pop(name, None)


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("own_bot.py", OWN_BOT + "# edited", "own_bot has changed"),
        ("own_helper.py", "STEP = 2", "own_helper has changed"),
        ("own_maker.py", "from own_bot import Own as make", "own_maker has changed"),
        ("named.txt", "b", "named.txt has changed"),
        ("hidden.txt", "-1", "no longer plays the games"),
    ],
    ids=[
        "code",
        "an imported constant",
        "the function that makes it",
        "a file that it names",
        "a file that its code opens",
    ],
)
def test_an_edited_bot_cannot_add_to_its_data_set(own, file, text, cause):
    command = "bigtwo own_maker:make(file='named.txt') --games"
    assert run("set", f"{command} 10").exit_code == run("set", f"{command} 12").exit_code == 0
    (own / file).write_text(text)
    before, result = files(own / "set"), run("set", f"{command} 30")
    assert result.exit_code == 2 and cause in result.stderr and files(own / "set") == before


def test_a_bot_that_ignores_its_seed_can_still_resume(own):
    assert [run("set", f"bigtwo own_bot:Own(wild=True) --games {n}").exit_code for n in (10, 20)] == [0, 0]


def test_other_weights_under_the_same_name_are_refused(own):
    older, newer = (bots.load(f"bigtwo/master@{version}").weights for version in (1, 2))
    shutil.copy(older, "master.bin")
    assert run("set", "bigtwo master(weights='.') --games 10").exit_code == 0
    run("ours", "bigtwo master@1 --games 10")
    assert files(own / "set/games") == files(own / "ours/games")
    shutil.copy(newer, "master.bin")
    assert "master.bin has changed" in run("set", "bigtwo master(weights='.') --games 20").stderr


def test_a_data_set_of_the_last_release_opens_and_grows_with_its_own_columns(tmp_path):
    settings = os.environ | released.unpack("dc1e581", tmp_path / "release")
    command = "bigtwo normal --decisions --games"
    arguments = ["selfplay", "--shard=10", "--workers=1", "--out=set", *command.split(), "10"]
    subprocess.run([sys.executable, "-m", "twobad", *arguments], cwd=tmp_path, env=settings, check=True)
    before = pandas.read_parquet(tmp_path / "set/decisions")
    assert (
        run(tmp_path / "set", f"{command} 20").exit_code
        == run(tmp_path / "new", f"{command} 20").exit_code
        == 0
    )
    after, new = (pandas.read_parquet(tmp_path / name / "decisions") for name in ("set", "new"))
    assert after[: len(before)].equals(before) and after.equals(new.drop(columns="policy"))


def test_a_huge_run_gets_an_estimate_and_is_refused_for_want_of_disk(tmp_path):
    result = CliRunner().invoke(app, ["selfplay", "bigtwo", "random", "--games=10^12", f"--out={tmp_path}"])
    assert result.exit_code == 2 and "GB free" in result.stderr and not files(tmp_path)
    assert (
        result.stdout.startswith("1,000,000,000,000 games will take about ")
        and " TB of disk" in result.stdout
    )


def test_the_estimate_of_disk_is_near_the_truth(tmp_path, monkeypatch):
    monkeypatch.setattr("twobad.datasets.folder.LONG_RUN", 0)
    told = []
    selfplay("bigtwo", "random", 1500, tmp_path, shard=500, workers=1, announce=told.append)
    assert told[0].size == pytest.approx(sum(map(len, files(tmp_path / "games").values())), rel=0.3)
