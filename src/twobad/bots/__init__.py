"""Bots: `bots.load("bigtwo/expert").act(view)` gives a move."""

from twobad.bots.base import Bot
from twobad.bots.registry import load, names

__all__ = ["Bot", "load", "names"]
