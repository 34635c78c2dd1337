"""Plans a hand: the cheapest way to split it, or any part of it, into sets.

A set that will be beaten costs about a turn, and one that cannot be beaten wins a lead back.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.bigtwo.sets import FIVES, ONE_SUIT
from twobad.bots.bigtwo.odds import Odds, Order, five_counts, five_risk, fours_in, group_risk

MOST_FIVES = 32  # a long suit makes hundreds, and only the best are worth planning with


class Shape(NamedTuple):
    """One hand's parts. The first three are indexed by `16 * rank + the suits held`."""

    costs: list[int]  # of those cards, split in the best way
    parts: list[int]  # the suits of one set of that split
    risks: list[int]  # of those cards as one set
    packs: list[
        tuple[int, int, int, int]
    ]  # no, one or two five-card sets: cards, cost, each one's risk or -1
    fives: list[int]  # five_counts of the unseen cards


def cost_of(risk: int) -> int:
    return (3 * risk >> 1) - 24


def shape_of(hand: int, odds: Odds, order: Order, masks: Sequence[int], powers: Sequence[int]) -> Shape:
    """`masks` and `powers` list the hand's sets of several cards, in any order."""
    costs, parts, risks = [0] * 208, [0] * 208, [0] * 208
    for rank in range(13):
        held, row = hand >> 4 * rank & 15, 16 * rank
        suits = -held & held
        while suits:  # every part of the holding, smaller ones first
            size, top = suits.bit_count(), suits.bit_length() - 1
            part = 1 << top
            cost = costs[row + part] + costs[row + (suits ^ part)]
            if size == 4 and costs[row + 3] + costs[row + 12] < cost:
                part, cost = 12, costs[row + 3] + costs[row + 12]
            if size < (4 if order.triples else 3):
                risks[row + suits] = group_risk(odds, size, 4 * rank + top)
                if size == 1 or cost_of(risks[row + suits]) <= cost:
                    part, cost = suits, cost_of(risks[row + suits])
            costs[row + suits], parts[row + suits] = cost, part
            suits = suits - held & held
    unseen_fives = five_counts(odds.unseen, order)
    best = [(0, 0, 0)][:0]
    for index in range(len(masks)):
        if powers[index] >= FIVES:
            mask = masks[index]
            risk = five_risk(odds, order, unseen_fives, mask, powers[index])
            keep_best(best, (cost_of(risk) + cost_by_rank(costs, hand ^ mask), mask, risk))
    packs = [(0, 0, -1, -1)]
    for index in range(len(best)):
        _, mask, risk = best[index]
        packs.append((mask, cost_of(risk), risk, -1))
        for earlier in range(index):
            _, other, other_risk = best[earlier]
            if not mask & other:
                packs.append((mask | other, cost_of(risk) + cost_of(other_risk), risk, other_risk))
    return Shape(costs, parts, risks, packs, unseen_fives)


def keep_best(best: list[tuple[int, int, int]], entry: tuple[int, int, int]) -> None:
    place = len(best)
    while place and entry < best[place - 1]:
        place -= 1
    best.insert(place, entry)
    if len(best) > MOST_FIVES:
        best.pop()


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
    for index in range(len(shape.packs)):
        mask, cost, first, second = shape.packs[index]
        if mask & cards == mask:
            rest = cards ^ mask
            cost += cost_by_rank(shape.costs, rest)
            if cost < least:
                least, chosen = cost, index
            ranks = ((rest | rest >> 1 | rest >> 2 | rest >> 3) & ONE_SUIT).bit_count()
            fewest = min(fewest, ranks + fours_in(rest) + (first >= 0) + (second >= 0))
    return least, chosen, fewest


def risk_of(shape: Shape, odds: Odds, order: Order, mask: int, power: int) -> int:
    """The risk of any set, in the hand or not."""
    if power >= FIVES:
        return five_risk(odds, order, shape.fives, mask, power)
    return group_risk(odds, mask.bit_count(), mask.bit_length() - 1)
