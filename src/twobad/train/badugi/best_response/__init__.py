"""Lower bounds on a bot's exploitability: what best responses win from it. They need the `train` extra."""

from twobad.extras import require

require("Measuring exploitability", "train", "torch", "numba")
