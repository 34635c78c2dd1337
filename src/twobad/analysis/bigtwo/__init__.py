"""Studying Big Two deals. This package meets `GameAnalysis`."""

from twobad.analysis.bigtwo import puzzles
from twobad.analysis.bigtwo.advice import candidates, trial
from twobad.analysis.bigtwo.belief import beliefs, holdings, likely_game
from twobad.analysis.bigtwo.completion import complete
from twobad.analysis.bigtwo.habits import study
from twobad.analysis.bigtwo.reasons import SENTENCES
from twobad.analysis.bigtwo.reviewer import mark, review, turns

__all__ = [
    "SENTENCES",
    "beliefs",
    "candidates",
    "complete",
    "holdings",
    "likely_game",
    "mark",
    "puzzles",
    "review",
    "study",
    "trial",
    "turns",
]
