"""What a deal's outcome is worth: its chips or, with payouts, its prizes by the independent chip model.

Prizes are counted in chips, at the rate at which all the chips on the table buy the prizes still at stake.
"""

from __future__ import annotations

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.facts import Numbers
from twobad.bots.badugi.master3.work import CHIPS, PLACED, PRIZES, WORTH

_BUST = 1e-7  # of their starting stacks, so that players who bust together finish in that order


def has_prizes(facts: Numbers) -> bool:
    """With one prize, or two players, a stack's worth is in proportion to its chips."""
    return bool(facts[at.PAYOUTS + 1] > facts[at.PAYOUTS + facts[at.PLAYERS] - 1])


def _share_prizes(facts: Numbers, stacks: Numbers, placed: Numbers, out: Numbers) -> None:
    """Malmuth and Harville: each next place goes to one of the rest, with chances in proportion to stacks."""
    players, chips, prizes = facts[at.PLAYERS], 0, 0
    sure = facts[at.PAYOUTS + players - 1]
    for seat in range(players):
        out[seat] = 0
        chips += facts[at.STARTING + seat]
        prizes += facts[at.PAYOUTS + seat] - sure
    for finishers in range(1 << players):
        placed[finishers] = 0 if finishers else 1
    for finishers in range((1 << players) - 1):
        prize = facts[at.PAYOUTS + finishers.bit_count()] - sure
        if not prize:
            continue
        left = 0.0
        for seat in range(players):
            if not finishers >> seat & 1:
                left += stacks[seat]
        for seat in range(players):
            if not finishers >> seat & 1:
                chance = placed[finishers] * stacks[seat] / left
                placed[finishers | 1 << seat] += chance
                out[seat] += chance * prize / prizes * chips


def begin(facts: Numbers, work: Numbers) -> None:
    """Note what the starting stacks are worth, which `value_results` measures from."""
    if has_prizes(facts):
        for seat in range(facts[at.PLAYERS]):
            work[CHIPS][seat] = facts[at.STARTING + seat]
        _share_prizes(facts, work[CHIPS], work[PLACED], work[PRIZES])


def value_results(facts: Numbers, work: Numbers) -> None:
    """Turn each seat's net chips in WORTH into what they are worth."""
    if has_prizes(facts):
        worth = work[WORTH]
        for seat in range(facts[at.PLAYERS]):
            work[CHIPS][seat] = max(
                facts[at.STARTING + seat] + worth[seat], _BUST * facts[at.STARTING + seat]
            )
        _share_prizes(facts, work[CHIPS], work[PLACED], worth)
        for seat in range(facts[at.PLAYERS]):
            worth[seat] -= work[PRIZES][seat]


def suppose(facts: Numbers, first: int, second: int, calls: bool, work: Numbers) -> None:
    """Fill in WORTH as if the seat on turn called or folded, and these two then showed the best hands."""
    players, mover, worth, paid = facts[at.PLAYERS], facts[at.SEAT], work[WORTH], work[CHIPS]
    unclaimed = level = 0.0
    for seat in range(players):
        paid[seat] = at.paid(facts, seat) + (facts[at.TO_CALL] if calls and seat == mover else 0)
        worth[seat] = -paid[seat] - facts[at.ANTES + seat]
        unclaimed -= worth[seat]
    for place in range(-2, players):
        winner = first if place == -2 else second if place == -1 else place
        if at.is_in(facts, winner) and (calls or winner != mover) and paid[winner] > level:
            for seat in range(players):
                won = max(0.0, min(paid[seat], paid[winner]) - level)
                worth[winner] += won
                unclaimed -= won
            level = paid[winner]
    worth[first] += unclaimed
    value_results(facts, work)


def bubble_factors(facts: Numbers, rival: int, work: Numbers) -> tuple[float, float]:
    """For the seat on turn and its rival: what losing an all-in costs, over what winning it gains."""
    if not has_prizes(facts):
        return 1.0, 1.0
    mover, worth = facts[at.SEAT], work[WORTH]
    chips = min(facts[at.STARTING + mover], facts[at.STARTING + rival])
    _transfer(facts, mover, rival, chips, work)
    gain, rivals_loss = worth[mover], -worth[rival]
    _transfer(facts, rival, mover, chips, work)
    least = 0.01 * chips
    return max(-worth[mover], least) / max(gain, least), max(rivals_loss, least) / max(worth[rival], least)


def _transfer(facts: Numbers, winner: int, loser: int, chips: int, work: Numbers) -> None:
    for seat in range(facts[at.PLAYERS]):
        work[WORTH][seat] = chips if seat == winner else -chips if seat == loser else 0
    value_results(facts, work)
