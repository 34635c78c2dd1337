"""Big Two's kernels in the WebAssembly module: a Markov chain over the hidden cards, and Master's play-outs.

A deal is each seat's cards at the first move of the history, as four masks.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import float64, int64

from twobad.bots.bigtwo.search import layout as at
from twobad.bots.network import SCALE
from twobad.fast.bigtwo.judging import LOGITS, MASKS, POWERS, SCRATCH, Scratch, choose, judge, way_out
from twobad.fast.bigtwo.observing import Array
from twobad.fast.bigtwo.playing import below, list_legal, pay
from twobad.fast.bigtwo.stepping import make_move
from twobad.fast.jit import inline, subroutine, types
from twobad.fast.linear import LAYERS, Layers

STOCK = 4  # in place of a seat, for the cards that were not dealt
HEAT = 3  # a burn-in starts at this temperature and cools to 1, so that a chain can leave a poor start


class History(NamedTuple):
    table: Array
    rows: Array  # the game before each move, and then one row of scratch space
    moves: Array  # each move's cards
    hands: Array  # a hash table: a seat and its hand, and the number of moves that are still to be weighed
    likelihoods: Array  # for each of those hands, the chance of the moves that have been weighed
    model: Array  # of the others: what multiplies Master's logits, then each seat's least chance of a move


HISTORY = types.NamedTuple(
    [int64[::1], int64[:, ::1], int64[::1], int64[:, ::1], float64[::1], float64[::1]], History
)


@subroutine
def _legal(scratch: Scratch, table: Array, game: Array) -> int:
    return list_legal(table, game, scratch.sets[MASKS], scratch.sets[POWERS])


@subroutine
def _index_of(masks: Array, count: int, cards: int) -> int:
    for move in range(count):
        if masks[move] == cards:
            return move
    return -1


@subroutine
def _make(scratch: Scratch, table: Array, game: Array, choice: int) -> None:
    assert choice >= 0
    make_move(table, game, scratch.sets[MASKS], scratch.sets[POWERS], choice)


@subroutine
def _play(scratch: Scratch, table: Array, game: Array, cards: int) -> None:
    _make(scratch, table, game, _index_of(scratch.sets[MASKS], _legal(scratch, table, game), cards))


@subroutine
def _copy(source: Array, target: Array) -> None:
    for index in range(len(source)):
        target[index] = source[index]


def replay(scratch: Scratch, history: History, length: int) -> None:
    """Fill in the rows from the first, which holds any deal that fits, and forget all likelihoods."""
    for number in range(length):
        _copy(history.rows[number], history.rows[number + 1])
        _play(scratch, history.table, history.rows[number + 1], history.moves[number])
    for entry in range(at.CACHE_SIZE):
        history.hands[entry, 0] = -1


@inline
def _exp(power: float) -> float:
    """For powers up to 0, within 1% where it matters. WebAssembly has no instruction for it."""
    value = 1 / (1 - power / 4096)
    for _ in range(12):
        value *= value
    return value


@subroutine
def _chance(layers: Layers, scratch: Scratch, history: History, game: Array, cards: int) -> float:
    """That the seat to act makes this move, if it plays roughly as Master does."""
    table, sharpness, doubt = history.table, history.model[0] / SCALE, history.model[1 + game[at.TURN]]
    masks, logits, count = scratch.sets[MASKS], scratch.sets[LOGITS], _legal(scratch, table, game)
    made, out = _index_of(masks, count, cards), way_out(game, masks, count)
    if made < 0 or count == 1:
        return 0.0 if made < 0 else 1.0
    if out >= 0:
        return 1.0 if made == out else float(doubt)
    judge(layers, scratch, table, game, count)
    top, total = logits[0], 0.0
    for move in range(count):
        top = max(top, logits[move])
    for move in range(count):
        total += _exp((logits[move] - top) * sharpness)
    return float(doubt + (1 - doubt) * _exp((logits[made] - top) * sharpness) / total)


@subroutine
def _likelihood(
    layers: Layers, scratch: Scratch, history: History, length: int, seat: int, hand: int, least: float
) -> float:
    """The chance of all a seat's moves, had it been dealt this hand. It stops early once under `least`."""
    if seat == STOCK:
        return 1.0
    _, rows, moves, hands, likelihoods, _ = history
    key = 4 * hand + seat
    entry = (key * 0x2545F4914F6CDD1D >> 40) & at.CACHE_SIZE - 1
    if hands[entry, 0] != key:
        hands[entry, 0], hands[entry, 1], likelihoods[entry] = key, length, 1.0
    while hands[entry, 1] and likelihoods[entry] >= least:
        number = hands[entry, 1] = hands[entry, 1] - 1
        game = rows[number]
        if game[at.TURN] == seat:
            game[at.HANDS + seat] = hand & ~game[at.GONE]  # of the other hands, Master sees only the sizes
            likelihoods[entry] *= _chance(layers, scratch, history, game, moves[number])
    return float(likelihoods[entry])


