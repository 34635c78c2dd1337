"""Badugi matches on duplicate deals."""

from twobad.arena.badugi.matches import match

__all__ = ["match"]
