"""The kernels that move games on. Each works on the games from `start` to `stop`, so threads can share."""

from __future__ import annotations

import numpy as np

from twobad.bots.bigtwo.features import describing
from twobad.bots.bigtwo.master2 import beliefs
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import Flags, Numbers
from twobad.fast.bigtwo.cards import lowest
from twobad.fast.bigtwo.playing import below, deal, greedy_choice, list_legal, options, pay, play
from twobad.fast.jit import allocating_kernel, inline

DEAL, RESUME = -1, -2  # in place of a choice

inline(describing.size_class)
remember = inline(describing.remember)
trace = inline(beliefs.trace)


@inline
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


@allocating_kernel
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


@inline
def make_move(table: Numbers, game: Numbers, masks: Numbers, powers: Numbers, choice: int) -> None:
    """Play one of the listed legal moves, and note it for Master's features."""
    remember(game[at.MEMORY :], game[at.TURN], masks[choice], powers[choice], game[at.PILE_POWER])  # type: ignore[arg-type]
    trace(game[at.TRACES :], game[at.TURN], masks[choice], powers[choice], game[at.PILE_POWER])  # type: ignore[arg-type]
    play(table, game, masks[choice], powers[choice], masks[0].bit_count() > 1)


@inline
def comes_before(masks: Numbers, powers: Numbers, move: int, other: int) -> bool:
    """In the engine's order: by size, power and lowest cards."""
    differing = masks[move] ^ masks[other]
    own = masks[move].bit_count() or 6, powers[move], masks[other] & differing & -differing
    return bool(own < (masks[other].bit_count() or 6, powers[other], 1))


@inline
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
        make_move(table, game, masks, powers, choice)
        choice = -1
    game[at.OPTIONS] = 0


@allocating_kernel
def step_games(
    start: int,
    stop: int,
    tables: Numbers,
    games: Numbers,
    chosen: Flags,
    choices: Numbers,
    skip_forced: bool,
) -> None:
    """Make its choice in each chosen game. DEAL deals it afresh, and RESUME takes up a row that was set."""
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for index in range(start, stop):
        if chosen[index]:
            game = games[index]
            table = tables[game[at.TABLE]]
            if choices[index] == DEAL:
                deal(table, game, masks)
                game[at.PAYOFFS :] = 0
            advance(table, game, choices[index], skip_forced, masks, powers)
            if game[at.TURN] < 0:
                pay(table, game, game[at.PAYOFFS :])


@allocating_kernel
def list_moves(
    start: int, stop: int, tables: Numbers, games: Numbers, offsets: Numbers, cards: Numbers
) -> None:
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for index in range(start, stop):
        game = games[index]
        if game[at.TURN] >= 0:
            for move in range(list_legal(tables[game[at.TABLE]], game, masks, powers)):
                cards[offsets[index] + move] = masks[move]


@allocating_kernel
def choose_greedily(
    start: int, stop: int, tables: Numbers, games: Numbers, chosen: Numbers, choices: Numbers
) -> None:
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for row in range(start, stop):
        game = games[chosen[row]]
        choices[row] = greedy_choice(masks, powers, list_legal(tables[game[at.TABLE]], game, masks, powers))


@allocating_kernel
def break_ties(
    start: int,
    stop: int,
    tables: Numbers,
    games: Numbers,
    chosen: Numbers,
    offsets: Numbers,
    best: Flags,
    choices: Numbers,
) -> None:
    """Of the moves marked `best`, choose the first in the engine's order."""
    masks, powers = np.empty(at.MOST_SETS, np.int64), np.empty(at.MOST_SETS, np.int64)
    for row in range(start, stop):
        marked = np.flatnonzero(best[offsets[row] : offsets[row + 1]])
        first = marked[0]
        if len(marked) > 1:
            game = games[chosen[row]]
            list_legal(tables[game[at.TABLE]], game, masks, powers)
        for index in marked[1:]:
            if comes_before(masks, powers, index, first):
                first = index
        choices[row] = first
