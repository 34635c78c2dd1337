"""What each player did in a hand, and over many."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from twobad.analysis.histories.rates import counted, marks, spots
from twobad.analysis.money import kind_of
from twobad.badugi import View

_COUNTS = ("entered", "raised", "draws", "pats", "showdowns", "showdowns_won")
_RATES = {
    "enter": ("entered", "hands"),
    "raise": ("raised", "hands"),
    "pat": ("pats", "draws"),
    "showdown_win": ("showdowns_won", "showdowns"),
}


def tallies(view: View) -> list[dict[str, int]]:
    """Each seat's counts for the few rates that a summary gives."""
    return [dict(_tally(seen)) for seen in marks(view, spots(view))]


@lru_cache(maxsize=4096)
def _tally(seen: str) -> dict[str, int]:
    counts = counted([seen])
    times = {part: counts[rate][1] for rate, (part, _) in _RATES.items()}
    return times | {"draws": counts["pat"][0], "showdowns": counts["showdown_win"][0]}


def summary(hands: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each player's totals over imported hands: the hero first, then by hands played."""
    players: dict[str, dict[str, Any]] = {}
    for hand in hands:
        unit, kind, blind = hand["unit"], kind_of(hand), hand["record"]["blinds"][1]
        for name, net, counts in zip(hand["names"], hand["net"], hand["tallies"], strict=True):
            if name not in players:
                players[name] = {"name": name, "hero": False, "hands": 0, "big_blinds": 0.0, "results": []}
                players[name] |= dict.fromkeys(_COUNTS, 0)
            player = players[name]
            player["hands"] += 1
            player["big_blinds"] += net / blind
            for count in _COUNTS:
                player[count] += counts[count]
            for result in player["results"]:
                if result["kind"] == kind and result["unit"] == unit:
                    result["net"] += net
                    break
            else:
                player["results"].append({"unit": unit, "kind": kind, "net": net})
        if hand["hero"] in range(len(hand["names"])):
            players[hand["names"][hand["hero"]]]["hero"] = True
    for player in players.values():
        player["big_blinds"] = round(player["big_blinds"], 2)
        player["rates"] = {
            rate: player[part] / player[whole] if player[whole] else None
            for rate, (part, whole) in _RATES.items()
        }
    return sorted(players.values(), key=lambda player: (not player["hero"], -player["hands"], player["name"]))
