"""Advice, review, puzzles, equity and hand histories: a folder for each game, and `histories`."""

from twobad.analysis.advice import Option, advise
from twobad.analysis.belief import beliefs
from twobad.analysis.skill import progress

__all__ = ["Option", "advise", "badugi", "beliefs", "bigtwo", "histories", "progress"]
