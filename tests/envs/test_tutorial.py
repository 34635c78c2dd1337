"""docs/tutorial.md, with fewer steps and deals."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from twobad.cli import app

pytest.importorskip("sb3_contrib")

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")


def test_the_agent_learns_to_beat_random(tmp_path, monkeypatch):
    train, agent = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    command = shlex.split(re.search(r"twobad (arena .*)", PAGE)[1])
    (tmp_path / "agent.py").write_text(agent)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    assert "400_000" in train
    exec(train.replace("400_000", "20_000"), {})
    result = CliRunner().invoke(app, [*command, "--deals=10", "--workers=1", "--json"])
    against_random = json.loads(result.stdout)["scores"][0]
    assert against_random["opponent"] == "random" and against_random["low"] > 0
    assert (tmp_path / "ratings.svg").exists()
