"""Version 2 of Master: one network for every table, and a solved table for deep two-player limit."""

from twobad.bots.badugi.master2.bot import Choice, Master

__all__ = ["Choice", "Master"]
