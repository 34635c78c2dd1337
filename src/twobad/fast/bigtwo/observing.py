"""The kernels that describe positions, by compiling the functions that the plain Master calls."""

from __future__ import annotations

from typing import Any

import numpy as np

from twobad.bigtwo.sets import FIVES, KIND_SHIFT
from twobad.bots.bigtwo import odds, splits
from twobad.bots.bigtwo.features import describing
from twobad.bots.bigtwo.features.columns import HAND_SIZE, MOVE_SIZE, PILE, RULES_SIZE
from twobad.bots.bigtwo.features.describing import ONE, Position
from twobad.bots.bigtwo.odds import Order
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.bigtwo.cards import list_sets
from twobad.fast.bigtwo.playing import list_legal
from twobad.fast.jit import allocating, allocating_kernel, inline, register_module, replace

replace(odds.zeros, lambda size: np.zeros(size, np.int64))
for _function in (odds.five_counts, splits.shape_of, describing.observe):
    allocating(_function)
inline(describing.size_class)
inline(describing.remember)
for _module in (odds, splits, describing):
    register_module(_module)

# A seat's row of the open observation: its hand, the height of its best set of each size, and then these.
BEST_SET = HAND_SIZE
CAN_BEAT, PASSED, OWNS_PILE, IS_GREEDY, STAKE, SEAT_SIZE = range(BEST_SET + 4, BEST_SET + 10)
PILE_SIZE = PILE.size
OPEN_SIZE = 4 * SEAT_SIZE + PILE_SIZE + RULES_SIZE

Array = Any  # NumPy's, standing in for the lists that the shared functions are typed with


@allocating
def order_at(table: Array) -> Order:
    spans = table[at.SPANS : at.SPANS + table[at.RUNS]]
    return Order(spans, table[at.FLUSHES], table[at.SUIT_FIRST], table[at.TRIPLES], table[at.FOLLOW_KIND])


@allocating
def position_of(table: Array, game: Array, counts: Array) -> Position:
    for seat in range(4):
        counts[seat] = game[at.HANDS + seat].bit_count()
    hand = game[at.HANDS + game[at.TURN]]
    return Position(
        game[at.TURN],
        hand,
        splits.DECK ^ hand ^ game[at.GONE],
        game[at.PILE],
        game[at.PILE_POWER],
        game[at.PILE_SEAT],
        game[at.PASSED],
        counts[: table[at.PLAYERS]],
        game[at.MEMORY :],
        table[at.DESCRIPTION : at.HOUSE_RULES],
    )


@allocating_kernel
def observe_games(
    start: int,
    stop: int,
    tables: Array,
    games: Array,
    playing: Array,
    offsets: Array,
    states: Array,
    moves: Array,
) -> None:
    """Fill a row of `states` for each of the games in `playing`, and its share of the flat `moves`."""
    scratch: Array = np.empty((5, at.MOST_SETS), np.int64)
    masks, powers, legal_masks, legal_powers = scratch[0], scratch[1], scratch[2], scratch[3]
    for row in range(start, stop):
        game = games[playing[row]]
        table = tables[game[at.TABLE]]
        position = position_of(table, game, scratch[4])
        held = list_sets(table, position.hand, -1, masks, powers)
        legal = list_legal(table, game, legal_masks, legal_powers)
        describing.observe(
            position,
            order_at(table),
            (masks[:held], powers[:held]),
            (legal_masks[:legal], legal_powers[:legal]),
            states[row],
            moves[offsets[row] * MOVE_SIZE :],
            MOVE_SIZE,
        )


@allocating
def describe_seat(
    out: Array, table: Array, game: Array, position: Position, seat: int, scratch: Array
) -> None:
    """Describe a hand against the cards that the others really hold."""
    masks, powers, hand = scratch[0], scratch[1], game[at.HANDS + seat]
    others = hand ^ game[at.HANDS] ^ game[at.HANDS + 1] ^ game[at.HANDS + 2] ^ game[at.HANDS + 3]
    held = list_sets(table, hand, -1, masks, powers)
    chances = odds.odds_against(others, describing.counts_around(seat, position.counts))
    parts = splits.shape_of(hand, chances, order_at(table), masks[:held], powers[:held])
    describing.describe_hand(out, 0, parts, others, hand)
    pile, top = position.pile_power, hand.bit_length() - 1
    can_beat = 0 <= pile < top
    out[BEST_SET] = top
    for index in range(held):
        size = describing.size_class(powers[index])
        height = (
            masks[index].bit_length() if powers[index] < FIVES else 12 * ((powers[index] >> KIND_SHIFT) - 2)
        )
        out[BEST_SET + size] = max(out[BEST_SET + size], height)
        can_beat |= size == describing.size_class(pile) and powers[index] > pile
    out[CAN_BEAT] = ONE * can_beat
    out[PASSED] = ONE * (position.passed >> seat & 1)
    out[OWNS_PILE] = ONE * (pile >= 0 and position.pile_seat == seat)
    out[IS_GREEDY] = ONE * (game[at.GREEDY] >> seat & 1)
    out[STAKE] = position.table[RULES_SIZE + position.counts[seat]]


@allocating_kernel
def observe_openly(start: int, stop: int, tables: Array, games: Array, playing: Array, rows: Array) -> None:
    """Describe every hand, from the seat to act round the table: for a critic, never for a player."""
    scratch: Array = np.empty((3, at.MOST_SETS), np.int64)
    for row in range(start, stop):
        game, out = games[playing[row]], rows[row]
        table = tables[game[at.TABLE]]
        position = position_of(table, game, scratch[2])
        for slot in range(4):
            seat = describing.opponent(position.seat, position.counts, slot - 1) if slot else position.seat
            if seat >= 0:
                describe_seat(out[slot * SEAT_SIZE :], table, game, position, seat, scratch)
        describing.describe_pile(out, 4 * SEAT_SIZE, position, 64 - position.pile.bit_length())
        for index in range(RULES_SIZE):
            out[4 * SEAT_SIZE + PILE_SIZE + index] = position.table[index]
