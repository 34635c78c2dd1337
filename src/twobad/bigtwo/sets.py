"""Which cards make a set, and which set is higher.

Inside the engine a hand is a 52-bit mask, lowest card first: bit `4 * rank + suit`, in the table's order.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from operator import attrgetter
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from twobad.cards import Card, cards_text

RANKS = "3456789TJQKA2"
KINDS = ("single", "pair", "triple", "straight", "flush", "full-house", "four-of-a-kind", "straight-flush")
SINGLE, PAIR, TRIPLE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH = range(8)

# A set's power is its kind and then its strength within the kind, as one number.
KIND_SHIFT = 24
FIVES = STRAIGHT << KIND_SHIFT
BOMBS = FOUR << KIND_SHIFT
TOP_CARD = 1 << 51
ONE_SUIT = 0x1111111111111

_PLAIN_RUNS = tuple(RANKS[low : low + 5] for low in range(8))
# Each table's straights, rising. The rank written last is the one whose suit breaks a tie.
STRAIGHTS = {
    "no-twos": _PLAIN_RUNS,
    "poker": ("A2345", "23456", *_PLAIN_RUNS),
    "a2345-high": (*_PLAIN_RUNS, "34562", "A3452"),
    "23456-high": ("A2345", *_PLAIN_RUNS, "34562"),
    "jqka2": (*_PLAIN_RUNS, "JQKA2", "A3452", "34562"),
}
FLUSHES = ("top-card", "all-ranks", "suit", "none")


class Move:
    """A set of cards, or the pass. Under one ranking each exists once, so equal moves are identical."""

    __slots__ = ("cards", "kind", "mask", "order", "power", "ranking", "size", "text")

    cards: tuple[Card, ...]
    kind: str
    size: int
    text: str
    mask: int
    power: int
    order: int  # power, with ties settled by the cards from the lowest up
    ranking: Ranking | None

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("Moves come from legal_moves() or classify(), and play() also takes their text")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A move cannot be changed")

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> str | tuple[Any, ...]:
        return "PASS" if self.ranking is None else (Ranking.__getitem__, (self.ranking, self.mask))


def _make(ranking: Ranking | None, cards: tuple[Card, ...], kind: str, **numbers: int) -> Move:
    move = object.__new__(Move)
    text = cards_text(cards) or kind
    for name, value in dict(numbers, ranking=ranking, cards=cards, kind=kind, text=text).items():
        object.__setattr__(move, name, value)
    return move


PASS = _make(None, (), "pass", size=0, mask=0, power=-1, order=-1)


def places(mask: int) -> list[int]:
    """The numbers of a mask's bits, rising."""
    found = []
    while mask:
        low = mask & -mask
        found.append(low.bit_length() - 1)
        mask ^= low
    return found


@cache  # there are 8,192 sets of ranks
def _shifts(ranks: int) -> tuple[int, ...]:
    return tuple(places(ranks))


def _subsets(size: int) -> list[tuple[int, ...]]:
    """At `16 * rank + the suits held`, the masks of `size` of those cards."""
    within = [
        [sum(1 << p for p in group) for group in combinations(places(held), size)] for held in range(16)
    ]
    return [tuple(mask << 4 * rank for mask in masks) for rank in range(13) for masks in within]


_ONES, _TWOS, _THREES = _subsets(1), _subsets(2), _subsets(3)
_BY_ORDER = attrgetter("order")


