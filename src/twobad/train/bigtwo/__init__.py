"""Big Two's Master: self-play with critics that see every hand. It needs the `train` extra."""

from twobad.extras import require

require("Training", "torch", "numba")
