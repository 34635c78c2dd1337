"""The old path of `twobad.analysis.badugi.complete`."""

from twobad.analysis.badugi import complete

__all__ = ["complete"]
