"""Writes a run's evaluations as a table and as a picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.arena.plot import picture, ticks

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
    ends = [point.score + side * point.margin for point in points for side in (-1, 1)]
    marks, last = ticks(min(ends), max(ends)), points[-1].games

    def x(games: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * games / last, 1)

    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (score - marks[0]) / (marks[-1] - marks[0]), 1)

    def trace(margins: int, order: Sequence[Point]) -> str:
        return " ".join(f"{x(point.games)},{y(point.score + margins * point.margin)}" for point in order)

    parts = [f'<text x="{WIDTH / 2}" y="{HEIGHT - 8}">Games of training</text>']
    for score in marks:
        parts.append(f'<path d="M{LEFT} {y(score)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{LEFT - 18}" y="{y(score) + 4}">{score:+g}</text>')
    for games in range(0, last + 1, max(last // 4, 1)):
        parts.append(f'<text x="{x(games) - 8}" y="{BOTTOM + 18}">{games:,}</text>')
    parts.append(f'<polygon points="{trace(1, points)} {trace(-1, points[::-1])}" fill="#cde8da"/>')
    parts.append(f'<polyline points="{trace(0, points)}" fill="none" stroke="#15693f" stroke-width="2"/>')
    return picture(WIDTH, HEIGHT, title, parts)
