"""A table's rules and a game's state, each as one row of numbers. Every power comes from the engine."""

from __future__ import annotations

from array import array
from functools import lru_cache
from itertools import combinations

from twobad.bigtwo import Rules
from twobad.bigtwo.rules import CHOICES
from twobad.bots.bigtwo.features.columns import RULES_SIZE
from twobad.bots.bigtwo.features.describing import MEMORY_SIZE, describe_rules
from twobad.bots.bigtwo.master2.beliefs import TRACE_SIZE
from twobad.bots.bigtwo.master2.stakes import HOUSE_SIZE, describe_house

# A game. TURN is -1 when it is over, and PILE_POWER -1 on a lead. PASSED and GREEDY have a bit a seat.
HANDS = 0
TURN, PILE, PILE_POWER, PILE_SEAT, PASSED, GONE, OPENING, WINNER = range(4, 12)
RANDOM, TABLE, GREEDY, OPTIONS = range(12, 16)
OUT = 16  # a bit for each seat that has gone out
BREAKER = 17  # the seat that broke the duty with the last move, or -1
PLACES = 18  # for each seat, how many went out before it
PAYOFFS = PLACES + 4
MEMORY = PAYOFFS + 4  # this and the next: the history, summarised for Master's features
TRACES = MEMORY + 4 * MEMORY_SIZE
GAME_SIZE = TRACES + 4 * TRACE_SIZE

# A table's settings.
PLAYERS, TRIPLES, FLUSHES, SUIT_FIRST, FOLLOW_KIND, BOMBS_ANY_SIZE, LOCK_OUT, OPEN_WITH_LOWEST = range(8)
TOP_TWO, DUTIES, PAIRWISE, DRAGON, SEVENTEEN, RUNS = range(8, 14)
PER_TWO, PER_BOMB, BIG_FINISH, CAP, PAY_FOR_ALL, FOR_PLACES, BARE_FOURS = range(14, 21)
# Then its lists, each from this index on.
PENALTIES = 21  # by cards left
SPANS = PENALTIES + 53  # this and the next three: by the straight's height
DECIDING_RANK = SPANS + 12
STRAIGHT_POWERS = DECIDING_RANK + 12  # four a height, by the deciding card's suit
STRAIGHT_FLUSH_POWERS = STRAIGHT_POWERS + 48
PAIR_POWERS = STRAIGHT_FLUSH_POWERS + 48  # by the higher card
TRIPLE_POWERS = PAIR_POWERS + 52  # this and the next two: by rank
FULL_HOUSE_POWERS = TRIPLE_POWERS + 13
FOUR_POWERS = FULL_HOUSE_POWERS + 13
DESCRIPTION = FOUR_POWERS + 13  # for the network
HOUSE_RULES = DESCRIPTION + RULES_SIZE + 53
FLUSH_SUITS = HOUSE_RULES + HOUSE_SIZE  # what a suit adds to a flush's power
FLUSH_POWERS = FLUSH_SUITS + 4  # in the lowest suit, by 13 bits of ranks; -1 where they are no plain flush
TABLE_SIZE = FLUSH_POWERS + (1 << 13)

NO_DUTIES, NEXT_DUTIES = CHOICES["duties"].index("none"), CHOICES["duties"].index("next")
MOST_SETS = 2048  # 13 cards of a suit and five more hold fewer
MOST_CARDS = 18  # a larger hand would overrun the list of sets
MOST_MOVES = 4 * 52  # in a deal
MOST_DEALS = 1024  # in one call of the module
CACHE_SIZE = 1 << 15  # hands whose likelihood is remembered
JUDGING_WORK = 5  # a position takes the network about as long as so many of its moves
WIDEST = 384  # the most outputs of a layer, and some to spare


@lru_cache(maxsize=64)
def table_row(rules: Rules, players: int) -> array[int]:
    ranking = rules.ranking

    def power(*held: int) -> int:
        found = ranking.power(sorted(held))
        return -1 if found is None else found

    row = [0] * TABLE_SIZE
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
        PER_TWO: rules.double_per_two,
        PER_BOMB: rules.double_per_bomb,
        BIG_FINISH: rules.double_on_big_finish,
        CAP: rules.penalty_cap or 1 << 40,
        PAY_FOR_ALL: rules.pay_for_all,
        FOR_PLACES: rules.play_for_places,
        BARE_FOURS: rules.bare_fours,
    }.items():
        row[index] = value
    row[PENALTIES:SPANS] = [rules.penalty(cards) for cards in range(53)]
    row[DESCRIPTION:HOUSE_RULES], row[HOUSE_RULES:FLUSH_SUITS] = describe_rules(rules), describe_house(rules)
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
        row[FULL_HOUSE_POWERS + rank] = power(low, low + 1, low + 2, other, other + 1)
        row[FOUR_POWERS + rank] = max(power(*range(low, low + 4)), power(*range(low, low + 4), other))
    for ranks in combinations(range(13), 5):
        is_run = sum(1 << 4 * rank for rank in ranks) in ranking.spans
        row[FLUSH_POWERS + sum(1 << rank for rank in ranks)] = (
            -1 if is_run else power(*[4 * r for r in ranks])
        )
    flushes = [power(*[8 * step + suit for step in range(5)]) for suit in range(4)]
    row[FLUSH_SUITS:FLUSH_POWERS] = [flush - flushes[0] for flush in flushes]
    return array("q", row)
