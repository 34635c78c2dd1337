"""Master's strategy in one spot, over all hands at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from twobad.analysis.badugi.census import HANDS, Ranks, census
from twobad.badugi import Move, View, position
from twobad.badugi.drawing import Cards
from twobad.badugi.hands import LOW_RANKS
from twobad.badugi.moves import draws_for
from twobad.bots.badugi.master2 import Master
from twobad.bots.badugi.master2.measured import measured_for
from twobad.cards import UNKNOWN
from twobad.game import BadInput

SAMPLES = 6  # hands that stand for a cell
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


def opening(name: str, players: int = 6, betting: str = "limit", big_blinds: int = 100) -> View:
    """The spot in which all have folded to this position."""
    if type(players) is not int or not 2 <= players <= 8:
        raise BadInput(f"Badugi is for 2 to 8 players, not {players!r:.40}")
    names = openers(players)
    if name not in names:
        raise BadInput(f"With {players} players the opener is one of: {', '.join(names)}")
    folds = ["fold"] * names.index(name)
    return position("Ac 2d 3h 4s", stacks=[2 * big_blinds] * players, betting=betting, moves=folds)


def _kind(move: Move) -> str:
    if move.action in ("pat", "discard"):
        return f"draw-{min(len(move.cards), 3)}" if move.cards else "pat"
    return move.action


def _mix(view: View, hands: Sequence[Cards], samples: int) -> dict[str, float]:
    """Master's mean strategy over hands spread evenly through these."""
    count, master = min(samples, len(hands)), Master()
    mix: dict[str, float] = {}
    for place in range(count):
        hand = hands[(2 * place + 1) * len(hands) // (2 * count)]
        legal = tuple(draws_for(hand)) if view.phase == "drawing" else view.legal_moves
        discards = tuple([UNKNOWN if card in hand else card for card in view.discards])
        for move, probability in master.assess(
            view._replace(hand=hand, discards=discards, legal_moves=legal)
        ):
            mix[_kind(move)] = mix.get(_kind(move), 0) + probability / count
    return mix


@lru_cache(maxsize=8)
def opens(view: View) -> frozenset[Ranks]:
    """The values with which Master folds less than half the time."""
    return frozenset(
        [ranks for ranks, hands in census().items() if _mix(view, hands, 1).get("fold", 0) < 0.5]
    )


def chart(view: View) -> dict[str, Any]:
    """Plain JSON data: a cell for each size of hand and pair of top cards, with each action's share."""
    if not view.legal_moves or view.phase == "showdown":
        raise BadInput("A chart needs the view of a seat that is to bet or to draw")
    groups: dict[tuple[int, Ranks], list[Cards]] = {}
    for ranks, hands in census().items():
        groups.setdefault((len(ranks), ranks[:2]), []).extend(hands)
    cells, overall = [], Counter[str]()
    for (size, top), hands in groups.items():
        mix = _mix(view, hands, SAMPLES)
        overall.update({action: share * len(hands) / HANDS for action, share in mix.items()})
        shares = {action: round(share, 2) for action, share in mix.items() if share >= 0.005}
        names = "".join([LOW_RANKS[rank] for rank in top])
        cells.append({"size": size, "top": names, "hands": len(hands), "shares": shares})
    order = ("raise", "bet", "call", "check", "fold", "pat", "draw-1", "draw-2", "draw-3")
    return {
        "actions": [{"action": it, "share": round(overall[it], 3)} for it in order if overall[it]],
        "cells": cells,
        "measured": measured_for(view.rules)._asdict(),
    }
