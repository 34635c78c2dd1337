"""What the seat on turn knows, as a row of numbers near 0 to 1 that a network can learn from.

It is close to the raw view, and independent of any bot's features. Chips are in shares of the pot.
"""

from __future__ import annotations

from math import log2

from twobad.bots.columns import Columns
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import pick, strength, top_card
from twobad.fast.badugi.playing import next_in
from twobad.fast.jit import Array, fastmath_kernel, inline, subroutine

RIVALS, RECENT = 2, 6
_SEAT, _MOVE = 22, 6
STATE = Columns()
SIZE = STATE.add("size", "one for each card that plays", 4)
TOP = STATE.add("top", "one for each rank by which the highest of them is under a king", 12)
SECOND = STATE.add("second", "the same for the next, from under a ten", 8)
CARDS = STATE.add("cards", "how low each playing card is, from the lowest", 4)
SEEN = STATE.add("seen", "the cards of each rank that the seat holds or threw away", 13)
PHASE = STATE.add("phase", "betting; drawing; showdown", 3)
ROUND = STATE.add("round", "one for each", 4)
BETTING = STATE.add("betting", "limit; pot; half-pot", 3)
TABLE = STATE.add("table", "players; those still in; those after this seat; someone is all-in", 4)
CHIPS = STATE.add("chips", "logarithms of the pot, the call and the stacks; the call; a raise's range", 7)
# For each draw, whether it was of 0, 1, 2 or more cards; for each round, its raises and whether it checked;
# its bet; and its seat.
SEATS = STATE.add(
    "seats", "this seat and the next two still in, the latest raiser first", (1 + RIVALS) * _SEAT
)
# Whether each was this seat's, in this round, a check, a call or a raise; and its amount.
MOVES = STATE.add("moves", "the last six betting moves but folds, latest first", RECENT * _MOVE)
STATE_SIZE = STATE.size


@fastmath_kernel
def observe_games(start: int, stop: int, games: Array, playing: Array, states: Array) -> None:
    for row in range(start, stop):
        observe(games[playing[row]], states[row])


@subroutine
def playing_cards(hand: int) -> int:
    best = strength(hand)
    for places in range(15, 0, -1):
        if places.bit_count() == best >> 13 and strength(pick(hand, places)) == best:
            break
    return pick(hand, places)


@subroutine
def observe(game: Array, out: Array) -> None:
    """Fill in STATE_SIZE zeros."""
    seat = game[at.TURN]
    _observe_cards(game[at.HANDS + seat], game[at.DISCARDS + seat], out)
    out[PHASE + game[at.PHASE]] = out[ROUND + game[at.ROUND]] = out[BETTING + game[at.STRUCTURE]] = 1
    pot, to_call, deepest = game[at.POT] + game[at.TO_CALL], game[at.TO_CALL], 0
    out[TABLE], out[TABLE + 1] = (game[at.PLAYERS] - 2) / 6, (game[at.LEFT] - 2) / 3
    for other in range(game[at.PLAYERS]):
        if other != seat and not game[at.FOLDED] >> other & 1:
            deepest = max(deepest, game[at.STACKS + other])
            out[TABLE + 2] += 0.5 * (other > seat)
    out[TABLE + 3] = game[at.ABLE] < game[at.LEFT]
    out[CHIPS] = log2(1 + pot / game[at.BIG_BLIND]) / 3
    out[CHIPS + 1] = log2(1 + 64 * to_call / pot) / 4
    out[CHIPS + 2] = log2(1 + (game[at.STACKS + seat] - to_call) / pot) / 3
    out[CHIPS + 3] = log2(1 + deepest / pot) / 3
    out[CHIPS + 4] = 3 * to_call / pot
    if game[at.MOST]:
        out[CHIPS + 5] = (game[at.LEAST] - game[at.PRICE]) / pot
        out[CHIPS + 6] = (game[at.MOST] - game[at.PRICE]) / pot
    _observe_history(game, pot, out)


@inline
def _observe_cards(hand: int, discards: int, out: Array) -> None:
    cards = playing_cards(hand)
    size = cards.bit_count()
    for place in range(size):
        lowness = 12 - (cards.bit_length() - 1 >> 2)
        cards ^= top_card(cards)
        out[SIZE + place], out[CARDS + size - 1 - place] = 1, (1 + lowness) / 13
        for step in range(lowness if place == 0 else min(lowness - 3, 8) if place == 1 else 0):
            out[(SECOND if place else TOP) + step] = 1
    for rank in range(13):
        out[SEEN + rank] = ((hand | discards) >> 4 * rank & 15).bit_count() / 2


@inline
def _observe_history(game: Array, pot: int, out: Array) -> None:
    seat, recent, raiser = game[at.TURN], 0, at.NOBODY
    listed = min(game[at.MOVES], at.MAX_HISTORY)
    for move in range(listed - 1, -1, -1):
        mover, round, action, amount = at.unpack_move(game[at.HISTORY + move])
        if raiser < 0 and action in (at.BET, at.RAISE) and mover != seat and not game[at.FOLDED] >> mover & 1:
            raiser = mover
        if at.CHECK <= action <= at.RAISE and recent < RECENT:
            first, recent = MOVES + recent * _MOVE, recent + 1
            out[first], out[first + 1] = mover == seat, round == game[at.ROUND]
            out[first + 1 + min(action, at.BET)], out[first + 5] = 1, log2(1 + 32 * amount / pot) / 4
    rival = next_in(game, seat) if raiser < 0 else raiser
    _observe_seat(game, seat, pot, out[SEATS:])
    for place in range(1, min(1 + RIVALS, game[at.LEFT])):
        _observe_seat(game, rival, pot, out[SEATS + place * _SEAT :])
        rival = next_in(game, rival)
        if rival == seat:
            rival = next_in(game, rival)


@subroutine
def _observe_seat(game: Array, seat: int, pot: int, out: Array) -> None:
    for move in range(min(game[at.MOVES], at.MAX_HISTORY)):
        mover, round, action, amount = at.unpack_move(game[at.HISTORY + move])
        if mover != seat:
            continue
        if action in (at.PAT, at.DISCARD):
            out[4 * round - 4 + min(amount, 3)] = 1
        elif action in (at.BET, at.RAISE):
            out[12 + round] = min(out[12 + round] + 1, 3)
        elif action == at.CHECK:
            out[16 + round] = 1
    out[20], out[21] = min(2 * game[at.BETS + seat] / pot, 2), seat / (game[at.PLAYERS] - 1)