class Ranking:
    """One table's order of cards and sets. `ranking[mask]` is the set that those cards make."""

    def __init__(self, suits: str, straights: str, flushes: str, triples: bool, bare_fours: bool) -> None:
        self.settings = (suits, straights, flushes, triples, bare_fours)
        self.flushes, self.triples, self.bare_fours = flushes, triples, bare_fours
        self.cards = tuple(Card(rank + suit) for rank in RANKS for suit in suits)
        self.bits = {card: 1 << place for place, card in enumerate(self.cards)}
        self.runs = [tuple(RANKS.index(rank) for rank in run) for run in STRAIGHTS[straights]]
        self.spans = tuple(sum(1 << 4 * rank for rank in run) for run in self.runs)  # in the lowest suit
        self._known: dict[int, Move] = {}
        self.singles = tuple(self[1 << place] for place in range(52))
        self.singles_and_pass = (*self.singles, PASS)
        self._pairs = [sorted(map(self.__getitem__, masks), key=_BY_ORDER) for masks in _TWOS]
        self._runs_in, self._flushes_in = cache(self._list_runs), cache(self._list_flushes)

    def __reduce__(self) -> tuple[Any, ...]:
        return ranking_for, self.settings

    def __getitem__(self, mask: int) -> Move:
        move = self.find(mask)
        if move is None:
            raise KeyError(mask)
        return move

    def mask(self, cards: Iterable[Card]) -> int:
        bits, mask = self.bits, 0
        for card in cards:
            mask |= bits.get(card, 0)
        return mask

    def cards_in(self, mask: int) -> tuple[Card, ...]:
        return tuple([self.cards[place] for place in places(mask)])

    def find(self, mask: int) -> Move | None:
        """The set that these cards make, if any."""
        move = self._known.get(mask)
        if move is None:
            held = places(mask)
            power = self.power(held)
            if power is None:
                return None
            # A bare four is listed by its size, between the triples and the fives.
            order = power if len(held) != 4 else FIVES - 13 + (held[0] >> 2)
            for place in (*held, 0, 0, 0, 0)[:5]:
                order = order << 6 | place
            kind = KINDS[power >> KIND_SHIFT]
            move = _make(self, self.cards_in(mask), kind, size=len(held), mask=mask, power=power, order=order)
            move = self._known.setdefault(mask, move)  # two threads must not end with two of one move
        return move

    def power(self, held: list[int]) -> int | None:
        """The power of the cards at these rising places, or None where they are no set."""
        size = len(held)
        if size == 5:
            return self._power_of_five(held)
        if size == 4 and self.bare_fours and held[0] >> 2 == held[-1] >> 2:
            return BOMBS | held[0] >> 2
        if not 0 < size <= (3 if self.triples else 2) or held[0] >> 2 != held[-1] >> 2:
            return None
        return (size - 1) << KIND_SHIFT | (held[-1] >> 2 if size == 3 else held[-1])

    def _power_of_five(self, held: list[int]) -> int | None:
        ranks = [place >> 2 for place in held]
        distinct = len(set(ranks))
        if distinct == 2:
            if ranks[1] == ranks[3] and self.bare_fours:
                return None
            # The middle card always belongs to the larger group.
            return (FOUR if ranks[1] == ranks[3] else FULL_HOUSE) << KIND_SHIFT | ranks[2]
        if distinct < 5:
            return None
        suit = held[0] & 3
        suited = all(place & 3 == suit for place in held)
        present = sum(1 << 4 * rank for rank in ranks)
        if present in self.spans:
            height = self.spans.index(present)
            deciding = held[ranks.index(self.runs[height][-1])] & 3
            return (STRAIGHT_FLUSH if suited else STRAIGHT) << KIND_SHIFT | height << 2 | deciding
        if not suited or self.flushes == "none":
            return None
        if self.flushes == "all-ranks":
            strength = sum(1 << rank for rank in ranks) << 2 | suit
        else:
            strength = held[-1] if self.flushes == "top-card" else suit << 4 | ranks[-1]
        return FLUSH << KIND_SHIFT | strength

    def combinations_in(self, hand: int) -> list[Move]:
        """Every set of several cards in a hand, weakest first."""
        pairs: list[Move] = []
        threes: list[int] = []
        suits = a, b, c, d = hand & ONE_SUIT, hand >> 1 & ONE_SUIT, hand >> 2 & ONE_SUIT, hand >> 3 & ONE_SUIT
        either, other = a | b, c | d
        for shift in _shifts(a & b | c & d | either & other):
            holding = 4 * shift + (hand >> shift & 15)
            pairs += self._pairs[holding]
            threes += _THREES[holding]
        masks: list[int] = []
        if threes:
            masks += [three | two.mask for three in threes for two in pairs if not three & two.mask]
            if self.triples:
                masks += threes
            for shift in _shifts(a & b & c & d):
                four = 15 << shift
                masks += [four] if self.bare_fours else [four | 1 << fifth for fifth in places(hand ^ four)]
        for run in self._runs_in(either | other):
            masks += map(sum, product(*[_ONES[4 * shift + (hand >> shift & 15)] for shift in run]))
        if self.flushes != "none":
            for suit, held in enumerate(suits):
                if held.bit_count() >= 5:
                    flushes = self._flushes_in(held)
                    masks += [mask << suit for mask in flushes] if suit else flushes
        if not masks:
            return pairs
        try:
            return pairs + sorted(map(self._known.__getitem__, masks), key=_BY_ORDER)
        except KeyError:
            return pairs + sorted(map(self.__getitem__, masks), key=_BY_ORDER)

    def _list_runs(self, present: int) -> list[tuple[int, ...]]:
        """The shifts of the ranks of each straight within these ranks."""
        return [_shifts(span) for span in self.spans if present & span == span]

    def _list_flushes(self, held: int) -> Sequence[int]:
        """Each five of these cards of the lowest suit that is no straight. An array takes little memory."""
        fives = map(sum, combinations([1 << shift for shift in _shifts(held)], 5))
        return array("q", [mask for mask in fives if mask not in self.spans])

    def sets_in(self, hand: int) -> list[Move]:
        """Every set in a hand: by size, and weakest first within a size."""
        return [self.singles[place] for place in places(hand)] + self.combinations_in(hand)


_IN_USE: WeakValueDictionary[tuple[str, str, str, bool, bool], Ranking] = WeakValueDictionary()


@lru_cache(maxsize=16)
def ranking_for(suits: str, straights: str, flushes: str, triples: bool, bare_fours: bool = False) -> Ranking:
    """The one ranking with these settings. It lives while it is recent or any of its moves is held."""
    settings = (suits, straights, flushes, triples, bare_fours)
    return _IN_USE.get(settings) or _IN_USE.setdefault(settings, Ranking(*settings))