@subroutine
def _any_card(state: Array, cards: int) -> int:
    for _ in range(below(state, cards.bit_count())):
        cards &= cards - 1
    return cards & -cards


@subroutine
def _any_holder(state: Array, unseen: int) -> int:
    while True:
        holder = below(state, STOCK + 1)
        if state[holder] & unseen:
            return holder


def walk(
    layers: Layers,
    scratch: Scratch,
    history: History,
    length: int,
    deals: Array,
    count: int,
    unseen: int,
    seed: int,
    burn_in: int,
    spacing: int,
) -> None:
    """Metropolis steps from the first of `deals`, each of which may swap two unseen cards.

    After `burn_in` steps of annealing it writes `count` deals, `spacing` steps apart.
    """
    state = history.rows[at.MOST_MOVES + 1]  # the four hands, the stock and the generator
    _copy(deals[0], state)
    state[STOCK], state[at.RANDOM] = unseen & ~(state[0] | state[1] | state[2] | state[3]), seed
    for step in range(-burn_in, count * spacing):
        # By holder, since a short hand matters most. That is weighed first, often from the cache.
        first, second = _any_holder(state, unseen), _any_holder(state, unseen)
        if (state[second] & unseen).bit_count() < (state[first] & unseen).bit_count():
            first, second = second, first
        if first != second:
            swap = _any_card(state, state[first] & unseen) | _any_card(state, state[second] & unseen)
            # Delayed acceptance: a test for each seat, so that most swaps are refused after a move or two.
            for seat in (first, second):
                least = chance = (1 + below(state, 1 << 30)) / (1 << 30)
                for _ in range(-step * HEAT // max(burn_in, 1)):
                    least *= chance
                least *= _likelihood(layers, scratch, history, length, seat, state[seat], np.float64(0))
                if _likelihood(layers, scratch, history, length, seat, state[seat] ^ swap, least) <= least:
                    break
            else:
                state[first] ^= swap
                state[second] ^= swap
        if step >= 0 and step % spacing == spacing - 1:
            _copy(state[:4], deals[step // spacing])


def play_out(
    layers: Layers,
    scratch: Scratch,
    history: History,
    length: int,
    deals: Array,
    count: int,
    cards: int,
    payoffs: Array,
) -> int:
    """In each deal, make this move and let Master finish. The last one's moves are added to the history's.

    Gives the number of moves in that.
    """
    table, game, made = history.table, history.rows[at.MOST_MOVES + 1], 0
    start, history.moves[length] = max(length - 1, 0), cards  # the last move may have broken a duty
    for number in range(count):
        _copy(history.rows[start], game)
        for seat in range(4):
            game[at.HANDS + seat] = deals[number, seat] & ~game[at.GONE]
        for move in range(start, length + 1):
            _play(scratch, table, game, history.moves[move])
        made = length + 1
        while game[at.TURN] >= 0:
            choice = choose(layers, scratch, table, game, _legal(scratch, table, game))
            history.moves[made], made = scratch.sets[MASKS, choice], made + 1
            _make(scratch, table, game, choice)
        pay(table, game, game[at.PAYOFFS :])
        payoffs[number] = game[at.PAYOFFS + history.rows[length, at.TURN]]
    return made


_POSITION = LAYERS, SCRATCH, HISTORY, int64
EXPORTS: dict[Callable[..., Any], tuple[Any, ...]] = {
    replay: _POSITION[1:],
    walk: (*_POSITION, int64[:, ::1], int64, int64, int64, int64, int64),
    play_out: (*_POSITION, int64[:, ::1], int64, int64, int64[::1]),
}
