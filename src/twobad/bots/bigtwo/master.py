"""The newest Master."""

from twobad.bots.bigtwo.master1.bot import Assessment, Master

__all__ = ["Assessment", "Master"]
