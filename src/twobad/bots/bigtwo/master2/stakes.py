"""What a hand stands to cost under the home rules."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.bigtwo import Rules
from twobad.bigtwo.scoring import LOWEST_TWO, bombs_in
from twobad.bots.bigtwo.master1 import features as first
from twobad.bots.bigtwo.master1.features import ONE
from twobad.bots.bigtwo.master2 import columns as col

# `describe_home` gives the columns of HOME, and then these.
UNIT, CAP, PENALTIES = range(col.SETTINGS, col.SETTINGS + 3)
HOME_SIZE = PENALTIES + 53
MOST_STAKE = 4 * ONE


def score_unit(rules: Rules) -> int:
    """The points that the network calls one, so that all tables are learnt on a like scale."""
    if rules.play_for_places:
        return 4
    unit = first.score_unit(rules) * (2 + rules.double_per_two) * (3 + rules.double_on_big_finish) // 6
    return min(unit, 3 * rules.penalty_cap // 2) if rules.penalty_cap else unit


def describe_home(rules: Rules) -> list[int]:
    unit, cap = score_unit(rules), rules.penalty_cap or 1 << 40
    home = [ONE * bool(getattr(rules, column.name)) for column in col.HOME.columns]
    home[col.CAPPED] = 2 * ONE * unit // (unit + cap)
    return [*home, unit, cap, *map(rules.penalty, range(53))]


def doublings(home: Sequence[int], spans: Sequence[int], cards: int) -> int:
    twos = (cards >> LOWEST_TWO).bit_count() if home[col.PER_TWO] else 0
    return twos + (bombs_in(cards, spans) if home[col.PER_BOMB] else 0)


def stake(home: Sequence[int], cards: int, doubled: int) -> int:
    """The penalty for these cards in units, or 0 where version 1's column already tells it."""
    if not (home[col.PER_TWO] or home[col.PER_BOMB] or home[col.CAPPED]):
        return 0
    return min(ONE * min(home[PENALTIES + cards.bit_count()] << doubled, home[CAP]) // home[UNIT], MOST_STAKE)
