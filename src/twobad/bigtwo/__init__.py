"""The rules of Big Two."""

from twobad.bigtwo.game import Game
from twobad.bigtwo.refusals import BadRules
from twobad.bigtwo.rules import PRESETS, Rules, classify
from twobad.bigtwo.sets import PASS, Move
from twobad.bigtwo.view import View

__all__ = ["PASS", "PRESETS", "BadRules", "Game", "Move", "Rules", "View", "classify"]
