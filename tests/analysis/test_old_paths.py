from importlib import import_module

import pytest


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [
        ("analysis.complete_badugi", "analysis.badugi", "complete"),
        ("analysis.complete_bigtwo", "analysis.bigtwo", "complete"),
        ("analysis.review_badugi", "analysis.badugi", "review SENTENCES"),
        ("analysis.review_bigtwo", "analysis.bigtwo", "review SENTENCES"),
        ("analysis.equity", "analysis.badugi.equity", "equity BadQuestion"),
        ("analysis.puzzles", "analysis.bigtwo.puzzles", "puzzle count Puzzle"),
        ("fast.badugi_equity", "fast.badugi", "play_deals"),
    ],
)
def test_a_released_import_path_still_works(old, new, names):
    if old.startswith("fast"):
        pytest.importorskip("numba")
    for name in names.split():
        assert getattr(import_module(f"twobad.{old}"), name) is getattr(import_module(f"twobad.{new}"), name)
