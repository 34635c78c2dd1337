"""Writes a run's evaluations as a table and as a picture."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 640, 300, 50, 615, 40, 255


class Point(NamedTuple):
    games: int
    seconds: float  # of training, without the evaluations
    score: float
    margin: float
    entropy: float
    critic_error: float


def as_csv(points: Sequence[Point]) -> str:
    rows = [Point._fields, *[[f"{value:.10g}" for value in point] for point in points]]
    return "".join(",".join(row) + "\n" for row in rows)


def as_svg(points: Sequence[Point], title: str) -> str:
    # In tenths of a point.
    low = math.floor(10 * min(point.score - point.margin for point in points))
    high = math.floor(10 * max(point.score + point.margin for point in points)) + 1
    last = points[-1].games

    def x(games: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * games / last, 1)

    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (10 * score - low) / (high - low), 1)

    def trace(margins: int, order: Sequence[Point]) -> str:
        return " ".join(f"{x(point.games)},{y(point.score + margins * point.margin)}" for point in order)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}"',
        ' font-family="sans-serif" font-size="12" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{WIDTH / 2}" y="22">{title}, with 95% intervals</text>',
        f'<text x="{WIDTH / 2}" y="{HEIGHT - 8}">Games of training</text>',
    ]
    for tenths in range(low, high + 1, (high - low) // 10 + 1):
        score = tenths / 10
        parts.append(f'<path d="M{LEFT} {y(score)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{LEFT - 18}" y="{y(score) + 4}">{score:+}</text>')
    for games in range(0, last + 1, max(last // 4, 1)):
        parts.append(f'<text x="{x(games) - 8}" y="{BOTTOM + 18}">{games:,}</text>')
    parts.append(f'<polygon points="{trace(1, points)} {trace(-1, points[::-1])}" fill="#cde8da"/>')
    parts.append(f'<polyline points="{trace(0, points)}" fill="none" stroke="#15693f" stroke-width="2"/>')
    return "\n".join([*parts, "</svg>\n"])
