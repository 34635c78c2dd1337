"""Studying Badugi deals. This package meets `GameAnalysis`."""

from twobad.analysis.badugi.advice import candidates, trial
from twobad.analysis.badugi.belief import beliefs, holdings
from twobad.analysis.badugi.charts import chart, opening
from twobad.analysis.badugi.completion import complete, likely_game
from twobad.analysis.badugi.habits import study
from twobad.analysis.badugi.reasons import SENTENCES
from twobad.analysis.badugi.reviewer import mark, review, turns

__all__ = [
    "SENTENCES",
    "beliefs",
    "candidates",
    "chart",
    "complete",
    "holdings",
    "likely_game",
    "mark",
    "opening",
    "review",
    "study",
    "trial",
    "turns",
]
