"""Badugi in compiled kernels."""

from twobad.fast.badugi.equity import play_deals

__all__ = ["play_deals"]
