"""Reads a PokerStars tournament summary, for its prizes."""

from __future__ import annotations

import re
from typing import TypedDict

from twobad.analysis.histories.stars import SUM, amount_of

PLACES = 8  # a final table has no more
# `  1: Ann [2] (Italy), €30.00 (100%)`, where the number in brackets counts re-entries
_PLACE = re.compile(r"(?m)^[ \t]{0,40}\d{1,6}: (.{1,100}?)(?: \[\d+\])? \([^()\n]{0,80}\),(.{0,100})$")
_PRIZE = re.compile(rf"{SUM}(?: [A-Z]{{3}})?(?: \(.*)?")


class Prizes(TypedDict):
    tournament: str
    prizes: list[int]  # in hundredths, from first place down; none if they are not all known
    finishers: list[str]  # in the same order; none if the player entered the prizes


def parse(number: str, text: str) -> Prizes:
    """A summary that was saved before the end has players in place of the top prizes."""
    places = _PLACE.findall(text[:10_000])[:PLACES]
    matches = [_PRIZE.fullmatch(won.strip() or "0") for _, won in places]
    amounts = [amount_of(match[1], 2) if match else None for match in matches]
    prizes = [amount for amount in amounts if amount]
    is_whole = None not in amounts and amounts[: len(prizes)] == sorted(prizes, reverse=True)
    return {"tournament": number, "prizes": prizes * is_whole, "finishers": [name for name, _ in places]}
