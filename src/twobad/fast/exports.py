"""What the WebAssembly module holds. After any change to it, run `scripts/build_kernels.py`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba import int64

from twobad.fast import linear
from twobad.fast.badugi import judging
from twobad.fast.bigtwo import search

# Each kernel has the Numba types of its arguments: int64, C-ordered arrays, and tuples of those. It returns a
# whole number or None. Arrays that it allocates share a small heap, which empties only when all are gone.
Exports = dict[Callable[..., Any], tuple[Any, ...]]

# A kernel is called by its group's name and its own, as in `bigtwo.play_out`.
EXPORTS: dict[str, Exports] = {
    "network": {linear.linear: (linear.LAYERS, int64, int64[::1], int64[::1])},
    "bigtwo": search.EXPORTS,
    "badugi": judging.EXPORTS,
}
