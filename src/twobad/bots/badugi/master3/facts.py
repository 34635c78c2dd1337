"""What the whole table knows at a turn, as a flat list of whole numbers, and the moves on offer there.

Like the other functions of this package that take `facts`, these are also compiled as they stand.
"""

from __future__ import annotations

from typing import Any

Numbers = Any  # a list, or in a kernel an array; `ranges` and `work` have one of them in each row

SEATS = 8
(
    STRUCTURE,
    PLAYERS,
    BIG_BLIND,
    SEAT,
    ROUND,
    DRAWING,
    POT,
    TO_CALL,
    LEAST,  # the range of a raise, or 0 where there is none
    MOST,
    FOLDED,  # a bit for each seat
    STARTING,
) = range(12)
ANTES, PAYOUTS, STACKS, BETS, TURN_SIZE = range(STARTING + SEATS, STARTING + 6 * SEATS, SEATS)
OFFER = TURN_SIZE  # the total of the smaller raise
LIMPING = OFFER + 1  # whether the first player in may just call
MOVES, LINES = LIMPING + 1, LIMPING + 2
# A seat's moves in a round are summed up at `line(seat, round)`. DRAWN is one more than the cards drawn.
DRAWN, CHECKS, CALLS, RAISES, RAISED_BY, LAST_RAISE, LINE_SIZE = range(7)
SIZE = LINES + SEATS * 4 * LINE_SIZE
WHOLE_POT = 256  # the unit of RAISED_BY
MOST_MOVES = 160  # Master reads no further into a deal's history

# A slot is one of these at a turn to bet, and at a draw the number of cards thrown.
FOLD, CALL, SMALL, LARGE, SLOTS = range(5)


def line(seat: int, round: int) -> int:
    return LINES + (4 * seat + round) * LINE_SIZE


def is_in(facts: Numbers, seat: int) -> bool:
    return not facts[FOLDED] >> seat & 1


def players_in(facts: Numbers) -> int:
    return int(facts[PLAYERS] - facts[FOLDED].bit_count())


def paid(facts: Numbers, seat: int) -> int:
    return int(facts[STARTING + seat] - facts[ANTES + seat] - facts[STACKS + seat])


def has_bet(facts: Numbers, seat: int, round: int) -> bool:
    at = line(seat, round)
    return bool(facts[at + CHECKS] + facts[at + CALLS] + facts[at + RAISES])


def draws_made(facts: Numbers, seat: int) -> int:
    return int(facts[ROUND] - (facts[DRAWING] and seat >= facts[SEAT]))


def call_total(facts: Numbers) -> int:
    return int(facts[BETS + facts[SEAT]] + facts[TO_CALL])


def is_opening(facts: Numbers) -> bool:
    """Whether a call would be an open limp from outside the blinds."""
    opening = not facts[ROUND] and facts[MOST] > 0 and not facts[BETS + facts[SEAT]]
    for seat in range(facts[PLAYERS]):
        opening = opening and not has_bet(facts, seat, 0)
    return opening


def offer_usual(facts: Numbers) -> None:
    """Master raises the most that it may, or half of that, and does not open-limp."""
    price = call_total(facts)
    facts[OFFER], facts[LIMPING] = max(facts[LEAST], price + (facts[MOST] - price) // 2), 0
    if facts[OFFER] >= facts[MOST]:
        facts[OFFER] = 0


def offer_move(facts: Numbers, slot: int, total: int) -> int:
    """Put any move among those on offer, so that the network can say who makes it. Gives its slot."""
    offer_usual(facts)
    if facts[DRAWING]:
        return min(slot, SLOTS - 1)
    if slot == CALL:
        facts[LIMPING] = int(is_opening(facts))
    elif slot > CALL and total < facts[MOST]:
        facts[OFFER] = total
        return SMALL
    return LARGE if slot > CALL else slot


def offered(facts: Numbers) -> int:
    """A bit for each slot."""
    if facts[DRAWING]:
        return (1 << SLOTS) - 1
    calls = facts[LIMPING] > 0 or not is_opening(facts)
    raises = int(facts[OFFER] > 0) << SMALL | int(facts[MOST] > 0) << LARGE
    return int(facts[TO_CALL] > 0) << FOLD | int(calls) << CALL | raises


def raise_total(facts: Numbers, slot: int) -> int:
    return int(facts[OFFER if slot == SMALL else MOST])


def note(facts: Numbers, slot: int) -> None:
    """Add the move of the seat on turn to its line."""
    facts[MOVES] += 1
    at = line(facts[SEAT], facts[ROUND])
    if facts[DRAWING]:
        facts[at + DRAWN] = 1 + slot
    elif slot == CALL:
        facts[at + (CALLS if facts[TO_CALL] else CHECKS)] += 1
    elif slot != FOLD:
        more = raise_total(facts, slot) - call_total(facts)
        facts[at + RAISES] += 1
        facts[at + RAISED_BY] += WHOLE_POT * more // max(1, facts[POT] + facts[TO_CALL])
        facts[at + LAST_RAISE] = facts[MOVES]


def _threat(facts: Numbers, seat: int) -> int:
    """Orders rivals: those with chips, this round's last raiser, who drew fewest, and who raised last."""
    raised = 0
    for round in range(facts[ROUND] + 1):
        raised = max(raised, facts[line(seat, round) + LAST_RAISE])
    drawn = facts[line(seat, draws_made(facts, seat)) + DRAWN] or 2
    latest = facts[line(seat, facts[ROUND]) + LAST_RAISE]
    return int(((int(facts[STACKS + seat] > 0) * 1024 + latest) * 8 + 6 - drawn) * 1024 + raised)


def main_rival(facts: Numbers) -> int:
    """Of the others who have paid the most, the greatest threat."""
    rival, most, worst = -1, -1, 0
    for seat in range(facts[PLAYERS]):
        if seat != facts[SEAT] and is_in(facts, seat):
            chips, threat = paid(facts, seat), _threat(facts, seat)
            if chips > most or (chips == most and threat >= worst):
                rival, most, worst = seat, chips, threat
    return rival
