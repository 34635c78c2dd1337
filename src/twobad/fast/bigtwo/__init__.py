"""Big Two in compiled kernels."""

from twobad.fast.bigtwo.batch import Batch, Legal, Observation, random_games

__all__ = ["Batch", "Legal", "Observation", "random_games"]
