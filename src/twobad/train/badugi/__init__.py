"""Badugi's Master and best responses to it. They need the `fast` extra.

`run` trains the general network, `heads_up` the two-player one, and `limit` solves two-player limit.
"""

from twobad.extras import require

require("Training a Badugi bot", "fast", "numba")
