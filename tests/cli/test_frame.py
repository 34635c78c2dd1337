"""What every command shares: how it starts, and how it fails."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

import twobad
from twobad.analysis.badugi import charts
from twobad.cli import app

HEAVY = {"fastapi", "sqlalchemy", "numpy", "numba", "torch", "polars"}


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        ("--version", {"typer", "twobad.bigtwo", "twobad.badugi"}),
        ("--help", {"twobad.bigtwo", "twobad.badugi"}),
        ("equity Ac2d3h KcQdJhTs --draws 1", {"twobad.bots.bigtwo.master", "twobad.table"}),
        ("arena bigtwo greedy random --deals 2", {"twobad.analysis.bigtwo", "twobad.table"}),
    ],
)
def test_a_command_imports_only_what_it_uses(command, unused):
    arguments = [sys.executable, "-X", "importtime", "-m", "twobad", *command.split()]
    result = subprocess.run(arguments, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "twobad" in imported and not imported & (HEAVY | unused)


def test_both_ways_to_the_version_agree():
    quick = subprocess.run([sys.executable, "-m", "twobad", "--version"], capture_output=True, text=True)
    assert quick.stdout == CliRunner().invoke(app, ["--version"]).stdout == f"twobad {twobad.__version__}\n"


def test_the_version_is_the_release_and_changes_with_any_code_or_weights(tmp_path):
    def version():
        command = [sys.executable, "-m", "twobad", "--version"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.split()[1]

    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert twobad.__version__.startswith(f"{project['version']}+")
    copy = shutil.copytree(
        Path(twobad.__file__).parent,
        tmp_path / "twobad",
        ignore=shutil.ignore_patterns("page", "__pycache__"),
    )
    (copy / "game.py").write_bytes((copy / "game.py").read_text("utf-8").replace("\n", "\r\n").encode())
    versions = [version()]
    for name in ("bots/bigtwo/expert.py", "bots/bigtwo/master2/master.bin"):
        (copy / name).write_bytes((copy / name).read_bytes() + b"#")
        versions.append(version())
    assert versions[0] == twobad.__version__ and len(set(versions)) == 3


def test_a_bug_keeps_its_traceback_and_a_refusal_is_one_line(monkeypatch):
    refused = CliRunner().invoke(app, ["chart", "nowhere"])
    assert (refused.exit_code, refused.stderr.count("\n")) == (2, 1)
    monkeypatch.setattr(charts, "chart", lambda view: [].index(7))
    assert type(CliRunner().invoke(app, ["chart"]).exception) is ValueError


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "bigtwo", "--rules", '{"a":' + "[" * 5000], "not valid JSON"),
        (["play", "bigtwo", "--rules", '{"penalty_cap":' + "9" * 5000 + "}"], "not valid JSON"),
        (["play", "bigtwo", "--with", "penalty_cap=" + "9" * 5000], "cap"),
        (["join", "http://127.0.0.1:99999/#/t/ABCDEF", "--bot", "easy"], "link looks like"),
        (["join", "http://[/#/t/ABCDEF", "--bot", "easy"], "link looks like"),
    ],
    ids=["deep", "long", "long setting", "port", "host"],
)
def test_what_a_standard_parser_rejects_is_a_refusal(arguments, cause):
    result = CliRunner().invoke(app, arguments)
    assert result.exit_code == 2 and cause in result.stderr
