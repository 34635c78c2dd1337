"""Badugi: four cards, three draws, and the lowest hand wins."""

from twobad.badugi.game import Game
from twobad.badugi.hands import Value, evaluate
from twobad.badugi.moves import Move
from twobad.badugi.pots import Award, Pot
from twobad.badugi.rules import Rules
from twobad.badugi.view import Event, View

__all__ = ["Award", "Event", "Game", "Move", "Pot", "Rules", "Value", "View", "evaluate"]
