import json

import pytest
from typer.testing import CliRunner

pytest.importorskip("numba")

from twobad.cli import app
from twobad.train.badugi import best_response


def test_the_best_response_starts_level_with_any_bot():
    arguments = (
        "arena badugi caller --exploit --players=3 --betting=pot --stack=20 --hands=0 --deals=20 --json"
    )
    assert json.loads(CliRunner().invoke(app, arguments.split()).stdout)["exploit_mbb"]["high"] == 0


def test_the_best_response_learns_to_beat_a_bot_that_gives_up_too_easily(monkeypatch):
    monkeypatch.setattr(best_response, "BATCH", 20)
    result = best_response.exploit("snowers:Snower", 200, hands=1600)
    assert result.mean - result.margin > 1000
