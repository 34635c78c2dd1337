"""The old path of `twobad.analysis.bigtwo.complete`."""

from twobad.analysis.bigtwo import complete

__all__ = ["complete"]
