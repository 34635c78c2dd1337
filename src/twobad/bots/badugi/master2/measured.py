"""What a learned best response won from this version. docs/bots-badugi.md gives the method."""

from __future__ import annotations

from math import log
from typing import NamedTuple

from twobad.badugi import Rules


class Measured(NamedTuple):
    betting: str
    players: int
    big_blinds: int
    mbb: int
    margin: int


MEASURED = (
    Measured("limit", 2, 100, 32, 8),
    Measured("pot", 2, 100, 164, 47),
    Measured("half-pot", 2, 100, 130, 29),
    Measured("limit", 2, 10, 48, 15),
    Measured("pot", 2, 10, -3, 9),
    Measured("half-pot", 2, 10, 22, 16),
    Measured("limit", 6, 100, 3, 20),
    Measured("pot", 6, 100, 66, 70),
    Measured("half-pot", 6, 100, 70, 53),
)


def measured_for(rules: Rules) -> Measured:
    """The table most like this one that was measured."""
    depth = sorted(rules.stacks)[-2] / rules.blinds[1]
    return min(
        (it for it in MEASURED if it.betting == rules.betting),
        key=lambda it: ((it.players > 2) != (len(rules.stacks) > 2), abs(log(it.big_blinds / depth))),
    )
