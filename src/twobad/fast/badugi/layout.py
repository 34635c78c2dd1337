"""A deal as one row of whole numbers: its table, which stays, and then its state.

A set of cards is a mask, in which bit `4 * rank + suit` is a card and aces are rank 0.
"""

from __future__ import annotations

from twobad.badugi.hands import highest_first
from twobad.badugi.rules import STRUCTURES, Rules
from twobad.cards import DECK, Card

CARDS = highest_first(DECK)[::-1]
WHOLE_DECK = (1 << 52) - 1
SEATS = 8
NOBODY = -1
LIMIT, POT_LIMIT, HALF_POT = range(3)  # in the order of STRUCTURES
BETTING, DRAWING, SHOWDOWN, OVER = range(4)
ACTIONS = ("fold", "check", "call", "bet", "raise", "pat", "discard", "show", "muck")
FOLD, CHECK, CALL, BET, RAISE, PAT, DISCARD, SHOW, MUCK = range(len(ACTIONS))
# The places of the cards that each draw throws, in the engine's order.
DRAWS = (0, 1, 2, 4, 8, 3, 5, 9, 6, 10, 12, 7, 11, 13, 14, 15)

STRUCTURE, PLAYERS, SMALL_BLIND, BIG_BLIND, MAX_RAISES, ALWAYS_SHOW, STARTING_STACKS = range(7)
PAYOUTS = STARTING_STACKS + SEATS
TABLE_SIZE = PAYOUTS + SEATS

(
    RANDOM,  # the generator that seeds each new deal
    TURN,
    PHASE,
    ROUND,
    POT,  # with this round's bets
    PRICE,  # the round's highest total
    LAST_FULL,  # `limit`: the total of the last full wager
    STEP,  # one bet in `limit`; otherwise a full raise
    WAGERS,
    AGGRESSOR,
    TO_CALL,
    LEAST,  # the range of a raise, or 0 where there is none
    MOST,
    FOLDED,  # these two have a bit for each seat
    MUCKED,
    LEFT,  # players still in
    ABLE,  # of those, the ones with chips
    STUB,
    DEAD,  # discards and folded hands since the last shuffle
    MOVES,  # how many have been made
    STACKS,
) = range(TABLE_SIZE, TABLE_SIZE + 21)
# An entry for each seat. ORDERS are generators: with one a seat, a seat's draws barely depend on the others'.
BETS, POSTED, ACTED_AT, HANDS, DISCARDS, ORDERS, PAYOFFS, HISTORY = range(
    STACKS + SEATS, STACKS + 9 * SEATS, SEATS
)
MAX_HISTORY = 160  # later moves are played, but not listed
THROWN = HISTORY + MAX_HISTORY  # for each seat, the cards of each of its three draws
# The order of the stub, where a game of the engine fixed it: how many cards are left, and then those cards,
# eight to an entry, with the top one last.
QUEUED = THROWN + 3 * SEATS
QUEUE = QUEUED + 1
GAME_SIZE = QUEUE + 6


def table_row(rules: Rules, always_show: bool) -> list[int]:
    stacks, payouts = ([*numbers, *[0] * SEATS][:SEATS] for numbers in (rules.stacks, rules.payouts))
    structure = STRUCTURES.index(rules.betting)
    return [structure, len(rules.stacks), *rules.blinds, rules.max_raises, always_show, *stacks, *payouts]


def cards_in(mask: int) -> list[Card]:
    """Highest first."""
    cards = []
    while mask:
        cards.append(CARDS[mask.bit_length() - 1])
        mask ^= 1 << mask.bit_length() - 1
    return cards


def pack_move(seat: int, round: int, action: int, amount: int) -> int:
    """An entry of the history."""
    return amount << 9 | action << 5 | round << 3 | seat


def unpack_move(entry: int) -> tuple[int, int, int, int]:
    return entry & 7, entry >> 3 & 3, entry >> 5 & 15, entry >> 9
