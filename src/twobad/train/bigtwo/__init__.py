"""Big Two's Master: self-play PPO with a critic that sees every hand. It needs the `train` extra."""

from twobad.extras import require

require("Training", "train", "torch", "numba")
