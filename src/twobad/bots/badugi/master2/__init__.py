"""Version 2 of Master: one network for most tables, and strategies of their own for two players."""

from twobad.bots.badugi.master2.bot import Choice, Master

__all__ = ["Choice", "Master"]
