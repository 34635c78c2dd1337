"""The pages on the arena, the environments and the data sets say what the code does."""

import doctest
import re
import tempfile
from pathlib import Path

import pytest

for package in ("numba", "pettingzoo", "polars", "pandas"):
    pytest.importorskip(package)

pytestmark = pytest.mark.slow


def page(name):
    return (Path(__file__).parents[1] / "docs" / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["arena", "environments", "datasets", "openspiel"])
def test_the_examples_give_what_they_show(name, tmp_path, monkeypatch):
    if name == "openspiel":
        pytest.importorskip("pyspiel")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(page(name), {}, name, None, 0)
    )
    assert tried and not failed


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_every_column_of_an_observation_is_documented(game):
    from twobad.arrays.setups import Setup

    for name, _, width, meaning in Setup(game, "random", {}).encoding().columns.columns:
        assert f"| `{re.sub(r'seat[0-9]', 'seatN', name)}` | {width} | {meaning} |" in page("environments")


def test_the_shards_have_the_documented_columns(tmp_path):
    import pandas

    from twobad.datasets import selfplay

    selfplay("badugi", "random", 3, tmp_path, decisions=True)
    columns = [name for part in ("games", "decisions") for name in pandas.read_parquet(tmp_path / part)]
    assert re.findall(r"^\| `(\w+)` \|", page("datasets"), re.MULTILINE) == columns
