"""The old path of `twobad.analysis.bigtwo.review`."""

from twobad.analysis.bigtwo import SENTENCES, review

__all__ = ["SENTENCES", "review"]
