"""Compiled kernels that play thousands of games at once. They need the `fast` extra."""

from twobad.extras import require

__all__ = ["badugi", "bigtwo"]

require("twobad.fast", "fast", "numba")
