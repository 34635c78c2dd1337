"""The kernels of Master's second version: its evidence and features, and the truth that teaches them."""

from __future__ import annotations

import numpy as np

from twobad.bots.bigtwo.master1 import columns as first_col
from twobad.bots.bigtwo.master1.features import ONE, opponent
from twobad.bots.bigtwo.master2 import columns as col
from twobad.bots.bigtwo.master2 import features, reads, stakes
from twobad.bots.bigtwo.master2.columns import BAND_ENDS, MOVE_SIZE, PAIR_ENDS, READ_SIZE
from twobad.bots.bigtwo.master2.reads import SURE, paired_ranks, without_top
from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo.compiler import kernel, share_module, shared
from twobad.fast.bigtwo.observing import BEST_SET, SEAT_SIZE, Array, order_at, position_of
from twobad.fast.bigtwo.sets import list_sets
from twobad.fast.bigtwo.stepping import trace
from twobad.fast.bigtwo.turns import breaks_duty, list_legal

share_module(reads, but=[trace])
share_module(stakes)
share_module(features, allocating=[features.observe])

# What a critic needs of the home rules: the settings, then each seat's stake, then these.
STAKES = col.SETTINGS
GONE_OUT, DUTY_BROKEN = STAKES + 4, STAKES + 5
HOME_SIZE = STAKES + 6


@kernel
def gather_evidence(start: int, stop: int, tables: Array, games: Array, chosen: Array, rows: Array) -> None:
    counts: Array = np.empty(4, np.int64)
    for row in range(start, stop):
        game = games[chosen[row]]
        table = tables[game[at.TABLE]]
        reads.describe_evidence(
            rows[row], position_of(table, game, counts), game[at.TRACES :], table[at.HOME :]
        )


@kernel
def observe_games(
    start: int,
    stop: int,
    tables: Array,
    games: Array,
    chosen: Array,
    guesses: Array,
    offsets: Array,
    states: Array,
    moves: Array,
) -> None:
    """As version 1's kernel, given each game's three reads."""
    scratch: Array = np.empty((6, at.MOST_SETS), np.int64)
    masks, powers, legal_masks, legal_powers = scratch[0], scratch[1], scratch[2], scratch[3]
    counts, breaches = scratch[4], scratch[5]
    for row in range(start, stop):
        game = games[chosen[row]]
        table = tables[game[at.TABLE]]
        position = position_of(table, game, counts)
        held = list_sets(table, position.hand, -1, masks, powers)
        legal = list_legal(table, game, legal_masks, legal_powers)
        for index in range(legal):
            breaches[index] = breaks_duty(table, game, legal_masks[index], legal_masks[0].bit_count() > 1)
        features.observe(
            position,
            order_at(table),
            table[at.HOME :],
            guesses[row],
            (masks[:held], powers[:held]),
            (legal_masks[:legal], legal_powers[:legal]),
            breaches,
            states[row],
            moves[offsets[row] * MOVE_SIZE :],
        )


@shared
def true_read(out: Array, hand: int, unseen: int, seen: Array) -> None:
    """What a perfect reader would say of a hand, given its row of the open observation."""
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
        out[col.OUT_IN + index] = SURE * (seen[first_col.FEWEST] <= 5 * (index + 1))
    out[col.PLAYS], out[col.LOOSE] = min(seen[first_col.FEWEST], SURE), min(seen[first_col.SINGLES], SURE)
    out[col.LOWEST], out[col.CONTROL] = seen[first_col.LOW_SINGLES], min(seen[first_col.CONTROL], SURE)


@kernel
def tell_truth(
    start: int,
    stop: int,
    tables: Array,
    games: Array,
    chosen: Array,
    hands: Array,
    seats: Array,
    homes: Array,
    truths: Array,
) -> None:
    """From the open observation `hands`: who sits in each of its places or -1, the stakes, and true reads."""
    counts: Array = np.empty(4, np.int64)
    for row in range(start, stop):
        game = games[chosen[row]]
        table = tables[game[at.TABLE]]
        position, home = position_of(table, game, counts), table[at.HOME :]
        for index in range(col.SETTINGS):
            homes[row, index] = home[index]
        homes[row, GONE_OUT] = ONE * game[at.OUT].bit_count()
        homes[row, DUTY_BROKEN] = 2 * ONE * (game[at.BREAKER] >= 0)
        for slot in range(4):
            seat = seats[row, slot] = (
                opponent(position.seat, position.counts, slot - 1) if slot else position.seat
            )
            if seat >= 0:
                hand = game[at.HANDS + seat]
                doubled = stakes.doublings(home, order_at(table).spans, hand)
                homes[row, STAKES + slot] = stakes.stake(home, hand, doubled)
                if slot:
                    out = truths[row, (slot - 1) * READ_SIZE :]
                    true_read(out, hand, position.unseen, hands[row, slot * SEAT_SIZE :])
