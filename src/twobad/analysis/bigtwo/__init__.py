"""Studying Big Two deals."""

from twobad.analysis.bigtwo import puzzles
from twobad.analysis.bigtwo.completion import complete
from twobad.analysis.bigtwo.habits import study
from twobad.analysis.bigtwo.reasons import SENTENCES
from twobad.analysis.bigtwo.reviewer import review

__all__ = ["SENTENCES", "complete", "puzzles", "review", "study"]
