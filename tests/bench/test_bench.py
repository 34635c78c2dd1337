import json
from itertools import count
from random import Random

import pytest
from bigtwo_tables import random_views
from typer.testing import CliRunner

from twobad.bench import brute_force
from twobad.bench.timing import rates
from twobad.bigtwo.sets import places
from twobad.cli import app


def test_a_rate_is_the_work_done_over_the_time_taken():
    assert rates([lambda: 6, lambda: 10], 5, count(0, 2).__next__) == [3, 5]


def test_the_baseline_finds_the_same_plays_as_the_engine():
    for seed in range(3):
        for view in list(random_views("classic", 4, seed, Random(seed)))[1:]:
            hand, pile = (
                places(view.rules.ranking.mask(view.hand)),
                places(view.pile.mask if view.pile else 0),
            )
            expected = [tuple(places(move.mask)) for move in view.legal_moves if move.size]
            assert sorted(brute_force.legal_plays(hand, tuple(pile))) == sorted(expected)


def test_the_command_reports_big_twos_figures():
    figures = json.loads(CliRunner().invoke(app, ["bench", "bigtwo", "--seconds=0.01", "--json"]).stdout)
    baseline, engine = figures[:2]
    assert engine["times"] == pytest.approx(engine["value"] / baseline["value"])
    assert "master" in figures[-1]["work"]


@pytest.mark.parametrize("arguments", [["chess"], ["--seconds=0"], ["--seconds=nan"]])
def test_bad_arguments_are_refused(arguments):
    result = CliRunner().invoke(app, ["bench", *arguments])
    assert result.exit_code == 2 and ", not " in result.stderr
