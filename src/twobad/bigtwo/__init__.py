"""The rules of Big Two."""

from twobad.bigtwo.game import Game
from twobad.bigtwo.record import restore as replay
from twobad.bigtwo.refusals import BadMove, BadRules
from twobad.bigtwo.rules import PRESETS, Rules, classify
from twobad.bigtwo.sets import PASS, Move
from twobad.bigtwo.view import Bot, View

__all__ = [
    "PASS",
    "PRESETS",
    "BadMove",
    "BadRules",
    "Bot",
    "Game",
    "Move",
    "Rules",
    "View",
    "classify",
    "replay",
]
