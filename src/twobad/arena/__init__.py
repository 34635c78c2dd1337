"""Matches between bots on duplicate deals. Each game has its own `match`, and `round_robin` serves both."""

from twobad.arena.duplicate import Estimate
from twobad.arena.entrants import BotCrash
from twobad.arena.tournament import Standings, round_robin

__all__ = ["BotCrash", "Estimate", "Standings", "round_robin"]
