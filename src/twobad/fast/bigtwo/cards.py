"""Lists the sets in a hand.

Each function appends those with a power above `floor` to `masks` and `powers` from index `n`, and returns the
new length. A set is written first and counted only if it qualifies, which spares a mispredicted branch.
"""

from __future__ import annotations

from twobad.bigtwo.sets import BOMBS, FIVES, FLUSH, FULL_HOUSE, KIND_SHIFT, ONE_SUIT, PAIR, TRIPLE
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import Numbers
from twobad.fast.jit import inline

ANY_POWER = 1 << 40


@inline
def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


@inline
def rank_counts(hand: int) -> int:
    """The number of cards of each rank, four bits a rank."""
    hand -= hand >> 1 & ONE_SUIT * 5
    return (hand & ONE_SUIT * 3) + (hand >> 2 & ONE_SUIT * 3)


@inline
def ranks_with(counts: int, least: int) -> int:
    return counts + (8 - least) * ONE_SUIT >> 3 & ONE_SUIT


@inline
def add_pairs(table: Numbers, hand: int, floor: int, masks: Numbers, powers: Numbers, n: int) -> int:
    # For each gap between two suits, the lower cards of the pairs with that gap.
    lows = hand & hand >> 1 & ONE_SUIT * 7
    for gap in range(1, 4):
        while lows:
            low = lowest(lows)
            lows &= lows - 1
            masks[n], powers[n] = (1 | 1 << gap) << low, table[at.PAIR_POWERS + low + gap]
            n += powers[n] > floor
        lows = hand & hand >> gap + 1 & ONE_SUIT * (7 >> gap)
    return n


@inline
def add_triples(table: Numbers, hand: int, floor: int, masks: Numbers, powers: Numbers, n: int) -> int:
    ranks = ranks_with(rank_counts(hand), 3) if table[at.TRIPLES] else 0
    while ranks:
        shift = lowest(ranks)
        ranks &= ranks - 1
        for suit in range(4):
            masks[n], powers[n] = (15 ^ 1 << suit) << shift, table[at.TRIPLE_POWERS + (shift >> 2)]
            n += (powers[n] > floor) & (masks[n] & hand == masks[n])
    return n


@inline
def add_straights(
    table: Numbers, hand: int, floor: int, ceiling: int, masks: Numbers, powers: Numbers, n: int
) -> int:
    """Straight flushes too, which `ceiling` does not limit."""
    present = ranks_with(rank_counts(hand), 1)
    heights = 0
    for height in range(table[at.RUNS]):
        heights |= (present & table[at.SPANS + height] == table[at.SPANS + height]) << height
    while heights:
        height = lowest(heights)
        heights &= heights - 1
        span, deciding = table[at.SPANS + height], 4 * table[at.DECIDING_RANK + height]
        cards = hand & span * 15
        # An odometer over the five ranks: each shows one of its cards, and carries when it runs out.
        first = mask = cards & ~(cards - span)
        while True:
            suit = lowest(mask >> deciding)
            base = at.STRAIGHT_FLUSH_POWERS if mask == span << suit else at.STRAIGHT_POWERS
            masks[n], powers[n] = mask, table[base + 4 * height + suit]
            n += (powers[n] > floor) & ((powers[n] < ceiling) | (powers[n] >= BOMBS))
            later = cards & ~(mask | mask - span)
            if not later:
                break
            turned = later & -later
            below = (1 << (lowest(later) & ~3)) - 1
            mask = first & below | turned | mask & ~(below << 4 | 15)
    return n


@inline
def rank_bits(cards: int) -> int:
    """Squeeze a mask in the lowest suit into 13 bits."""
    cards = (cards | cards >> 3) & 0x0303030303030303
    cards = (cards | cards >> 6) & 0x000F000F000F000F
    cards = (cards | cards >> 12) & 0x000000FF000000FF
    return (cards | cards >> 24) & 0x1FFF


@inline
def add_flushes(table: Numbers, hand: int, floor: int, masks: Numbers, powers: Numbers, n: int) -> int:
    for suit in range(4):
        cards = hand >> suit & ONE_SUIT
        if cards.bit_count() < 5:
            continue
        mask = rest = cards
        for _ in range(5):
            rest &= rest - 1
        mask ^= rest
        while True:
            power = table[at.FLUSH_POWERS + rank_bits(mask)]
            masks[n], powers[n] = mask << suit, power + table[at.FLUSH_SUITS + suit]
            n += (power >= 0) & (powers[n] > floor)
            # The next larger subset of five: carry the lowest run of cards up, and refill from the bottom.
            mask = (mask | ~cards) + (mask & -mask) & cards
            if not mask:
                break
            spare = cards
            for _ in range(5 - mask.bit_count()):
                mask |= spare & -spare
                spare &= spare - 1
    return n


@inline
def add_full_houses(table: Numbers, hand: int, floor: int, masks: Numbers, powers: Numbers, n: int) -> int:
    ranks = ranks_with(rank_counts(hand), 3)
    while ranks:
        shift = lowest(ranks)
        ranks &= ranks - 1
        power = table[at.FULL_HOUSE_POWERS + (shift >> 2)]
        for suit in range(4):
            three = (15 ^ 1 << suit) << shift
            if power > floor and three & hand == three:
                start, n = n, add_pairs(table, hand & ~(15 << shift), -1, masks, powers, n)
                for index in range(start, n):
                    masks[index], powers[index] = masks[index] | three, power
    return n


@inline
def add_fours(table: Numbers, hand: int, floor: int, masks: Numbers, powers: Numbers, n: int) -> int:
    ranks = ranks_with(rank_counts(hand), 4)
    while ranks:
        shift = lowest(ranks)
        ranks &= ranks - 1
        fifths = 1 << shift if table[at.BARE_FOURS] else hand & ~(15 << shift)  # bare: one of its own
        while fifths:
            masks[n], powers[n] = 15 << shift | fifths & -fifths, table[at.FOUR_POWERS + (shift >> 2)]
            n += powers[n] > floor
            fifths &= fifths - 1
    return n


@inline
def list_sets(table: Numbers, hand: int, pile: int, masks: Numbers, powers: Numbers) -> int:
    """List the hand's sets of several cards that beat the power `pile`: all of them if it is -1."""
    kind, n = pile >> KIND_SHIFT, 0
    if kind < 0 or kind == PAIR:
        n = add_pairs(table, hand, pile, masks, powers, n)
    if kind < 0 or kind == TRIPLE:
        n = add_triples(table, hand, pile, masks, powers, n)
    floor, ceiling = pile, ANY_POWER
    if 0 <= pile < FIVES:
        if not table[at.BOMBS_ANY_SIZE]:
            return n
        floor = ceiling = BOMBS - 1
    elif kind >= 0 and table[at.FOLLOW_KIND]:
        ceiling = kind + 1 << KIND_SHIFT
    if hand.bit_count() < 5 - table[at.BARE_FOURS]:
        return n
    n = add_straights(table, hand, floor, ceiling, masks, powers, n)
    if table[at.FLUSHES] and floor >> KIND_SHIFT <= FLUSH < ceiling >> KIND_SHIFT:
        n = add_flushes(table, hand, floor, masks, powers, n)
    if ranks_with(rank_counts(hand), 3):
        if ceiling >> KIND_SHIFT > FULL_HOUSE:
            n = add_full_houses(table, hand, floor, masks, powers, n)
        n = add_fours(table, hand, floor, masks, powers, n)
    return n
