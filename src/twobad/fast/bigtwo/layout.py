"""A table's rules and a game's state, each as one row of numbers. Every power comes from the engine."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from twobad.bigtwo import Rules
from twobad.bigtwo.rules import CHOICES
from twobad.bots.bigtwo.master1.columns import RULES_SIZE
from twobad.bots.bigtwo.master1.features import MEMORY_SIZE, describe_rules

Numbers = NDArray[np.int64]

# A game. TURN is -1 when it is over, and PILE_POWER -1 on a lead. PASSED and GREEDY have a bit a seat.
HANDS = 0
TURN, PILE, PILE_POWER, PILE_SEAT, PASSED, GONE, OPENING, WINNER, RANDOM, TABLE, GREEDY, OPTIONS = range(
    4, 16
)
MEMORY = 16
GAME_SIZE = MEMORY + 4 * MEMORY_SIZE

# A table's settings.
PLAYERS, TRIPLES, FLUSHES, SUIT_FIRST, FOLLOW_KIND, BOMBS_ANY_SIZE, LOCK_OUT, OPEN_WITH_LOWEST = range(8)
TOP_TWO, DUTIES, PAIRWISE, DRAGON, SEVENTEEN, RUNS = range(8, 14)
# Then its lists, each from this index on.
PENALTIES = 16  # by cards left
SPANS = PENALTIES + 53  # this and the next three: by the straight's height
DECIDING_RANK = SPANS + 12
STRAIGHT_POWERS = DECIDING_RANK + 12  # four a height, by the deciding card's suit
STRAIGHT_FLUSH_POWERS = STRAIGHT_POWERS + 48
PAIR_POWERS = STRAIGHT_FLUSH_POWERS + 48  # by the higher card
TRIPLE_POWERS = PAIR_POWERS + 52  # this and the next two: by rank
HOUSE_POWERS = TRIPLE_POWERS + 13
FOUR_POWERS = HOUSE_POWERS + 13
DESCRIPTION = FOUR_POWERS + 13  # for the network
FLUSH_SUITS = DESCRIPTION + RULES_SIZE + 53  # what a suit adds to a flush's power
FLUSH_POWERS = FLUSH_SUITS + 4  # in the lowest suit, by 13 bits of ranks; -1 where they are no plain flush
TABLE_SIZE = FLUSH_POWERS + (1 << 13)

NO_DUTIES, NEXT_DUTIES = CHOICES["duties"].index("none"), CHOICES["duties"].index("next")
MOST_SETS = 2048  # 13 cards of a suit and five more hold fewer


@lru_cache(maxsize=64)
def table_row(rules: Rules, players: int) -> Numbers:
    ranking = rules.ranking

    def power(*held: int) -> int:
        found = ranking.power(sorted(held))
        return -1 if found is None else found

    row = np.zeros(TABLE_SIZE, np.int64)
    for index, value in {
        PLAYERS: players,
        TRIPLES: rules.triples,
        FLUSHES: rules.flushes != "none",
        SUIT_FIRST: rules.flushes == "suit",
        FOLLOW_KIND: rules.follow_kind,
        BOMBS_ANY_SIZE: rules.bombs,
        LOCK_OUT: rules.lock_out,
        OPEN_WITH_LOWEST: rules.open_with_lowest,
        TOP_TWO: rules.top_two_ends_trick,
        DUTIES: CHOICES["duties"].index(rules.duties),
        PAIRWISE: rules.scoring == "pairwise",
        DRAGON: rules.dragon,
        SEVENTEEN: rules.seventeen,
        RUNS: len(ranking.runs),
    }.items():
        row[index] = value
    row[PENALTIES:SPANS] = [rules.penalty(cards) for cards in range(53)]
    row[DESCRIPTION:FLUSH_SUITS] = describe_rules(rules)
    for height, run in enumerate(ranking.runs):
        row[SPANS + height], row[DECIDING_RANK + height] = ranking.spans[height], run[-1]
        for suit in range(4):
            suited = [4 * rank + suit for rank in run]
            row[STRAIGHT_POWERS + 4 * height + suit] = power(suited[0] ^ 1, *suited[1:])
            row[STRAIGHT_FLUSH_POWERS + 4 * height + suit] = power(*suited)
    for rank in range(13):
        low, other = 4 * rank, 4 * ((rank + 1) % 13)
        row[PAIR_POWERS + low + 1 : PAIR_POWERS + low + 4] = [power(low, low + suit) for suit in (1, 2, 3)]
        row[TRIPLE_POWERS + rank] = power(low, low + 1, low + 2)
        row[HOUSE_POWERS + rank] = power(low, low + 1, low + 2, other, other + 1)
        row[FOUR_POWERS + rank] = power(low, low + 1, low + 2, low + 3, other)
    for ranks in combinations(range(13), 5):
        is_run = sum(1 << 4 * rank for rank in ranks) in ranking.spans
        row[FLUSH_POWERS + sum(1 << rank for rank in ranks)] = (
            -1 if is_run else power(*[4 * r for r in ranks])
        )
    flushes = [power(*[8 * step + suit for step in range(5)]) for suit in range(4)]
    row[FLUSH_SUITS:FLUSH_POWERS] = [flush - flushes[0] for flush in flushes]
    return row
