"""The old path of `twobad.fast.badugi.play_deals`."""

from twobad.fast.badugi import play_deals

__all__ = ["play_deals"]
