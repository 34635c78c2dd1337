"""Master: one network for every table, which plays from each player's range of hands."""

from twobad.bots.badugi.master3.bot import Choice, Master

__all__ = ["Choice", "Master"]
