"""Reads the hands of an equity question: known cards, `random`, or a simple range."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, permutations
from typing import ClassVar

from twobad.badugi.hands import LOW_RANKS, RANK
from twobad.cards import DECK, Card
from twobad.game import Refusal

Start = tuple[Card, ...]


class BadQuestion(Refusal):
    """An equity question that cannot be answered."""

    sentences: ClassVar[Mapping[str, str]] = {
        "equity.hand_count": "Give 2 to 8 hands, not {count}",
        "equity.unreadable": (
            "“{text}” is not a hand: give up to four cards like Ac 2d 3h, random, "
            "or a range like “any 8 badugi or better” or “three-card 7 or better”"
        ),
        "equity.too_many_cards": "A hand has at most four cards, but “{text}” has {count}",
        "equity.empty_range": "No hand is “{text}”",
        "equity.bad_dead": "“{text}” does not name dead cards: write them like 9c Kd",
        "equity.repeated": "{card} is given twice",
        "equity.draws": "The number of draws is 0, 1, 2 or 3, not {text}",
        "equity.no_draw_left": "“{text}” has fewer than four cards, so it needs at least one draw",
        "equity.rule": "“{text}” is not a drawing rule: give pat, any, or the highest rank to keep, like 8",
        "equity.rule_count": "Give one drawing rule for all the hands, or one for each of the {count}",
        "equity.samples": "The number of samples is from {least} to {most}, not {text}",
        "equity.seed": "A seed is a whole number, not {text}",
        "equity.too_few_cards": "Too few cards are left to deal and draw: give fewer dead cards or hands",
        "equity.ranges_clash": "The ranges can hardly be dealt together with these cards: widen one",
    }


_SIZES = {"badugi": 4, "four-card": 4, "three-card": 3, "tri": 3, "two-card": 2}
_RANK_WORDS = (
    "ace",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "jack",
    "queen",
    "king",
)
_BY_PLACE = {(RANK[card], "cdhs".index(card.suit)): card for card in DECK}


def read_rank(word: str) -> int | None:
    if word in _RANK_WORDS:
        return _RANK_WORDS.index(word)
    letter = "T" if word == "10" else word.upper()
    return LOW_RANKS.index(letter) if len(letter) == 1 and letter in LOW_RANKS else None


def read_range(text: str) -> tuple[Start, ...] | None:
    """The starts that a range such as `any 8 badugi or better` stands for, or None if it is no range.

    A range of two or three cards holds just those, and draws the rest.
    """
    plain = re.sub(r"\b(2|3|4|two|three|four)[- ]cards?\b", _size_word, text.lower())
    plain, better = re.subn(r"(\s+or\s+(better|lower)|\s*\+)\s*$", "", plain.replace("-high", ""))
    words = [word for word in plain.split() if word not in ("any", "high")]
    sizes = [_SIZES[word] for word in words if word in _SIZES]
    ranks = [read_rank(word) for word in words if word not in _SIZES]
    if len(sizes) != 1 or len(ranks) > 1 or None in ranks:
        return None
    top = ranks[0] if ranks else 12
    assert top is not None
    starts = _starts(sizes[0], top if ranks and not better else 0, top)
    if not starts:
        raise BadQuestion("equity.empty_range", text=text[:40])
    return starts


def _size_word(match: re.Match[str]) -> str:
    return {"2": "two", "3": "three", "4": "four"}.get(match[1], match[1]) + "-card"


@lru_cache(maxsize=16)
def _starts(size: int, least: int, most: int) -> tuple[Start, ...]:
    return tuple(
        tuple([_BY_PLACE[place] for place in zip(ranks, suits, strict=True)])
        for ranks in combinations(range(most + 1), size)
        if ranks[-1] >= least
        for suits in permutations(range(4), size)
    )
