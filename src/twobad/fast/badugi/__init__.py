"""Badugi in compiled kernels."""

from twobad.fast.badugi.batch import Batch, Legal, Observation, random_games
from twobad.fast.badugi.equity import play_deals
from twobad.fast.badugi.layout import ACTIONS, CARDS
from twobad.fast.badugi.master import BatchMaster

__all__ = ["ACTIONS", "CARDS", "Batch", "BatchMaster", "Legal", "Observation", "play_deals", "random_games"]
