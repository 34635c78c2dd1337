import json

import numpy as np
import pytest
from typer.testing import CliRunner

pytest.importorskip("numba")
pytest.importorskip("pyarrow")
pandas = pytest.importorskip("pandas")

import twobad  # noqa: E402
from twobad import bots  # noqa: E402
from twobad.arrays.setups import Setup  # noqa: E402
from twobad.cli import app  # noqa: E402
from twobad.datasets import selfplay  # noqa: E402


def run(folder, arguments="bigtwo random --games 25"):
    return CliRunner().invoke(
        app, ["selfplay", "--shard=10", "--workers=1", f"--out={folder}", *arguments.split()]
    )


def files(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.*")}


@pytest.mark.parametrize(
    ("game", "bot"), [("bigtwo", "master@1"), ("badugi", "master@1"), ("badugi", "random")]
)
def test_each_decision_is_what_the_record_and_the_bot_say(game, bot, tmp_path):
    selfplay(game, bot, 3, tmp_path, decisions=True, shard=2, workers=1)
    games, decisions = (pandas.read_parquet(tmp_path / part) for part in ("games", "decisions"))
    code, player = Setup(game, bot, {}).encoding(), bots.load(f"{game}/{bot}", 0)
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
            assert chances[row.action] == pytest.approx(player.assess(view)[0].probability)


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
