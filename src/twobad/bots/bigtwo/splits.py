"""Plans a hand: the cheapest way to split it, or any part of it, into sets.

A set that will be beaten costs about a turn, and one that cannot be beaten wins a lead back.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.bigtwo.sets import FIVES, ONE_SUIT
from twobad.bots.bigtwo.odds import Odds, Order, five_counts, five_risk, fours_in, group_risk, zeros

MOST_FIVES = 32  # a long suit makes hundreds, and only the best are worth planning with
# A pack: its cards, their cost, and each set's risk or -1.
CARDS, COST, FIRST_RISK, SECOND_RISK, PACK = range(5)
DECK = (1 << 52) - 1


class Shape(NamedTuple):
    """One hand's parts. The first three are indexed by `16 * rank + the suits held`."""

    costs: list[int]  # of those cards, split in the best way
    parts: list[int]  # the suits of one set of that split
    risks: list[int]  # of those cards as one set
    packs: list[int]  # PACK numbers for each way to play no, one or two five-card sets
    fives: list[int]  # five_counts of the unseen cards


def cost_of(risk: int) -> int:
    return (3 * risk >> 1) - 24


def shape_of(hand: int, odds: Odds, order: Order, masks: Sequence[int], powers: Sequence[int]) -> Shape:
    """`masks` and `powers` list the hand's sets of several cards, in any order."""
    costs, parts, risks = zeros(208), zeros(208), zeros(208)
    split_ranks(costs, parts, risks, hand, odds, order.triples)
    unseen_fives = five_counts(odds.unseen, order)
    best, five_risks, count = zeros(MOST_FIVES + 1), zeros(MOST_FIVES + 1), 0
    for index in range(len(masks)):
        if powers[index] >= FIVES:
            mask = masks[index]
            risk = five_risk(odds, order, unseen_fives, mask, powers[index])
            insert(
                best, five_risks, count, cost_of(risk) + cost_by_rank(costs, hand ^ mask) << 52 | mask, risk
            )
            count = min(count + 1, MOST_FIVES)
    packs = zeros(PACK * (1 + count * (count + 1) // 2))
    return Shape(costs, parts, risks, packs[: list_packs(packs, best, five_risks, count)], unseen_fives)


def split_ranks(
    costs: list[int], parts: list[int], risks: list[int], hand: int, odds: Odds, triples: bool
) -> None:
    for rank in range(13):
        held, row = hand >> 4 * rank & 15, 16 * rank
        suits = -held & held
        while suits:  # every part of the holding, smaller ones first
            size, top = suits.bit_count(), suits.bit_length() - 1
            part = 1 << top
            cost = costs[row + part] + costs[row + (suits ^ part)]
            if size == 4 and costs[row + 3] + costs[row + 12] < cost:
                part, cost = 12, costs[row + 3] + costs[row + 12]
            if size < (4 if triples else 3):
                risks[row + suits] = group_risk(odds, size, 4 * rank + top)
                if size == 1 or cost_of(risks[row + suits]) <= cost:
                    part, cost = suits, cost_of(risks[row + suits])
            costs[row + suits], parts[row + suits] = cost, part
            suits = suits - held & held


def insert(keys: list[int], values: list[int], count: int, key: int, value: int) -> None:
    """Add an entry to the first `count`, keeping the keys rising."""
    while count and key < keys[count - 1]:
        keys[count], values[count] = keys[count - 1], values[count - 1]
        count -= 1
    keys[count], values[count] = key, value


def list_packs(packs: list[int], fives: list[int], risks: list[int], count: int) -> int:
    """Write the empty pack, each of `count` fives, and each two that share no card. Gives the length."""
    packs[FIRST_RISK] = packs[SECOND_RISK] = -1
    at = PACK
    for index in range(count):
        mask, risk = fives[index] & DECK, risks[index]
        for earlier in range(-1, index):
            other = fives[earlier] & DECK if earlier >= 0 else 0
            if not mask & other:
                packs[at + CARDS], packs[at + FIRST_RISK] = mask | other, risk
                packs[at + COST] = cost_of(risk) + (cost_of(risks[earlier]) if other else 0)
                packs[at + SECOND_RISK] = risks[earlier] if other else -1
                at += PACK
    return at


def pack_at(shape: Shape, at: int) -> tuple[int, int, int]:
    """The cards of the pack that `plan` chose, and the risks of its sets."""
    return shape.packs[at + CARDS], shape.packs[at + FIRST_RISK], shape.packs[at + SECOND_RISK]


def cost_by_rank(costs: list[int], cards: int) -> int:
    total = row = 0
    while cards:
        total += costs[row + (cards & 15)]
        cards >>= 4
        row += 16
    return total


def plan(shape: Shape, cards: int) -> tuple[int, int, int]:
    """For this part of the hand: the least cost, the pack that gives it, and the fewest plays to shed it."""
    least, chosen, fewest = 1 << 30, 0, 99
    packs = shape.packs
    for at in range(0, len(packs), PACK):
        mask = packs[at + CARDS]
        if mask & cards == mask:
            rest = cards ^ mask
            cost = packs[at + COST] + cost_by_rank(shape.costs, rest)
            if cost < least:
                least, chosen = cost, at
            ranks = ((rest | rest >> 1 | rest >> 2 | rest >> 3) & ONE_SUIT).bit_count()
            fives = (packs[at + FIRST_RISK] >= 0) + (packs[at + SECOND_RISK] >= 0)
            fewest = min(fewest, ranks + fours_in(rest) + fives)
    return least, chosen, fewest


def risk_of(shape: Shape, odds: Odds, order: Order, mask: int, power: int) -> int:
    """The risk of any set, in the hand or not."""
    if power >= FIVES:
        return five_risk(odds, order, shape.fives, mask, power)
    return group_risk(odds, mask.bit_count(), mask.bit_length() - 1)
