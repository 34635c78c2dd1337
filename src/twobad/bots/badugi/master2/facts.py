"""A seat's view as a flat list of whole numbers, which plain Python and compiled code can both read."""

from __future__ import annotations

from collections.abc import Iterable

from twobad.badugi import View
from twobad.badugi.hands import highest_first
from twobad.cards import DECK, Card

CARDS = highest_first(DECK)[::-1]
_BIT = {card: 1 << place for place, card in enumerate(CARDS)}
STRUCTURES = ("limit", "pot", "half-pot")
ACTIONS = ("fold", "check", "call", "bet", "raise", "pat", "discard")
FOLD, CHECK, CALL, BET, RAISE, PAT, DISCARD = range(len(ACTIONS))

(
    STRUCTURE,
    PLAYERS,
    SEAT,
    ROUND,
    DRAWING,
    BIG_BLIND,
    POT,
    TO_CALL,
    LEAST,  # the range of a raise, or 0 where there is none
    MOST,
    HAND,
    DISCARDS,
    FOLDED,  # a bit for each seat
    STACKS,
) = range(14)
BETS, POSTED, SUMMARY = range(STACKS + 8, STACKS + 32, 8)  # an entry for each seat

# The history is summed up for each seat and round, at `summary(seat, round)`.
DRAWN, CHECKS, CALLS, RAISES, RAISED_BY, LAST_RAISE, WIDTH = range(7)
RUNNING_POT = SUMMARY + 8 * 4 * WIDTH
RUNNING_PRICE, RUNNING_ROUND, MOVES, RUNNING_BETS = range(RUNNING_POT + 1, RUNNING_POT + 5)
SIZE = RUNNING_BETS + 8
WHOLE_POT = 256


def summary(seat: int, round: int) -> int:
    return SUMMARY + (4 * seat + round) * WIDTH


def begin_history(facts: list[int]) -> None:
    facts[RUNNING_PRICE] = facts[BIG_BLIND]
    for seat in range(facts[PLAYERS]):
        facts[RUNNING_BETS + seat] = facts[POSTED + seat]
        facts[RUNNING_POT] += facts[POSTED + seat]


def add_move(facts: list[int], seat: int, round: int, action: int, amount: int) -> None:
    """Note a move. DRAWN is one more than the cards drawn, and RAISED_BY sums shares of WHOLE_POT."""
    facts[MOVES] += 1
    if round != facts[RUNNING_ROUND]:
        facts[RUNNING_ROUND], facts[RUNNING_PRICE] = round, 0
        for other in range(8):
            facts[RUNNING_BETS + other] = 0
    at = summary(seat, round)
    if action >= PAT:
        facts[at + DRAWN] = 1 + amount
    elif action == CHECK:
        facts[at + CHECKS] += 1
    elif action == CALL:
        facts[at + CALLS] += 1
        facts[RUNNING_BETS + seat] += amount
        facts[RUNNING_POT] += amount
    elif action != FOLD:
        price, before = facts[RUNNING_PRICE], facts[RUNNING_BETS + seat]
        facts[at + RAISES] += 1
        facts[at + RAISED_BY] += WHOLE_POT * (amount - price) // max(1, facts[RUNNING_POT] + price - before)
        facts[at + LAST_RAISE] = facts[MOVES]
        facts[RUNNING_POT] += amount - before
        facts[RUNNING_PRICE] = facts[RUNNING_BETS + seat] = amount


def mask(cards: Iterable[Card]) -> int:
    return sum([_BIT.get(card, 0) for card in cards])


def facts_of(view: View) -> list[int]:
    """The facts for the seat on turn, which is to bet or to draw."""
    assert view.seat is not None
    facts, players = [0] * SIZE, len(view.stacks)
    facts[:STACKS] = (
        *(STRUCTURES.index(view.betting), players, view.seat, view.round, int(view.phase == "drawing")),
        *(view.blinds[1], view.pot, view.to_call, *(view.raise_range or (0, 0))),
        *(mask(view.hand), mask(view.discards), sum([gone << seat for seat, gone in enumerate(view.folded)])),
    )
    for at, chips in ((STACKS, view.stacks), (BETS, view.bets), (POSTED, view.posted)):
        facts[at : at + players] = chips
    begin_history(facts)
    for seat, round, action, amount in view.history:
        add_move(facts, seat, round, ACTIONS.index(action), amount)
    return facts
