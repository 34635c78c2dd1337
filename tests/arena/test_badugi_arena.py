import json

import pytest
from typer.testing import CliRunner

from twobad.analysis.badugi.luck import luck
from twobad.analysis.badugi.reviewer import Replayed
from twobad.arena.badugi import match
from twobad.badugi import Game
from twobad.cli import app


def test_a_bot_breaks_exactly_even_with_itself():
    result = match("master", "master", 20, players=3, betting="pot", workers=1)
    assert (result.mean, result.margin) == (0, 0)


def test_always_folding_loses_750(tmp_path, monkeypatch):
    (tmp_path / "folder.py").write_text("class Folder:\n    def act(self, view):\n        return 'fold'\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert match("folder:Folder", "caller", 10, workers=1).mean == -750


@pytest.mark.parametrize(("bot", "below"), [("easy", "random"), ("normal", "easy"), ("expert", "normal")])
def test_each_level_beats_the_one_below(bot, below):
    result = match(bot, below, 1500, workers=1)
    assert result.mean > result.margin


def test_the_command():
    arguments = ["arena", "badugi", "easy", "caller", "--deals=20", "--players=6", "--seed=1", "--workers=1"]
    figures = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)["mbb"]
    assert figures == match("easy", "caller", 20, players=6, seed=1, workers=1).to_dict()
    assert f"{figures['mean']:+,.0f} ± " in CliRunner().invoke(app, arguments).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("easy", "Name an opponent"),
        ("easy normal --exploit", "Name an opponent"),
        ("easy normal --stack 0", "stack"),
        ("easy normal --players 9", "2 to 8 players"),
        ("easy normal --betting no-limit", "limit, pot or half-pot"),
        ("easy bigtwo/easy", "not a bot for badugi"),
        ("easy normal --deals 0", "at least 2 deals"),
    ],
)
def test_bad_arguments(arguments, cause):
    result = CliRunner().invoke(app, ["arena", "badugi", *arguments.split()])
    assert result.exit_code == 2
    assert cause in result.stderr


@pytest.mark.parametrize("script", ["Snower", "StubbornSnower", "LimpingSnower"])
def test_expert_is_not_run_over_by_a_player_who_never_draws(script):
    result = match("expert@2", f"snowers:{script}", 800, workers=1)
    assert result.mean > result.margin


@pytest.mark.parametrize("players", [2, 3])
def test_against_master_the_result_without_luck_is_unbiased_and_far_steadier(players):
    """Master against itself wins exactly nothing, and its games as they fall vary by some 4,000 mbb."""
    deals = 1200 // players**2
    found = match("master", "master", deals, players=players, workers=1, luck_free=True).luck_free
    assert abs(found.mean) < 1.5 * found.margin < 1.5 * 1.96 * 1200 / (deals * players) ** 0.5


def test_a_walk_with_a_bad_hand_is_luck_though_the_seat_made_no_decision():
    game = Game([200, 200], hands=["Kc Kd Qc Qd", "Kh Ks Qh Qs"])
    game.play("fold")
    deal = Replayed(game.record(), 0)
    assert luck(deal) == 0 and 0.5 < luck(deal, against_master=True) < 2
