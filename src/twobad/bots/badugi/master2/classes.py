"""The classes of hand that the heads-up networks tell apart, numbered from the best down."""

from __future__ import annotations

from functools import cache
from itertools import combinations

from twobad.bots.badugi.master2.hand import best_sets, ranks

# For hands of one to four playing cards: the highest rank up to which every card counts, and how many of the
# top cards count above it.
_EXACT = {1: (2, 0), 2: (6, 1), 3: (7, 2), 4: (6, 2)}
CLASSES = 212


@cache
def classes() -> dict[int, int]:
    """The class of each set of playing cards, by its `ranks`."""
    numbers, found = dict[tuple[int, ...], int](), {}
    for size in (4, 3, 2, 1):
        highest, told = _EXACT[size]
        for held in sorted(combinations(range(12, -1, -1), size)):
            key = (size, *(held if held[0] <= highest else held[:told]))
            found[sum([1 << 4 * rank for rank in held])] = numbers.setdefault(key, len(numbers))
    return found


def class_of(hand: int) -> int:
    return classes()[playing_ranks(hand)]


def playing_ranks(hand: int) -> int:
    one, two, three, four = best_sets(hand)
    return ranks(four or three or two or one)
