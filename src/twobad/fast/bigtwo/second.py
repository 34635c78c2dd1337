"""Arrays of what Master's second version sees in some games of a batch, and of what it is taught."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.bigtwo.master2.columns import EVIDENCE_SIZE, MOVE_SIZE, READ_SIZE, STATE_SIZE
from twobad.fast.batching import offsets_of
from twobad.fast.bigtwo import reading
from twobad.fast.bigtwo.batch import Batch, Features, Observation
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.observing import OPEN_SIZE

TABLE_SIZE = OPEN_SIZE + reading.HOME_SIZE


class Truth(NamedTuple):
    table: Features  # all the hands and their stakes, from the seat to act round the table
    seats: Numbers  # the seat in each of those four places, or -1
    reads: Features  # a row for each row of the evidence


def evidence(batch: Batch, games: Numbers) -> Features:
    """Three rows a game, one for each place round the table."""
    rows = np.zeros((len(games), 3 * EVIDENCE_SIZE), np.int16)
    batch._run(reading.gather_evidence, len(games), games, rows)
    return rows.reshape(-1, EVIDENCE_SIZE)


def observe(batch: Batch, games: Numbers, reads: Features) -> Observation:
    offsets = offsets_of(batch.options[games])
    states = np.zeros((len(games), STATE_SIZE), np.int16)
    moves = np.zeros((offsets[-1], MOVE_SIZE), np.int16)
    guesses = reads.reshape(len(games), 3 * READ_SIZE)
    batch._run(reading.observe_games, len(games), games, guesses, offsets, states, moves.reshape(-1))
    return Observation(games, states, offsets, moves)


def truth(batch: Batch, games: Numbers) -> Truth:
    hands, seats = batch.observe_openly(games), np.empty((len(games), 4), np.int64)
    homes = np.zeros((len(games), reading.HOME_SIZE), np.int16)
    reads = np.zeros((len(games), 3 * READ_SIZE), np.int16)
    batch._run(reading.tell_truth, len(games), games, hands, seats, homes, reads)
    return Truth(np.hstack((hands, homes)), seats, reads.reshape(-1, READ_SIZE))
