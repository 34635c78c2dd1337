"""Where each of several moves would lead, described with all the hands face up, for a critic."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.bigtwo.master1 import features
from twobad.bots.bigtwo.master1.columns import PILE, RULES_SIZE
from twobad.bots.bigtwo.master1.features import ONE
from twobad.bots.bigtwo.master2 import stakes
from twobad.bots.bigtwo.master2.columns import SETTINGS
from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo import reading, standing  # noqa: F401 - `reading` lets kernels call `stakes`
from twobad.fast.bigtwo.batch import Batch, Features
from twobad.fast.bigtwo.compiler import kernel, shared
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.observing import SEAT_SIZE, Array, describe_seat, order_at, position_of
from twobad.fast.bigtwo.stepping import advance
from twobad.fast.bigtwo.turns import pay

# A place's row: its row of the open observation, and then these.
HOME_STAKE, DOUBLINGS, BROKE_DUTY, STANDING_AT = range(SEAT_SIZE, SEAT_SIZE + 4)
PLACE_SIZE = STANDING_AT + standing.STANDING_SIZE
# What the places have in common: the pile, and then these.
RULES_AT = PILE.size
HOME_AT = RULES_AT + RULES_SIZE
GONE_OUT = HOME_AT + SETTINGS
COMMON_SIZE = GONE_OUT + 1


class Ahead(NamedTuple):
    """A row for each move, at the next turn that offers a choice. Places run from the seat to act there."""

    places: Features  # four rows of PLACE_SIZE
    common: Features
    seats: Numbers  # the seat in each place or -1, which is all of them once the game is over
    payoffs: Numbers  # by seat; right only for a seat that has no place


def look_ahead(batch: Batch, games: Numbers, choices: Numbers) -> Ahead:
    """`games` may repeat, and the batch stays as it is."""
    size = len(games)
    ahead = Ahead(
        np.zeros((size, 4, PLACE_SIZE), np.int16),
        np.zeros((size, COMMON_SIZE), np.int16),
        np.full((size, 4), -1),
        np.zeros((size, 4), np.int64),
    )
    batch._run(_look_ahead, size, games, choices, *ahead)
    return ahead


@kernel
def _look_ahead(
    start: int,
    stop: int,
    tables: Array,
    games: Array,
    chosen: Array,
    choices: Array,
    places: Array,
    common: Array,
    seats: Array,
    payoffs: Array,
) -> None:
    scratch: Array = np.empty((3, at.MOST_SETS), np.int64)
    plans: Array = np.empty((4, standing.PLAN_SIZE), np.int64)
    for row in range(start, stop):
        game = games[chosen[row]].copy()
        table = tables[game[at.TABLE]]
        advance(table, game, choices[row], True, scratch[0], scratch[1])
        if game[at.OUT]:
            pay(table, game, payoffs[row])
        if game[at.TURN] >= 0:
            describe_table(places[row], common[row], seats[row], table, game, scratch, plans)


@shared
def describe_table(
    places: Array, common: Array, seats: Array, table: Array, game: Array, scratch: Array, plans: Array
) -> None:
    position, home = position_of(table, game, scratch[2]), table[at.HOME :]
    plans[:] = live = 0
    for place in range(4):
        seat = features.opponent(position.seat, position.counts, place - 1) if place else position.seat
        seats[place] = seat
        if seat >= 0:
            out, hand = places[place], game[at.HANDS + seat]
            shape, held = describe_seat(out, table, game, position, seat, scratch)
            standing.write_plan(plans[place], shape, hand, scratch[0, :held], scratch[1, :held])
            doubled = stakes.doublings(home, order_at(table).spans, hand)
            out[HOME_STAKE], out[DOUBLINGS] = stakes.stake(home, hand, doubled), 24 * doubled
            out[BROKE_DUTY] = 2 * ONE * (game[at.BREAKER] == seat)
            live |= hand
    size = features.size_class(position.pile_power) if position.pile else -1
    pile = standing.height_of(position.pile, position.pile_power)
    for place in range(4):
        if seats[place] >= 0:
            standing.describe_standing(places[place, STANDING_AT:], plans, place, live, size, pile)
    features.describe_pile(common, 0, position, 64 - position.pile.bit_length())
    common[RULES_AT:HOME_AT], common[HOME_AT:GONE_OUT] = position.table[:RULES_SIZE], home[:SETTINGS]
    common[GONE_OUT] = ONE * game[at.OUT].bit_count()
