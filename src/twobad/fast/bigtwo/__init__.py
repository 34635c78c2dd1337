"""Big Two in compiled kernels."""

from twobad.fast.bigtwo.batch import Batch, Legal, Observation, random_games
from twobad.fast.bigtwo.master import BatchMaster

__all__ = ["Batch", "BatchMaster", "Legal", "Observation", "random_games"]
