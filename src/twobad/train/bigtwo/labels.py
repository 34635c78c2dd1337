"""What training is told of the hidden cards: the critic's inputs and the opponent model's targets."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.bigtwo.features import columns as common_col
from twobad.bots.bigtwo.features.describing import ONE, opponent
from twobad.bots.bigtwo.master2 import columns as col
from twobad.bots.bigtwo.master2 import stakes
from twobad.bots.bigtwo.master2.beliefs import SURE, paired_ranks, without_top
from twobad.bots.bigtwo.master2.columns import BAND_ENDS, BELIEF_SIZE, PAIR_ENDS
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import Numbers
from twobad.fast.bigtwo.batch import Batch, Features
from twobad.fast.bigtwo.observing import BEST_SET, OPEN_SIZE, SEAT_SIZE, Array, order_at, position_of
from twobad.fast.jit import allocating_kernel, subroutine

# What a critic needs of the house rules: the settings, then each seat's stake, then these.
STAKES = col.SETTINGS
GONE_OUT, DUTY_BROKEN = STAKES + 4, STAKES + 5
HOUSE_SIZE = STAKES + 6
CRITIC_SIZE = OPEN_SIZE + HOUSE_SIZE


class Labels(NamedTuple):
    critic_inputs: Features  # all the hands and their stakes, from the seat to act round the table
    seats: Numbers  # the seat in each of those four places, or -1
    beliefs: Features  # a target for each row of the evidence


def label(batch: Batch, games: Numbers) -> Labels:
    hands, seats = batch.observe_openly(games), np.empty((len(games), 4), np.int64)
    houses = np.zeros((len(games), HOUSE_SIZE), np.int16)
    targets = np.zeros((len(games), 3 * BELIEF_SIZE), np.int16)
    batch.run(_label_games, len(games), games, hands, seats, houses, targets)
    return Labels(np.hstack((hands, houses)), seats, targets.reshape(-1, BELIEF_SIZE))


@subroutine
def _true_belief(out: Array, hand: int, unseen: int, seen: Array) -> None:
    """The opponent model's target for a hand, given its row of the open observation."""
    above = (unseen >> hand.bit_length()).bit_count()
    for index in range(col.BANDS):
        out[col.HAS_SINGLE + index] = SURE * (above < BAND_ENDS[index])
    for index in range(col.PAIR_BANDS):
        ranks = paired_ranks(unseen) ^ without_top(paired_ranks(unseen), PAIR_ENDS[index])
        out[col.HAS_PAIR + index] = SURE * (paired_ranks(hand) & ranks != 0)
    out[col.HAS_TRIPLE] = SURE * (seen[BEST_SET + 2] > 0)
    for index in range(4):
        out[col.HAS_FIVE + index] = SURE * (seen[BEST_SET + 3] >= 12 * (4 - index))
    for index in range(3):
        out[col.OUT_IN + index] = SURE * (seen[common_col.FEWEST] <= 5 * (index + 1))
    out[col.PLAYS], out[col.LOOSE] = min(seen[common_col.FEWEST], SURE), min(seen[common_col.SINGLES], SURE)
    out[col.LOWEST], out[col.CONTROL] = seen[common_col.LOW_SINGLES], min(seen[common_col.CONTROL], SURE)


@allocating_kernel
def _label_games(
    start: int,
    stop: int,
    tables: Array,
    games: Array,
    chosen: Array,
    hands: Array,
    seats: Array,
    houses: Array,
    targets: Array,
) -> None:
    """From the open observation `hands`: who sits in each place or -1, the stakes, and the targets."""
    counts: Array = np.empty(4, np.int64)
    for row in range(start, stop):
        game = games[chosen[row]]
        table = tables[game[at.TABLE]]
        position, house = position_of(table, game, counts), table[at.HOUSE_RULES :]
        for index in range(col.SETTINGS):
            houses[row, index] = house[index]
        houses[row, GONE_OUT] = ONE * game[at.OUT].bit_count()
        houses[row, DUTY_BROKEN] = 2 * ONE * (game[at.BREAKER] >= 0)
        for slot in range(4):
            seat = seats[row, slot] = (
                opponent(position.seat, position.counts, slot - 1) if slot else position.seat
            )
            if seat >= 0:
                hand = game[at.HANDS + seat]
                doubled = stakes.doublings(house, order_at(table).spans, hand)
                houses[row, STAKES + slot] = stakes.stake(house, hand, doubled)
                if slot:
                    out = targets[row, (slot - 1) * BELIEF_SIZE :]
                    _true_belief(out, hand, position.unseen, hands[row, slot * SEAT_SIZE :])
