"""Master's strategy in one spot, over all hands at once."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import Any

from twobad.analysis.badugi.census import HANDS, Ranks, census
from twobad.badugi import Move, View, position
from twobad.badugi.hands import LOW_RANKS
from twobad.bots.badugi.master3 import Master
from twobad.bots.badugi.master3.classes import CLASSES, class_of_ranks
from twobad.bots.badugi.master3.measured import measured_for
from twobad.game import BadInput

# How many seats each is before the button. The small blind is after it, and under the gun acts first.
_BEFORE_BUTTON = {"button": 0, "cutoff": 1, "hijack": 2, "lojack": 3, "middle": 4}
POSITIONS = ("under the gun", *list(_BEFORE_BUTTON)[::-1], "small blind")


def position_name(seat: int, players: int) -> str:
    """A seat's name, with the blinds in their usual places."""
    if seat == players - 1:
        return "button"
    if seat < 2:
        return "big blind" if seat or players == 2 else "small blind"
    return "under the gun" if seat == 2 and players > 5 else list(_BEFORE_BUTTON)[players - 1 - seat]


def openers(players: int) -> list[str]:
    """The positions that can be first to put chips in, in the order of play."""
    return [position_name(seat, players) for seat in ([1] if players == 2 else [*range(2, players), 0])]


def opening(
    name: str, players: int = 6, betting: str = "limit", big_blinds: int = 100, **settings: Any
) -> View:
    """The spot in which all have folded to this position."""
    if type(players) is not int or not 2 <= players <= 8:
        raise BadInput(f"Badugi is for 2 to 8 players, not {players!r:.40}")
    names = openers(players)
    if name not in names:
        raise BadInput(f"With {players} players the opener is one of: {', '.join(names)}")
    folds = ["fold"] * names.index(name)
    settings.setdefault("stacks", [2 * big_blinds] * players)
    return position("Ac 2d 3h 4s", betting=betting, moves=folds, **settings)


def _kind(move: Move) -> str:
    if move.action in ("pat", "discard"):
        return f"draw-{min(len(move.cards), 3)}" if move.cards else "pat"
    return move.action


def _mixes(view: View) -> list[Counter[str]]:
    """How often Master makes each kind of move, for each class of hand."""
    offer, mixes = Master().node(view).usual, [Counter[str]() for _ in range(CLASSES)]
    for held, mix in enumerate(mixes):
        for slot, chance in enumerate(offer.mix(held)):
            if chance:
                mix[_kind(offer.move(slot))] += chance  # type: ignore[assignment]
    return mixes


@lru_cache(maxsize=8)
def opens(view: View) -> frozenset[Ranks]:
    """The values with which Master folds less than half the time."""
    mixes = _mixes(view)
    return frozenset([ranks for ranks in census() if mixes[class_of_ranks(ranks)]["fold"] < 0.5])


def chart(view: View) -> dict[str, Any]:
    """Plain JSON data: a cell for each size of hand and pair of top cards, with each action's share."""
    if not view.legal_moves or view.phase == "showdown":
        raise BadInput("A chart needs the view of a seat that is to bet or to draw")
    groups, sizes, mixes = dict[tuple[int, Ranks], Counter[str]](), Counter[tuple[int, Ranks]](), _mixes(view)
    for ranks, hands in census().items():
        sizes[cell := (len(ranks), ranks[:2])] += len(hands)
        played = {action: share * len(hands) for action, share in mixes[class_of_ranks(ranks)].items()}
        groups.setdefault(cell, Counter()).update(played)
    cells, overall = [], Counter[str]()
    for (size, top), counts in groups.items():
        mix = {action: count / sizes[size, top] for action, count in counts.items()}
        overall.update({action: count / HANDS for action, count in counts.items()})
        shares = {action: round(share, 2) for action, share in mix.items() if share >= 0.005}
        names = "".join([LOW_RANKS[rank] for rank in top])
        cells.append({"size": size, "top": names, "hands": sizes[size, top], "shares": shares})
    order = ("raise", "bet", "call", "check", "fold", "pat", "draw-1", "draw-2", "draw-3")
    return {
        "actions": [{"action": it, "share": round(overall[it], 3)} for it in order if overall[it]],
        "cells": cells,
        "measured": measured_for(view.rules)._asdict(),
    }
