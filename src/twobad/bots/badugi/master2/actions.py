"""The moves that Master chooses among. The trainer compiles these functions as they stand."""

from __future__ import annotations

from typing import Any

from twobad.bots.badugi.master2 import facts as at
from twobad.bots.badugi.master2 import features as column
from twobad.bots.badugi.master2.hand import best_sets

# Four sizes of raise run from SMALLEST to LARGEST, and PAT + n draws n cards.
FOLD, CALL, SMALLEST, LARGEST, PAT, ACTIONS = 0, 1, 2, 5, 6, 11
_TENTHS = (0, 3, 6, 10)  # of the largest raise allowed


def legal_actions(facts: list[int]) -> int:
    """A bit for each action. It never folds for nothing, and keeps no useless card unless it stands pat."""
    if facts[at.DRAWING]:
        _, two, three, _ = best_sets(facts[at.HAND])
        return (0b11001 | (2 if three else 0) | (4 if two else 0)) << PAT
    legal = 1 << CALL | (1 << FOLD if facts[at.TO_CALL] else 0)
    larger = facts[at.MOST] + 1
    for action in range(LARGEST, SMALLEST - 1, -1):
        total = raise_total(facts, action)
        if facts[at.MOST] and total < larger:
            legal |= 1 << action
        larger = total
    return legal


def shunned(features: Any) -> Any:
    """A bit for each legal action that it never takes. `features` may have an array for each column.

    With no chips left to bet, standing pat on nothing fools nobody. In the pot games a war of raises is too
    rare to be learned well, and too dear to get wrong. So it wagers twice in a round only with an eight-high
    badugi or better, and with a badugi or a draw to come it does not give up such a pot for a small price.
    """
    made, sized, one = features[column.FOUR] > 0, features[column.STRUCTURE] == 0, column.ONE
    snow = (features[column.FOUR] + features[column.DEPTH] == 0) * (1 << PAT)
    war = (features[column.OWN_RAISES] > 0) & (features[column.FOUR + 5] == 0)
    reraised = (features[column.WAGERS + 2] > 0) & (features[column.OWN_RAISES] > 0)
    cheap = (features[column.PRICE + 1] < one) | reraised & (features[column.PRICE + 3] < one)
    alive = (made | (features[column.STAGE + 6] == 0)) & (features[column.RIVALS] == 0)
    return snow | sized * (war * ((1 << PAT) - (1 << SMALLEST)) | (cheap & alive) * (1 << FOLD))


def call_total(facts: list[int]) -> int:
    return facts[at.BETS + facts[at.SEAT]] + facts[at.TO_CALL]


def raise_total(facts: list[int], action: int) -> int:
    price = call_total(facts)
    return max(facts[at.LEAST], price + (facts[at.MOST] - price) * _TENTHS[action - SMALLEST] // 10)


def thrown(hand: int, action: int) -> int:
    """The cards that a draw throws, to keep the best of the rest."""
    one, two, three, _ = best_sets(hand)
    return hand ^ (hand, three, two, one, 0)[action - PAT]
