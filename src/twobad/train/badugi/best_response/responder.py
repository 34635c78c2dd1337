"""What the responder sees and may do. It is independent of any bot's features or bet sizes."""

from __future__ import annotations

from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import top_card
from twobad.fast.badugi.observing import STATE_SIZE, observe, playing_cards
from twobad.fast.badugi.playing import next_in
from twobad.fast.jit import Array, fastmath_kernel, inline
from twobad.train.badugi.best_response.hidden import describe_hidden

# FOLLOW plays the advice: what the target itself would do with these cards. Between LEAST and MOST, each
# action is a band of the legal range, and any total in it may come up. PAT + n throws the n least useful
# cards.
FOLLOW, FOLD, CALL, LEAST, MOST, PAT, ACTIONS = 0, 1, 2, 3, 8, 9, 14
_BANDS = (0.0, 0.1, 0.3, 0.6, 1.0)
SEEN = STATE_SIZE + 8  # and then the advice: fold, stay, raise, its size, and a draw of 0, 1, 2 or more


@fastmath_kernel
def observe_all(games: Array, own: Array, advice: Array, inputs: Array, legal: Array) -> None:
    for row in range(len(own)):
        game, out, action, amount = games[own[row]], inputs[row], advice[row, 0], advice[row, 1]
        observe(game, out)
        rival = game[at.AGGRESSOR]
        if rival < 0 or rival == game[at.TURN] or game[at.FOLDED] >> rival & 1:
            rival = next_in(game, game[at.TURN])
        describe_hidden(game, rival, out[SEEN:])
        if action >= at.PAT:
            out[STATE_SIZE + 4 + min(amount.bit_count(), 3)] = 1
        elif action >= at.BET:
            out[STATE_SIZE + 2], out[STATE_SIZE + 3] = (
                1,
                (amount - game[at.PRICE]) / (game[at.POT] + game[at.TO_CALL]),
            )
        else:
            out[STATE_SIZE + (action != at.FOLD)] = 1
        legal[row] = 1 << FOLLOW | _deviations(game, action, amount)


@inline
def _deviations(game: Array, advised: int, amount: int) -> int:
    """A bit for each action that may differ from the advice."""
    legal = 0
    if game[at.PHASE] == at.DRAWING:
        for count in range(5):
            if _least_useful(game[at.HANDS + game[at.TURN]], count) != amount:
                legal |= 1 << PAT + count
        return legal
    if game[at.TO_CALL] and advised != at.FOLD:
        legal |= 1 << FOLD
    if advised not in (at.CHECK, at.CALL):
        legal |= 1 << CALL
    for action in range(LEAST, MOST + 1 if game[at.MOST] else LEAST):
        low, high = _band(game, action)
        if low <= high and not low == high == amount:
            legal |= 1 << action
    return legal


@inline
def _band(game: Array, action: int) -> tuple[int, int]:
    least, most = game[at.LEAST], game[at.MOST]
    if action == LEAST:
        return least, least
    if action == MOST:
        return max(most, least + 1), most
    between = max(0, most - least - 1)
    return least + 1 + int(between * _BANDS[action - LEAST - 1]), least + int(
        between * _BANDS[action - LEAST]
    )


@inline
def _least_useful(hand: int, count: int) -> int:
    """First the cards that do not play, and then those that do, highest first."""
    useless, thrown = hand ^ playing_cards(hand), 0
    for _ in range(count):
        thrown |= top_card(useless & ~thrown or hand ^ thrown)
    return thrown


@fastmath_kernel
def deviate(games: Array, own: Array, chosen: Array, rolls: Array, moves: Array) -> None:
    """Put the chosen actions in place of the advice in `moves`."""
    for row in range(len(own)):
        game, action = games[own[row]], chosen[row]
        if action >= PAT:
            moves[row, 0], moves[row, 1] = (
                at.DISCARD,
                _least_useful(game[at.HANDS + game[at.TURN]], action - PAT),
            )
        elif action >= LEAST:
            low, high = _band(game, action)
            moves[row, 0], moves[row, 1] = at.RAISE, low + int(rolls[row] * (high + 1 - low))
        elif action != FOLLOW:
            moves[row, 0], moves[row, 1] = at.FOLD if action == FOLD else at.CALL, 0
