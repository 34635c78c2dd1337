"""What the tree's best response won from Master, blind against blind. The docs give the method."""

from __future__ import annotations

from typing import NamedTuple

from twobad.badugi import Rules


class Measured(NamedTuple):
    betting: str
    players: int
    big_blinds: int
    mbb: int
    margin: int


MEASURED = (
    Measured("limit", 2, 100, 122, 15),
    Measured("pot", 2, 100, 732, 89),
    Measured("half-pot", 2, 100, 251, 59),
    Measured("limit", 3, 100, 119, 14),
    Measured("pot", 3, 100, 450, 66),
    Measured("half-pot", 3, 100, 221, 56),
    Measured("limit", 6, 100, 117, 14),
    Measured("pot", 6, 100, 479, 66),
    Measured("half-pot", 6, 100, 201, 56),
    Measured("limit", 8, 100, 125, 14),
    Measured("pot", 8, 100, 472, 66),
    Measured("half-pot", 8, 100, 234, 56),
)


def measured_for(rules: Rules) -> Measured:
    """The table most like this one that was measured."""
    players = len(rules.stacks)
    alike = [it for it in MEASURED if it.betting == rules.betting]
    return min(alike, key=lambda it: abs(it.players - players))
