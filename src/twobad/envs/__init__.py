"""Environments, which need the `envs` extra.

Importing this registers `twobad/BigTwo-v0` and `twobad/Badugi-v0` with Gymnasium. PettingZoo's are
`bigtwo.env()` and `badugi.env()`, and Stable-Baselines3's is `sb3.VecEnv`.
"""

from twobad.extras import require

__all__ = ["badugi", "bigtwo", "sb3"]

require("twobad.envs", "envs", "numba", "pettingzoo", "gymnasium")

import gymnasium  # noqa: E402

for _name in ("BigTwo", "Badugi"):
    gymnasium.register(
        f"twobad/{_name}-v0",
        entry_point="twobad.envs.single:SingleEnv",
        vector_entry_point="twobad.envs.vector:VectorEnv",
        kwargs={"game": _name.lower()},
    )
