"""Finds the hands of a tournament's final table, and the prizes that were at stake in each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypedDict

from twobad.analysis.histories.refusals import BadHistory
from twobad.analysis.histories.stars import SUM, amount_of
from twobad.analysis.histories.summaries import PLACES, Prizes
from twobad.badugi.rules import MAX_CHIPS

_TYPED = re.compile(rf"{SUM}%?")


class Seated(TypedDict):
    names: list[str]
    stacks: list[int]


def entered(tournament: str, text: str) -> Prizes:
    """Amounts or shares, as in `$4 $2.40 $1.60` or `50,30,20`. Only their proportions matter."""
    words = [word.rstrip(",") for word in re.split(r"[\s/;]+", text.strip())]
    if len(words) == 1 and ",0" not in words[0]:
        words = words[0].split(",")
    matches = [_TYPED.fullmatch(word) for word in words]
    prizes = [(match and amount_of(match[1], 2)) or 0 for match in matches]
    if (
        len(prizes) > PLACES
        or prizes != sorted(prizes, reverse=True)
        or not prizes[-1]
        or prizes[0] > MAX_CHIPS
    ):
        raise BadHistory("prizes.bad", most=PLACES)
    return {"tournament": tournament, "prizes": prizes, "finishers": []}


def payouts(hands: Sequence[Seated], known: Prizes) -> list[list[int]]:
    """For each of one tournament's hands, the prizes still to be won, or none before the final table.

    A final table has all the chips, so if any of the hands is from there, those with the most chips are. A
    summary tells whether they are, by who outlasted whom. A player who enters prizes vouches for it.
    """
    last = max(hands, key=lambda hand: (sum(hand["stacks"]), -len(hand["names"])), default=None)
    if last is None or set(known["finishers"][: len(last["names"])]) not in (set(), set(last["names"])):
        return [[] for _ in hands]
    chips = sum(last["stacks"])
    return [known["prizes"][: len(hand["names"])] if sum(hand["stacks"]) == chips else [] for hand in hands]
