"""How each hand's planned sets stand against the others' real cards: for a critic, never for a player."""

from __future__ import annotations

from twobad.bigtwo.sets import FIVES, FOUR, FULL_HOUSE, KIND_SHIFT, STRAIGHT
from twobad.bots.bigtwo.columns import Columns
from twobad.bots.bigtwo.master1.features import ONE, size_class
from twobad.bots.bigtwo.splits import Shape, pack_at, plan
from twobad.fast.bigtwo.compiler import inner
from twobad.fast.bigtwo.observing import Array
from twobad.fast.bigtwo.sets import lowest

# A plan has a mask of heights for each size of set, and then the same for all that the hand can make.
TRIPLES, FIVE_CARDS, BEST, PLAN_SIZE = 2, 3, 4, 8

STANDING = Columns()
HEIGHTS = STANDING.add("heights", "16 for each single, then pair, by the live cards above it", 16)
OVER_BEST = STANDING.add("over_best", "12 for each single, pair and other set that a rival cannot beat", 9)
OVER_PLAN = STANDING.add("over_plan", "the same, unless the rival breaks up a set", 9)
SURE = STANDING.add("sure", "16 for each that no rival can beat; 8 for each other set", 4)
LIKELY = STANDING.add("likely", "the same, unless a rival breaks up a set", 4)
NEARLY_OUT = STANDING.add("nearly_out", "at most one set is not sure, or not likely; at most two", 4)
ANSWERS = STANDING.add("answers", "8 for each set that beats the pile; there is one; one is sure", 3)
STANDING_SIZE = STANDING.size


@inner
def height_of(mask: int, power: int) -> int:
    """A set's place among those of its size: its top card, or for five cards its kind and then roughly."""
    if power < FIVES:
        return mask.bit_length() - 1
    kind, ranks = (power >> KIND_SHIFT) - STRAIGHT, mask.bit_length() - 1 >> 2
    if FULL_HOUSE <= kind + STRAIGHT <= FOUR:  # the middle card belongs to the triple or the four
        middle = mask & mask - 1
        ranks = lowest(middle & middle - 1) >> 2
    return min(13 * kind + ranks, 60)


@inner
def write_plan(out: Array, shape: Shape, hand: int, masks: Array, powers: Array) -> None:
    """`masks` and `powers` list the hand's sets of several cards."""
    in_fives = pack_at(shape, plan(shape, hand)[1])[0]
    rest, best, best_mask = hand ^ in_fives, -1, 0
    out[BEST] = 1 << hand.bit_length() - 1
    for index in range(len(masks)):
        mask, power = masks[index], powers[index]
        out[BEST + size_class(power)] |= 1 << height_of(mask, power)
        if power >= FIVES and power > best and mask & in_fives == mask:
            fits = mask == in_fives
            for other in range(0 if fits else len(masks)):
                fits |= masks[other] == in_fives ^ mask
            if fits:
                best, best_mask = power, mask
    for index in range(len(masks) if in_fives else 0):
        if masks[index] == best_mask or masks[index] == in_fives ^ best_mask:
            height = height_of(masks[index], powers[index])
            out[FIVE_CARDS] |= 1 << height + (out[FIVE_CARDS] >> height & 1)
    while rest:
        low = lowest(rest) & ~3
        part = shape.parts[4 * low + (rest >> low & 15)]
        rest ^= part << low
        out[part.bit_count() - 1] |= 1 << low + part.bit_length() - 1


@inner
def describe_standing(out: Array, plans: Array, place: int, live: int, pile_size: int, pile: int) -> None:
    """Set the plan in one of the four places against the others, and against a pile of this height."""
    for size in range(4):
        heights, column = plans[place, size], min(size, 2)
        while heights:
            height = lowest(heights)
            heights &= heights - 1
            if size < TRIPLES:
                step = int(111 * ((live >> height + 1).bit_count() / live.bit_count()) ** 0.5)
                out[HEIGHTS + 8 * size + (step >> 4)] += 16 - (step & 15)
                out[HEIGHTS + 8 * size + (step >> 4) + 1] += step & 15
            sure = likely = True
            for turn in range(3):
                rival = place + 1 + turn & 3
                over_best, over_plan = (
                    plans[rival, BEST + size] >> height < 2,
                    plans[rival, size] >> height < 2,
                )
                out[OVER_BEST + 3 * turn + column] += 12 * over_best
                out[OVER_PLAN + 3 * turn + column] += 12 * over_plan
                sure, likely = sure and over_best, likely and over_plan
            out[SURE + (column if sure else 3)] += 16 if sure else 8
            out[LIKELY + (column if likely else 3)] += 16 if likely else 8
            if size == pile_size and height > pile:
                out[ANSWERS] += 8
                out[ANSWERS + 1], out[ANSWERS + 2] = ONE, ONE * sure
    for most in range(2):
        out[NEARLY_OUT + 2 * most] = ONE * (out[SURE + 3] <= 8 + 8 * most)
        out[NEARLY_OUT + 2 * most + 1] = ONE * (out[LIKELY + 3] <= 8 + 8 * most)
