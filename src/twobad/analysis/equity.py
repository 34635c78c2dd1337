"""The old path of `twobad.analysis.badugi.equity`."""

from twobad.analysis.badugi.equity import BadQuestion, equity

__all__ = ["BadQuestion", "equity"]
