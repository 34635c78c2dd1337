"""Master's second version for one game, wholly in a kernel. It makes exactly the plain bot's moves."""

from __future__ import annotations

from typing import NamedTuple

from numba import int16, int32, int64

from twobad.bots.bigtwo.master2 import beliefs
from twobad.bots.bigtwo.master2.columns import BELIEF_SIZE, EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.network import BELIEF_LAYERS, POLICY_LAYERS
from twobad.bots.bigtwo.search import layout as at
from twobad.bots.network import SCALE
from twobad.fast.bigtwo.features import describe_game
from twobad.fast.bigtwo.observing import Array, position_of
from twobad.fast.bigtwo.stepping import comes_before
from twobad.fast.jit import allocating, inline, subroutine, types
from twobad.fast.linear import Layers, linear

TRUNK1, TRUNK2, CONTEXT, VALUE, HEAD1, HEAD2, OUTPUT, BELIEF1, BELIEF2, BELIEF3 = range(
    len(POLICY_LAYERS + BELIEF_LAYERS)
)


class Scratch(NamedTuple):
    """As `search.position` allocates it."""

    sets: Array  # rows of MOST_SETS, named below
    features: Array  # the opponent model's inputs and outputs, the state, and then each move
    hidden: Array  # three rows of WIDEST
    work: Array  # one number: the positions judged so far, each as JUDGING_WORK, and their moves


SCRATCH = types.NamedTuple([int64[:, ::1], int16[::1], int32[:, ::1], int64[::1]], Scratch)
MASKS, POWERS, COUNTS, LOGITS = 2, 3, 4, 6  # of the legal moves; `describe_game` has the first six rows
BELIEVED = 3 * EVIDENCE_SIZE
STATE = BELIEVED + 3 * BELIEF_SIZE
MOVES = STATE + STATE_SIZE


@inline
def _relu(layers: Layers, number: int, inputs: Array, outputs: Array) -> None:
    for index in range(linear(layers, number, inputs, outputs)):
        outputs[index] = max(outputs[index], 0)


@subroutine
def _believe(layers: Layers, features: Array, hidden: Array) -> None:
    first, second = hidden[0], hidden[1]
    for slot in range(3):
        if features[slot * EVIDENCE_SIZE]:  # someone holds cards there
            _relu(layers, BELIEF1, features[slot * EVIDENCE_SIZE :], first)
            _relu(layers, BELIEF2, first, second)
            _relu(layers, BELIEF3, second, first)
            believed = features[BELIEVED + slot * BELIEF_SIZE :]
            for index in range(BELIEF_SIZE):
                believed[index] = min(first[index] // (SCALE // 64), 64)


@subroutine
def _score(layers: Layers, features: Array, hidden: Array, count: int, logits: Array) -> None:
    first, second, context = hidden[0], hidden[1], hidden[2]
    _relu(layers, TRUNK1, features[STATE:], first)
    _relu(layers, TRUNK2, first, second)
    linear(layers, CONTEXT, second, context)
    for move in range(count):
        for index in range(linear(layers, HEAD1, features[MOVES + move * MOVE_SIZE :], first)):
            first[index] += context[index]
            first[index] = max(first[index], 0)
        _relu(layers, HEAD2, first, second)
        linear(layers, OUTPUT, second, first)
        logits[move] = first[0]


@allocating
def judge(layers: Layers, scratch: Scratch, table: Array, game: Array, count: int) -> None:
    """Fill in LOGITS for the `count` legal moves."""
    sets, features, hidden, work = scratch
    work[0] += at.JUDGING_WORK + count
    for index in range(MOVES + count * MOVE_SIZE):
        features[index] = 0
    position = position_of(table, game, sets[COUNTS])
    beliefs.describe_evidence(features, position, game[at.TRACES :], table[at.HOUSE_RULES :])
    _believe(layers, features, hidden)
    describe_game(table, game, features[BELIEVED:], sets, features[STATE:], features[MOVES:])
    _score(layers, features, hidden, count, sets[LOGITS])


@inline
def way_out(game: Array, masks: Array, count: int) -> int:
    """The legal move that is the whole hand, or -1."""
    for move in range(count):
        if masks[move] == game[at.HANDS + game[at.TURN]]:
            return move
    return -1


@subroutine
def choose(layers: Layers, scratch: Scratch, table: Array, game: Array, count: int) -> int:
    """Master's choice among the `count` moves in MASKS and POWERS."""
    masks, powers, logits = scratch.sets[MASKS], scratch.sets[POWERS], scratch.sets[LOGITS]
    best = way_out(game, masks, count)
    if best >= 0 or count == 1:
        return max(best, 0)
    judge(layers, scratch, table, game, count)
    best = 0
    for move in range(1, count):
        if logits[move] > logits[best] or (
            logits[move] == logits[best] and comes_before(masks, powers, move, best)
        ):
            best = move
    return best
