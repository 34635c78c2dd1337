"""The rules of Big Two."""

from twobad.bigtwo.game import Game
from twobad.bigtwo.positions import position
from twobad.bigtwo.record import restore as replay
from twobad.bigtwo.refusals import BadMove, BadOutcome, BadRules
from twobad.bigtwo.rules import PRESETS, Rules, classify
from twobad.bigtwo.sampling import sample
from twobad.bigtwo.scoring import Outcome, Penalty, Score, score
from twobad.bigtwo.sets import PASS, Move
from twobad.bigtwo.view import Bot, View

__all__ = [
    "PASS",
    "PRESETS",
    "BadMove",
    "BadOutcome",
    "BadRules",
    "Bot",
    "Game",
    "Move",
    "Outcome",
    "Penalty",
    "Rules",
    "Score",
    "View",
    "classify",
    "position",
    "replay",
    "sample",
    "score",
]
