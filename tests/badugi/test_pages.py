"""The examples in the Badugi pages of docs/."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

from twobad.cli import app


def page(name):
    return (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["library-badugi.md", "equity.md", "histories.md"])
def test_the_python_examples_give_what_they_show(name):
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(page(name), {}, name, None, 0)
    )
    assert tried and not failed


def test_the_equity_command_prints_what_is_shown():
    command, output = re.search(
        r"```console\n\$ twobad (.*?)\n(.*?)```", page("equity.md"), re.DOTALL
    ).groups()
    assert CliRunner().invoke(app, shlex.split(command)).stdout == output
