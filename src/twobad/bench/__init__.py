"""Speed measurements. Each game's module has a `run(seconds)` that yields its figures."""

from twobad.bench.timing import Figure, rates

__all__ = ["Figure", "rates"]
