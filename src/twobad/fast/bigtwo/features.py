"""The features of Master's second version, for some games of a batch."""

from __future__ import annotations

import numpy as np

from twobad.bots.bigtwo.master2 import beliefs, features, stakes
from twobad.bots.bigtwo.master2.columns import BELIEF_SIZE, EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import Numbers, offsets_of
from twobad.fast.bigtwo.batch import Batch, Features, Observation
from twobad.fast.bigtwo.cards import list_sets
from twobad.fast.bigtwo.observing import Array, order_at, position_of
from twobad.fast.bigtwo.playing import breaks_duty, list_legal
from twobad.fast.jit import allocating, allocating_kernel, register_module

allocating(features.observe)
for _module in (beliefs, stakes, features):
    register_module(_module)


def evidence(batch: Batch, games: Numbers) -> Features:
    """The opponent model's inputs: three rows a game, one for each place round the table."""
    rows = np.zeros((len(games), 3 * EVIDENCE_SIZE), np.int16)
    batch.run(_gather_evidence, len(games), games, rows)
    return rows.reshape(-1, EVIDENCE_SIZE)


def observe(batch: Batch, games: Numbers, believed: Features) -> Observation:
    """The policy's inputs, given the opponent model's outputs."""
    offsets = offsets_of(batch.options[games])
    states = np.zeros((len(games), STATE_SIZE), np.int16)
    moves = np.zeros((offsets[-1], MOVE_SIZE), np.int16)
    believed = believed.reshape(len(games), 3 * BELIEF_SIZE)
    batch.run(_observe_games, len(games), games, believed, offsets, states, moves.reshape(-1))
    return Observation(games, states, offsets, moves)


@allocating_kernel
def _gather_evidence(start: int, stop: int, tables: Array, games: Array, chosen: Array, rows: Array) -> None:
    counts: Array = np.empty(4, np.int64)
    for row in range(start, stop):
        game = games[chosen[row]]
        table = tables[game[at.TABLE]]
        beliefs.describe_evidence(
            rows[row], position_of(table, game, counts), game[at.TRACES :], table[at.HOUSE_RULES :]
        )


@allocating_kernel
def _observe_games(
    start: int,
    stop: int,
    tables: Array,
    games: Array,
    chosen: Array,
    believed: Array,
    offsets: Array,
    states: Array,
    moves: Array,
) -> None:
    """As `observing.observe_games`, given each game's three beliefs."""
    scratch: Array = np.empty((6, at.MOST_SETS), np.int64)
    for row in range(start, stop):
        game, own = games[chosen[row]], moves[offsets[row] * MOVE_SIZE :]
        describe_game(tables[game[at.TABLE]], game, believed[row], scratch, states[row], own)


@allocating
def describe_game(
    table: Array, game: Array, believed: Array, scratch: Array, state: Array, moves: Array
) -> None:
    masks, powers, legal_masks, legal_powers = scratch[0], scratch[1], scratch[2], scratch[3]
    position, breaches = position_of(table, game, scratch[4]), scratch[5]
    held = list_sets(table, position.hand, -1, masks, powers)
    legal = list_legal(table, game, legal_masks, legal_powers)
    for index in range(legal):
        breaches[index] = breaks_duty(table, game, legal_masks[index], legal_masks[0].bit_count() > 1)
    features.observe(
        position,
        order_at(table),
        table[at.HOUSE_RULES :],
        believed,
        (masks[:held], powers[:held]),
        (legal_masks[:legal], legal_powers[:legal]),
        breaches,
        state,
        moves,
    )
