"""The 52 cards, their text, and a shuffle that is the same on every platform."""

from __future__ import annotations

import os
import re
import struct
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from numbers import Integral
from typing import NoReturn, TypeVar

from twobad.game import BadInput

__all__ = ["DECK", "UNKNOWN", "Card", "CardError", "cards_text", "parse_cards", "pretty", "shuffled"]

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
MAX_TEXT = 1000

T = TypeVar("T")


class CardError(BadInput):
    """Text that does not name cards."""


class Card:
    """A playing card. Each exists once, and has no order of its own: each game ranks cards its way."""

    __slots__ = ("index", "rank", "suit", "text")

    index: int  # its place in DECK
    rank: str
    suit: str
    text: str

    def __new__(cls, text: str) -> Card:
        cards = parse_cards(text, unknown=True)
        if len(cards) != 1:
            raise CardError(f"Expected one card, not {len(cards)}")
        return cards[0]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed")

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Card({self.text!r})"

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.text,)


def _make(index: int, rank: str, suit: str) -> Card:
    card = object.__new__(Card)
    for name, value in (("index", index), ("rank", rank), ("suit", suit), ("text", rank + suit)):
        object.__setattr__(card, name, value)
    return card


DECK: tuple[Card, ...] = tuple(_make(index, RANKS[index // 4], SUITS[index % 4]) for index in range(52))
UNKNOWN = _make(52, "?", "?")  # a card that the reader of a record never saw

_BY_TEXT = {card.text: card for card in DECK}
# Outlined signs, the emoji selector and full-width commas come from phone and Chinese keyboards.
_PLAIN = str.maketrans("♧♢♡♤,，、", "♣♦♥♠   ", "\ufe0e\ufe0f\ufeff")
_LETTERS = str.maketrans(SUIT_SIGNS, SUITS)
_CARD = r"(10|[2-9tjqka])([cdhs♣♦♥♠])|([♣♦♥♠])(10|[2-9tjqka])|(\?\?)"

_OR_UNKNOWN = {**_BY_TEXT, "??": UNKNOWN}


def _read_word(word: str, unknown: bool) -> list[Card]:
    pattern, plain = re.compile(_CARD), word.lower()
    cards, position = [], 0
    while position < len(plain):
        match = pattern.match(plain, position)
        if match is None or (match[5] and not unknown):
            raise CardError(f"{word[:20]!r} is not a card: write a rank and a suit, like 3d, Tc or A♥")
        if match[5]:
            cards.append(UNKNOWN)
        else:
            rank, suit = match[1] or match[4], match[2] or match[3]
            cards.append(_BY_TEXT[rank.replace("10", "t").upper() + suit.translate(_LETTERS)])
        position = match.end()
    return cards


def parse_cards(cards: str | Card | Iterable[Card | str], *, unknown: bool = False) -> tuple[Card, ...]:
    """Read cards in the order given, repeats included. `unknown` also admits `??`."""
    if isinstance(cards, str):
        if len(cards) > MAX_TEXT:
            raise CardError(f"A list of cards is at most {MAX_TEXT} characters long")
        try:
            return tuple(map((_OR_UNKNOWN if unknown else _BY_TEXT).__getitem__, cards.split()))
        except KeyError:
            words = cards.translate(_PLAIN).split()
            return tuple(card for word in words for card in _read_word(word, unknown))
    if isinstance(cards, Card):
        cards = (cards,)
    if not isinstance(cards, Iterable):
        raise CardError(f"Cards are given as text or as a list, not as {type(cards).__name__}")
    found: list[Card] = []
    for item in cards:
        if isinstance(item, Card) and (unknown or item is not UNKNOWN):
            found.append(item)
        elif isinstance(item, str | Card):
            found += parse_cards(str(item), unknown=unknown)
        else:
            raise CardError(f"A card is given as text, not as {type(item).__name__}")
    return tuple(found)


def cards_text(cards: Iterable[Card]) -> str:
    """The cards as programs read them: `3d Tc`."""
    return " ".join([card.text for card in cards])


def pretty(cards: str | Card | Iterable[Card | str]) -> str:
    """The cards as players read them: `3♦ 10♣`."""
    signs = str.maketrans({**dict(zip(SUITS, SUIT_SIGNS, strict=True)), "T": "10"})
    return cards_text(parse_cards(cards, unknown=True)).translate(signs)


def read_seed(seed: object) -> int:
    """A seed as a plain integer. NumPy's integers will do."""
    if type(seed) is int:
        return seed
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise BadInput(f"A seed is a whole number, not {seed!r:.40}")
    return int(seed)


def shuffled(items: Sequence[T], seed: int | None = None, *, purpose: str = "deal") -> list[T]:
    """The items in random order: from the system's secure generator, or fixed by `seed` and `purpose`.

    A hash makes the order, since `random.shuffle` may change between Python versions.
    """
    size = len(items)
    if seed is None:
        noise = os.urandom(8 * size)
    else:
        noise = shake_256(f"twobad {purpose} {read_seed(seed):x}".encode()).digest(8 * size)
    keys = list(struct.unpack(f"<{size}Q", noise))  # a list's __getitem__ is quicker to call
    return [items[place] for place in sorted(range(size), key=keys.__getitem__)]
