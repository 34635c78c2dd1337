import json
import sys

import pytest
from typer.testing import CliRunner

from twobad.arena.bigtwo import match
from twobad.arena.duplicate import Estimate
from twobad.cli import app

OWN = """
class First:
    def act(self, view):
        return str(view.legal_moves[0])

class Cheat:
    def act(self, view):
        return "pass"
"""


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "bigtwo", *arguments])


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bigtwo.py").write_text(OWN)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_duplicate_deals_leave_no_luck_between_equals(players):
    result = match("greedy", "bigtwo/greedy", 10, players=players, workers=1)
    assert result.score == Estimate(0, 0) and result.wins.mean == pytest.approx(1 / players)


def test_each_level_beats_the_one_below_by_more_than_the_interval():
    for bot, opponent in (("normal", "easy"), ("expert", "normal")):
        score = match(bot, opponent, 60, seed=3, workers=1).score
        assert score.mean > score.margin


def test_ones_own_bot_plays_from_the_current_folder_alike_on_any_number_of_cores(own_bots):
    results = [
        json.loads(
            arena("own_bigtwo:First", "easy", "--deals=20", "--seed=1", "--json", f"--workers={n}").stdout
        )
        for n in (1, 2)
    ]
    assert results[0] == results[1]
    assert results[0]["score"]["low"] < results[0]["score"]["mean"] < results[0]["score"]["high"]


def test_the_report_gives_both_intervals():
    output = arena("greedy", "greedy", "--deals=2", "--players=2", '--rules={"bombs": true}').stdout
    assert "+0.00 ± 0.00" in output and "50.0% ± 0.0%" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["wizard", "easy"], "no bot 'bigtwo/wizard'"),
        (["easy", "badugi/easy"], "not a bot for bigtwo"),
        (["missing:Bot", "easy"], "No module named 'missing'"),
        (
            ["own_bigtwo:Cheat", "easy", "--deals=2"],
            "own_bigtwo:Cheat chose the illegal move 'pass': You lead",
        ),
        (["easy", "easy", "--rules=poker"], "no rules called 'poker'"),
        (["easy", "easy", "--rules={bombs}"], "not valid JSON"),
        (["easy", "easy", "--players=5"], "2 to 4 players"),
        (["easy", "easy", "--deals=0"], "at least 2 deals"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(own_bots, arguments, cause):
    result = arena(*arguments)
    assert result.exit_code == 2 and cause in result.stderr and result.stderr.count("\n") == 1
