"""Compiled kernels that play thousands of games at once. They need the `fast` extra."""

from twobad.extras import require

require("twobad.fast", "numba")
