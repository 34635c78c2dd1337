"""The pools of quick match, and the bots that anchor each one's ratings."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from twobad.table.games import read_settings
from twobad.table.protocol.messages import Level, Settings

Pool = Literal["classic", "hong-kong", "taiwan", "badugi"]
ANCHORS = Path(__file__).with_name("anchors.json")  # written by benchmarks/anchors.py

POOLS: dict[Pool, Settings] = {
    "classic": read_settings({"game": "bigtwo", "rules": "classic", "deals": 4, "clock": 20}),
    "hong-kong": read_settings({"game": "bigtwo", "rules": "hong-kong", "deals": 4, "clock": 20}),
    "taiwan": read_settings({"game": "bigtwo", "rules": "taiwan", "deals": 4, "clock": 20}),
    "badugi": read_settings({"game": "badugi", "format": "sit-and-go", "seats": 4, "stack": 40, "clock": 20}),
}


class Anchor(NamedTuple):
    bot: str  # the version that was measured, which is the one that plays
    rating: int
    margin: int


@cache
def anchors(pool: str) -> dict[Level, Anchor]:
    return {level: Anchor(**anchor) for level, anchor in json.loads(ANCHORS.read_bytes())[pool].items()}


def level_near(pool: Pool, rating: float) -> Level:
    return min(anchors(pool), key=lambda level: abs(anchors(pool)[level].rating - rating))
