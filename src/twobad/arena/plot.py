"""Draws estimates and their intervals as SVG."""

from __future__ import annotations

import math
from collections.abc import Mapping
from html import escape

from twobad.arena.duplicate import Estimate

SPAN, ROW, TOP, LETTER, LONGEST = 440, 30, 44, 7.5, 40


def ticks(low: float, high: float) -> list[float]:
    """About seven round numbers that span a range."""
    rough = (high - low or 1) / 7
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return [tick * step for tick in range(math.floor(low / step), math.floor(high / step) + 2)]


def picture(width: float, height: float, title: str, parts: list[str]) -> str:
    frame = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"',
        ' font-family="sans-serif" font-size="13" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{width / 2}" y="24">{escape(title)}, with 95% intervals</text>',
    ]
    return "\n".join([*frame, *parts, "</svg>\n"])


def intervals(estimates: Mapping[str, Estimate], title: str) -> str:
    ends = [0, *[one.mean + side * one.margin for one in estimates.values() for side in (-1, 1)]]
    marks, parts = ticks(min(ends), max(ends)), []
    left, bottom = 28 + LETTER * min(max(map(len, estimates)), LONGEST), TOP + ROW * len(estimates)

    def x(value: float) -> float:
        return round(left + SPAN * (value - marks[0]) / (marks[-1] - marks[0]), 1)

    for mark in marks:
        parts.append(f'<path d="M{x(mark)} {TOP}V{bottom}" stroke="{"#ddd" if mark else "#777"}"/>')
        parts.append(f'<text x="{x(mark)}" y="{bottom + 20}">{mark:,g}</text>')
    for row, (name, one) in enumerate(estimates.items()):
        y, start, end = TOP + ROW * (row + 0.5), x(one.mean - one.margin), x(one.mean + one.margin)
        parts.append(f'<text x="{left - 14}" y="{y + 4}" text-anchor="end">{escape(name[:LONGEST])}</text>')
        parts.append(f'<path d="M{start} {y}H{end}" stroke="#15693f" stroke-width="3"/>')
        parts.append(f'<circle cx="{x(one.mean)}" cy="{y}" r="4.5" fill="#15693f"/>')
    return picture(left + SPAN + 30, bottom + 32, title, parts)
