"""The classes of hand that Master tells apart, numbered from the best down."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from twobad.badugi import evaluate
from twobad.badugi.hands import Value
from twobad.cards import Card

CLASSES = 128
THREE_CARDS, TWO_CARDS, ONE_CARD = 64, 114, 126  # the first class of each size but four


def _kind(held: tuple[int, ...]) -> tuple[int, ...]:
    """What counts of these playing ranks, which are highest first. Low hands are told apart more finely."""
    top = held[0]
    if len(held) == 4:
        return held if top <= 5 else held[:2]
    if len(held) == 3:
        return held if top <= 4 else held[:2] if top <= 7 else (top, min(max(held[1], 3), 7))
    if len(held) == 2:
        return held if top <= 3 else (min(top, 9),)
    return (top > 2,)


@cache
def classes() -> dict[int, int]:
    """The class of each set of playing cards, by its `ranks`, from the best down."""
    numbers, found = dict[tuple[int, ...], int](), {}
    for size in (4, 3, 2, 1):
        for held in sorted(combinations(range(12, -1, -1), size)):
            number = numbers.setdefault((size, *_kind(held)), len(numbers))
            found[sum([1 << 4 * rank for rank in held])] = number
    return found


def class_of(hand: Iterable[Card]) -> int:
    return class_of_strength(evaluate(hand).strength)


@cache
def class_of_strength(strength: int) -> int:
    return class_of_ranks(Value(strength, ()).ranks)


@cache
def members() -> list[list[tuple[int, ...]]]:
    """The playing ranks of each class, highest first."""
    found: list[list[tuple[int, ...]]] = [[] for _ in range(CLASSES)]
    for held, number in classes().items():
        found[number].append(tuple([rank for rank in range(12, -1, -1) if held >> 4 * rank & 1]))
    return found


def class_of_ranks(held: tuple[int, ...]) -> int:
    return classes()[sum([1 << 4 * rank for rank in held])]


def may_draw(count: int, held: int) -> bool:
    """Master stands pat, or keeps only cards that play."""
    return count == 0 or count == 3 or held < (TWO_CARDS if count == 1 else ONE_CARD)
