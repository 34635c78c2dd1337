"""Badugi: four cards, three draws, and the lowest hand wins."""

from twobad.badugi.game import Game
from twobad.badugi.hands import Value, evaluate
from twobad.badugi.moves import Move
from twobad.badugi.positions import position
from twobad.badugi.pots import Award, Pot
from twobad.badugi.record import restore as replay
from twobad.badugi.refusals import BadMove, BadRules
from twobad.badugi.rules import Rules
from twobad.badugi.sampling import sample
from twobad.badugi.view import Bot, Event, View

__all__ = [
    "Award",
    "BadMove",
    "BadRules",
    "Bot",
    "Event",
    "Game",
    "Move",
    "Pot",
    "Rules",
    "Value",
    "View",
    "evaluate",
    "position",
    "replay",
    "sample",
]
