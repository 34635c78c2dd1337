"""The old path of `twobad.analysis.bigtwo.puzzles`."""

from twobad.analysis.bigtwo.puzzles import Puzzle, count, puzzle

__all__ = ["Puzzle", "count", "puzzle"]
