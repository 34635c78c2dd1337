"""What a finished deal costs each seat."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.bigtwo.rules import Rules


def penalties(rules: Rules, counts: Sequence[int], winner: int) -> list[int]:
    return [0 if seat == winner else rules.penalty(count) for seat, count in enumerate(counts)]


def payoffs(rules: Rules, counts: Sequence[int], winner: int) -> list[int]:
    points = penalties(rules, counts, winner)
    total = sum(points)
    if rules.scoring == "pairwise":
        return [total - len(points) * own for own in points]
    return [total if seat == winner else -own for seat, own in enumerate(points)]
