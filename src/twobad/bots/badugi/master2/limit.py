"""Two-player limit but for the shortest stacks, where version 1's solved table is the better strategy."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from twobad.badugi import Rules, View
from twobad.bots.badugi.holding import Holding, hold
from twobad.bots.badugi.master1 import situation
from twobad.bots.badugi.master1.buckets import bucket, kept
from twobad.bots.badugi.master1.strategy import Strategy, parts
from twobad.bots.badugi.master2.actions import CALL, FOLD, LARGEST, PAT

FILE = Path(__file__).parent / "limit.bin"
LEAST_STACK = 10  # big blinds; the table knows nothing of going all-in


def is_solved(rules: Rules) -> bool:
    """Whether the table was solved for such a deal."""
    return (
        rules.betting == "limit"
        and rules.blind_seats == (1, 0)
        and len(rules.stacks) == 2
        and min(rules.stacks) >= LEAST_STACK * rules.blinds[1]
    )


def table_weights(view: View, table: Strategy) -> dict[int, int] | None:
    """How often it takes each of Master's actions, if it has a row for this turn."""
    row = table.row(situation.key(situation.facts_of(view)))
    if row is None:
        return None
    return row_weights(
        row, hold(view.hand), view.phase == "drawing", view.round, view.to_call > 0, bool(view.raise_range)
    )


def row_weights(
    row: bytes, holding: Holding, drawing: bool, round: int, owes: bool, may_raise: bool
) -> dict[int, int]:
    weights = dict[int, int]()
    for choice, share in enumerate(parts(row, bucket(holding.ranks))):
        if drawing:
            action = PAT + 4 - min(kept(holding, choice, round), holding.size) if choice else PAT
        elif choice == 0 and owes:
            action = FOLD
        else:
            action = LARGEST if choice > 1 and may_raise else CALL
        if share:
            weights[action] = weights.get(action, 0) + share
    return weights


@cache
def shipped() -> Strategy:
    return Strategy(FILE.read_bytes())
