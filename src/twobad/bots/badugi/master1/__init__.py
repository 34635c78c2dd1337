"""Version 1 of Master: tables solved by counterfactual regret minimisation. It never changes."""

from twobad.bots.badugi.master1.bot import Master

__all__ = ["Master"]
