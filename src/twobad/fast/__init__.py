"""Compiled kernels that play thousands of games at once. They need the `fast` extra."""

from importlib.util import find_spec

if find_spec("numba") is None:
    raise ImportError('twobad.fast needs Numba: install it with pip install "twobad[fast]"', name="numba")
