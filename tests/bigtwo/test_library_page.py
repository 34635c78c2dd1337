"""The examples in docs/library-bigtwo.md."""

import doctest
import re
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from twobad.cli import app

PAGE = (Path(__file__).parents[2] / "docs" / "library-bigtwo.md").read_text(encoding="utf-8")


def test_the_python_examples_give_what_they_show():
    pytest.importorskip("numba")
    examples = doctest.DocTestParser().get_doctest(PAGE, {}, "library-bigtwo.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried and not failed


def test_the_bot_of_ones_own_gets_the_arena_result_shown(tmp_path, monkeypatch):
    source = re.search(r"`thrifty.py`:\n\n```python\n(.*?)```", PAGE, re.DOTALL)[1]
    command, output = re.search(r"```console\n\$ twobad (.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    (tmp_path / "thrifty.py").write_text(source)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    assert CliRunner().invoke(app, [*shlex.split(command), "--workers=1"]).stdout == output
