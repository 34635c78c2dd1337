"""The old path of `twobad.analysis.badugi.review`."""

from twobad.analysis.badugi import SENTENCES, review

__all__ = ["SENTENCES", "review"]
