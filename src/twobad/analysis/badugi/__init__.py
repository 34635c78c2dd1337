"""Studying Badugi deals."""

from twobad.analysis.badugi.charts import chart, opening
from twobad.analysis.badugi.completion import complete
from twobad.analysis.badugi.habits import study
from twobad.analysis.badugi.reasons import SENTENCES
from twobad.analysis.badugi.reviewer import review

__all__ = ["SENTENCES", "chart", "complete", "opening", "review", "study"]
