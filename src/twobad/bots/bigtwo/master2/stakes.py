"""What a hand stands to cost under the house rules."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.bigtwo import Rules
from twobad.bigtwo.scoring import LOWEST_TWO, bombs_in
from twobad.bots.bigtwo.features import describing as common
from twobad.bots.bigtwo.features.describing import ONE
from twobad.bots.bigtwo.master2 import columns as col

# `describe_house` gives the columns of HOUSE, and then these.
UNIT, CAP, PENALTIES = range(col.SETTINGS, col.SETTINGS + 3)
HOUSE_SIZE = PENALTIES + 53
MOST_STAKE = 4 * ONE


def score_unit(rules: Rules) -> int:
    """The points that the network calls one, so that rewards have a similar scale at every table."""
    if rules.play_for_places:
        return 4
    unit = common.score_unit(rules) * (2 + rules.double_per_two) * (3 + rules.double_on_big_finish) // 6
    return min(unit, 3 * rules.penalty_cap // 2) if rules.penalty_cap else unit


def describe_house(rules: Rules) -> list[int]:
    unit, cap = score_unit(rules), rules.penalty_cap or 1 << 40
    house = [ONE * bool(getattr(rules, column.name)) for column in col.HOUSE.columns]
    house[col.CAPPED] = 2 * ONE * unit // (unit + cap)
    return [*house, unit, cap, *map(rules.penalty, range(53))]


def doublings(house: Sequence[int], spans: Sequence[int], cards: int) -> int:
    twos = (cards >> LOWEST_TWO).bit_count() if house[col.PER_TWO] else 0
    return twos + (bombs_in(cards, spans) if house[col.PER_BOMB] else 0)


def stake(house: Sequence[int], cards: int, doubled: int) -> int:
    """The penalty for these cards in units, or 0 where the common column already gives it."""
    if not (house[col.PER_TWO] or house[col.PER_BOMB] or house[col.CAPPED]):
        return 0
    return min(
        ONE * min(house[PENALTIES + cards.bit_count()] << doubled, house[CAP]) // house[UNIT], MOST_STAKE
    )
