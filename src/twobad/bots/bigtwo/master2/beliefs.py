"""The opponent model's inputs, and the chances of being beaten that follow from its outputs.

Like `features` and `stakes`, this module keeps to the Python that Numba compiles.
"""

from __future__ import annotations

from collections.abc import Sequence

from twobad.bigtwo.sets import FIVES, ONE_SUIT
from twobad.bots.bigtwo.features import columns as common_col
from twobad.bots.bigtwo.features.describing import ONE, Position, Row, describe_opponent, opponent, size_class
from twobad.bots.bigtwo.master2 import columns as col
from twobad.bots.bigtwo.master2.columns import BAND_ENDS, BANDS, EVIDENCE_SIZE, PAIR_BANDS, PAIR_ENDS
from twobad.bots.bigtwo.splits import DECK

SURE = 64

# What is traced of each seat: five masks of cards in the order of their columns, and then counts.
JUMPED, DECLINED, LAST_SKIPPED, RANKS_PLAYED, PAIRS_SKIPPED, LAST_MOVE = range(6)
PASSES, SINCE_PASS = 6, 10  # each for the four sizes of set
TRACE_SIZE = 14
FIVE_RISKS = (6, 24, 44, 64)  # the risk of a five that just the kinds of each HAS_FIVE column beat


def trace(traces: Row, seat: int, mask: int, power: int, pile_power: int) -> None:
    """Note a seat's move on this pile. A pass has no cards, and a lead has a pile of -1."""
    at = seat * TRACE_SIZE
    traces[at + LAST_MOVE] = 1 if pile_power < 0 else 2 if mask else 3
    size = size_class(power if mask else pile_power)
    above = DECK & -1 << (pile_power & 63) + 1 if pile_power >= 0 else DECK
    skipped = above & (mask & -mask) - 1  # all of them, on a pass
    if size == 0:
        traces[at + (JUMPED if mask else DECLINED)] |= skipped
        traces[at + LAST_SKIPPED] = skipped
    elif size == 1:
        traces[at + PAIRS_SKIPPED] |= skipped
    if not mask:
        traces[at + PASSES + size] += 1
        traces[at + SINCE_PASS + size] = 0
        return
    for index in range(4):
        traces[at + SINCE_PASS + index] += mask.bit_count()
    if power < FIVES:
        traces[at + RANKS_PLAYED] |= 15 << (mask.bit_length() - 1 & ~3)


def paired_ranks(cards: int) -> int:
    """The ranks with two or more of these cards, as a mask in the lowest suit."""
    a, b, c, d = cards & ONE_SUIT, cards >> 1 & ONE_SUIT, cards >> 2 & ONE_SUIT, cards >> 3 & ONE_SUIT
    return a & b | c & d | (a | b) & (c | d)


def without_top(cards: int, count: int) -> int:
    for _ in range(min(count, cards.bit_count())):
        cards ^= 1 << cards.bit_length() - 1
    return cards


def describe_evidence(out: Row, position: Position, traces: Sequence[int], house: Sequence[int]) -> None:
    """Fill the zeros of `out` with a row of EVIDENCE for each of the three places round the table."""
    unseen, counts = position.unseen, position.counts
    paired, in_hands = paired_ranks(unseen) * 15, 0
    for seat in range(len(counts)):
        in_hands += counts[seat] if seat != position.seat else 0
    for slot in range(3):
        seat, at = opponent(position.seat, counts, slot), slot * EVIDENCE_SIZE
        if seat < 0:
            continue
        describe_opponent(out, at, position, seat)
        row, by_others, nearest = seat * TRACE_SIZE, 0, 13
        for other in range(len(counts)):
            if other != seat and counts[other]:
                nearest = min(nearest, counts[other])
                if other != position.seat:
                    by_others |= traces[other * TRACE_SIZE + JUMPED] | traces[other * TRACE_SIZE + DECLINED]
        rest, taken = unseen, 0
        for index in range(BANDS):
            below = without_top(rest, BAND_ENDS[index] - taken)
            band, rest, taken = rest ^ below, below, BAND_ENDS[index]
            if band:
                each = 8 * ONE // band.bit_count()
                for kind in range(5):
                    share = (band & traces[row + JUMPED + kind]).bit_count() * each >> 3
                    out[at + col.JUMPED + kind * BANDS + index] = share
                out[at + col.OTHERS_SKIPPED + index] = (band & by_others).bit_count() * each >> 3
                out[at + col.PAIRED + index] = (band & paired).bit_count() * each >> 3
                out[at + col.HEIGHT + index] = band.bit_length()
        for size in range(4):
            if traces[row + PASSES + size]:
                out[at + col.PASSES + size] = 8 * min(traces[row + PASSES + size], 8)
                out[at + col.HELD_AT_PASS + size] = 4 * traces[row + SINCE_PASS + size]
        if traces[row + LAST_MOVE]:
            out[at + col.LAST_MOVE + traces[row + LAST_MOVE] - 1] = ONE
        total = max(unseen.bit_count(), 1)
        out[at + col.SHARE], out[at + col.IN_HANDS] = 4 * ONE * counts[seat] // total, ONE * in_hands // total
        out[at + col.UNSEEN], out[at + col.NEAREST] = total, 4 * nearest
        out[at + col.TABLE] = position.table[common_col.DUTIES]
        out[at + col.TABLE + 1] = position.table[common_col.SETS_ALLOWED]
        out[at + col.TABLE + 2] = position.table[common_col.SETS_ALLOWED + 1]
        out[at + col.TABLE + 3], out[at + col.TABLE + 4] = house[col.PER_TWO], house[col.FOR_PLACES]


def interpolate(beliefs: Sequence[int], at: int, index: int, low: int, high: int, point: int) -> int:
    """Linear interpolation between the column `index`, which ends at `high`, and the one before."""
    before = beliefs[at + index - 1] if index else 0
    return before + (beliefs[at + index] - before) * (point - low) // (high - low)


def chance_beaten(beliefs: Sequence[int], at: int, unseen: int, size: int, top: int, risk: int) -> int:
    """That the opponent whose belief starts at `at` can beat a set of this size, top card and risk."""
    if not risk:
        return 0
    if size == 3:
        return beliefs[at + col.HAS_TRIPLE] * min(risk + 8, SURE) >> 6
    index = low = 0
    if size == 1:
        above = (unseen >> top + 1).bit_count()
        while BAND_ENDS[index] < above:
            index, low = index + 1, BAND_ENDS[index]
        return interpolate(beliefs, at + col.HAS_SINGLE, index, low, BAND_ENDS[index], above)
    if size == 2:
        above = max((paired_ranks(unseen) >> top + 1).bit_count(), 1)
        while index < PAIR_BANDS - 1 and PAIR_ENDS[index] < above:
            index, low = index + 1, PAIR_ENDS[index]
        return interpolate(beliefs, at + col.HAS_PAIR, index, low, PAIR_ENDS[index], above)
    while index < 3 and FIVE_RISKS[index] < risk:
        index, low = index + 1, FIVE_RISKS[index]
    return interpolate(beliefs, at + col.HAS_FIVE, index, low, FIVE_RISKS[index], risk)
