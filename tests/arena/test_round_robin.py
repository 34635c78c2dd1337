import json
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from twobad.arena import Estimate, Standings, round_robin
from twobad.arena.bigtwo import match
from twobad.cli import app


def test_each_cell_is_that_match_and_two_bots_gap_is_their_mean_score():
    standings = round_robin("bigtwo", ["random", "greedy"], 10, seed=2, workers=1)
    up, down = (match(*pair, 10, seed=2, workers=1).score for pair in standings.scores)
    assert list(standings.scores.values()) == [up, down]
    best, worst = standings.ratings.values()
    assert list(standings.ratings) == ["greedy", "random"]
    assert best.mean - worst.mean == pytest.approx((down.mean - up.mean) / 2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_mixed_tables_seat_every_bot_and_rank_them(players, tmp_path):
    bots, file = {"weak": "random", "fair": "greedy", "good": "expert"}, tmp_path / "games"
    standings = round_robin("bigtwo", bots, 16, mixed=True, players=players, workers=1, save=file)
    assert list(standings.ratings) == ["good", "fair", "weak"]
    assert sum(rating.mean for rating in standings.ratings.values()) == pytest.approx(0)
    assert {len(set(json.loads(line)["bots"])) for line in file.read_text().splitlines()} == {min(players, 3)}


def test_the_command_prints_and_plots(tmp_path):
    arguments = [
        "arena",
        "round-robin",
        "badugi",
        "random",
        "caller",
        "normal",
        "--deals=60",
        "--seed=1",
        "--workers=1",
    ]
    lines = CliRunner().invoke(app, [*arguments, f"--plot={tmp_path / 'a.svg'}"]).stdout.splitlines()
    figures = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)
    assert [line.split()[0] for line in lines[2:]] == list(figures["ratings"])
    assert f"{figures['ratings']['normal']['mean']:+,.0f} ± " in lines[2] and len(figures["scores"]) == 6
    assert (tmp_path / "a.svg").read_text().count("<circle") == 3


def test_a_name_stays_text_in_the_plot(tmp_path):
    Standings({"<b>&": Estimate(0, 0), "大": Estimate(0, 0)}, {}, "points").plot(tmp_path / "a.svg")
    assert "<b>&" in [node.text for node in ElementTree.parse(tmp_path / "a.svg").iter()]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bigtwo easy", "at least 2 bots"),
        ("bigtwo easy easy", "Two bots are called easy"),
        ("chess easy normal", "bigtwo or badugi"),
        ("bigtwo easy normal --betting pot", "no setting 'betting'"),
        ("bigtwo easy normal --plot a.png", "ends in .svg"),
        ("bigtwo easy normal --workers 2 --cluster tcp://127.0.0.1:1", "not both"),
        ("bigtwo --mixed" + " easy" * 15, "more than 1,000 tables"),
    ],
)
def test_bad_arguments(arguments, cause):
    result = CliRunner().invoke(app, ["arena", "round-robin", *arguments.split()])
    assert result.exit_code == 2 and cause in result.stderr
