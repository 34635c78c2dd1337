"""What the other players probably hold, and the seat's equity against that."""

from __future__ import annotations

from array import array
from functools import cache
from math import fsum, prod
from typing import Any

from twobad.analysis.badugi.ranges import hidden_seats
from twobad.badugi import View
from twobad.badugi.hands import LOW_RANKS, RANK, SIZE_NAMES
from twobad.bots.badugi.master3 import Master
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import class_of, members
from twobad.bots.badugi.master3.judge import Row
from twobad.cards import UNKNOWN

# The bands of kinds that the page shows: the cards that play, and the highest of them, from and to.
BANDS = (
    (4, "4", "7"),
    (4, "8", "9"),
    (4, "10", "J"),
    (4, "Q", "K"),
    (3, "3", "5"),
    (3, "6", "7"),
    (3, "8", "K"),
    (2, "", ""),
)
_NAMES = [rank.replace("T", "10") for rank in LOW_RANKS]


def kind_of(ranks: tuple[int, ...]) -> str:
    """Such as "Badugi 8" or "Three-card 10", by the highest card that plays; or "Two-card" or "One-card"."""
    size = SIZE_NAMES[len(ranks)]
    return f"{size} {_NAMES[ranks[0]]}" if len(ranks) > 2 else size


@cache
def _band_of(ranks: tuple[int, ...]) -> int:
    fits = [len(ranks) == size and ranks[0] <= _NAMES.index(worst) for size, _, worst in BANDS[:-1]]
    return [*fits, True].index(True)


def _ranges(view: View) -> dict[int, Row]:
    """Master's, with each class made rarer by the cards of its ranks that the seat has seen."""
    unseen, shown = [4] * len(LOW_RANKS), [card for hand in view.shown for card in hand or ()]
    for card in {*view.hand, *view.discards, *shown} - {UNKNOWN}:
        unseen[RANK[card]] -= 1
    free = [count * len(unseen) / sum(unseen) for count in unseen]
    odds = [fsum([prod([free[rank] for rank in ranks]) for ranks in held]) / len(held) for held in members()]
    found: dict[int, Row] = {}
    public = Master().node(view).ranges
    for seat in hidden_seats(view):
        chances = [chance * weight for chance, weight in zip(public[seat], odds, strict=True)]
        whole = fsum(chances)
        found[seat] = array("d", [chance / whole for chance in chances])
    return found


def beliefs(view: View, seed: int) -> dict[int, dict[str, float]]:
    """For each other seat with hidden cards in play, each kind of hand's chance, from the best down."""
    found: dict[int, dict[str, float]] = {}
    for seat, chances in _ranges(view).items():
        kinds = found[seat] = {}
        for (ranks, *_), chance in zip(members(), chances, strict=True):
            kinds[kind_of(ranks)] = kinds.get(kind_of(ranks), 0) + chance
    return found


def holdings(view: View) -> dict[str, Any]:
    """Plain JSON data: each band's chance at each of the `seats`, and the `equities` against each and all."""
    assert view.seat is not None
    node, theirs, held = Master().node(view), _ranges(view), class_of(view.hand)
    ranges = [theirs.get(seat, own) for seat, own in enumerate(node.ranges)]

    def equity(rivals: list[int]) -> float:
        facts = node.facts[:]
        facts[at.FOLDED] = sum(
            [1 << seat for seat in range(view.players) if seat not in (view.seat, *rivals)]
        )
        return round(node.judge.equities(facts, ranges, view.seat or 0)[held], 3)

    bands: list[dict[str, Any]] = []
    for band, (size, best, worst) in enumerate(BANDS):
        within = [number for number, (ranks, *_) in enumerate(members()) if _band_of(ranks) == band]
        chances = [round(fsum([own[number] for number in within]), 3) for own in theirs.values()]
        bands.append({"size": size, "best": best, "worst": worst, "chances": chances})
    found = {"seats": list(theirs), "bands": bands, "equities": [equity([seat]) for seat in theirs]}
    return found | {"equity": None if view.folded[view.seat] or any(view.shown) else equity(list(theirs))}
