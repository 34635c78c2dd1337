"""The kernels that move games on. Each works on the games from `start` to `stop`, so threads can share."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from twobad.bots.bigtwo.master1 import features
from twobad.bots.bigtwo.master2 import reads
from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo.compiler import inner, kernel
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.sets import lowest
from twobad.fast.bigtwo.turns import below, deal, greedy_choice, list_legal, options, pay, play

inner(features.size_class)
remember = inner(features.remember)
trace = inner(reads.trace)


@inner
def play_at_random(table: Numbers, game: Numbers, masks: Numbers, powers: Numbers) -> int:
    turns = 0
    while game[at.TURN] >= 0:
        singles, n, may_pass = options(table, game, masks, powers)
        choice = below(game, singles.bit_count() + n + may_pass)
        if choice < n:
            mask, power = masks[choice], powers[choice]
        else:
            for _ in range(choice - n):
                singles &= singles - 1
            mask, power = singles & -singles, lowest(singles)  # with no single left, the pass
        play(table, game, mask, power, n > 0)
        turns += 1
    return turns


@kernel
def play_random_games(
    start: int, stop: int, table: Numbers, seeds: Numbers, payoffs: Numbers, turns: Numbers
) -> None:
    game = np.zeros(at.GAME_SIZE, np.int64)
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for index in range(start, stop):
        game[at.RANDOM] = seeds[index]
        deal(table, game, masks)
        turns[index] = play_at_random(table, game, masks, powers)
        pay(table, game, payoffs[index])


@inner
def advance(
    table: Numbers, game: Numbers, choice: int, skip_forced: bool, masks: Numbers, powers: Numbers
) -> None:
    """Make the chosen move, if any, and then each move that is not the caller's to choose."""
    while game[at.TURN] >= 0:
        n = game[at.OPTIONS] = list_legal(table, game, masks, powers)
        if choice < 0:
            if game[at.GREEDY] >> game[at.TURN] & 1:
                choice = greedy_choice(masks, powers, n)
            elif skip_forced and n == 1:
                choice = 0
            else:
                return
        remember(game[at.MEMORY :], game[at.TURN], masks[choice], powers[choice], game[at.PILE_POWER])  # type: ignore[arg-type]
        trace(game[at.TRACES :], game[at.TURN], masks[choice], powers[choice], game[at.PILE_POWER])  # type: ignore[arg-type]
        play(table, game, masks[choice], powers[choice], masks[0].bit_count() > 1)
        choice = -1
    game[at.OPTIONS] = 0


@kernel
def step_games(
    start: int,
    stop: int,
    tables: Numbers,
    games: Numbers,
    chosen: NDArray[np.bool_],
    choices: Numbers,
    skip_forced: bool,
    payoffs: Numbers,
) -> None:
    """Make its choice in each chosen game, or deal it afresh where the choice is -1."""
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for index in range(start, stop):
        if chosen[index]:
            game = games[index]
            table = tables[game[at.TABLE]]
            if choices[index] < 0:
                deal(table, game, masks)
                game[at.MEMORY :] = 0
                payoffs[index] = 0
            advance(table, game, choices[index], skip_forced, masks, powers)
            if game[at.TURN] < 0:
                pay(table, game, payoffs[index])


@kernel
def list_moves(
    start: int, stop: int, tables: Numbers, games: Numbers, offsets: Numbers, cards: Numbers
) -> None:
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for index in range(start, stop):
        game = games[index]
        if game[at.TURN] >= 0:
            for move in range(list_legal(tables[game[at.TABLE]], game, masks, powers)):
                cards[offsets[index] + move] = masks[move]
