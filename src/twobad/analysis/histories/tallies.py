"""What each player did in a hand, and over many."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from twobad.badugi import View

_COUNTS = ("entered", "raised", "draws", "pats", "showdowns", "showdowns_won")
_RATES = {
    "enter": ("entered", "hands"),
    "raise": ("raised", "hands"),
    "pat": ("pats", "draws"),
    "showdown_win": ("showdowns_won", "showdowns"),
}


def tallies(view: View) -> list[dict[str, int]]:
    """Each seat's counts. Entering and raising are by choice, before the first draw."""
    opening = {(seat, action) for seat, round, action, _ in view.history if not round}
    winners = [seat for award in view.awards for seat in award.winners]
    return [
        {
            "entered": int((seat, "call") in opening or (seat, "raise") in opening),
            "raised": int((seat, "raise") in opening),
            "draws": len(draws),
            "pats": draws.count(0),
            "showdowns": int(seat in view.showdown_order),
            "showdowns_won": int(seat in winners and seat in view.showdown_order),
        }
        for seat, draws in enumerate(view.draws)
    ]


def kind_of(hand: dict[str, Any]) -> str:
    """`cash`, `play-money` or `tournament`. Their amounts cannot be added up, nor can two currencies."""
    return "cash" if hand["unit"]["symbol"] else "tournament" if hand.get("tournament") else "play-money"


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


def money(chips: int, unit: Mapping[str, Any]) -> str:
    """An amount as its file wrote it: `$0.25`, `-1500`."""
    whole, part = divmod(abs(chips), 10 ** unit["decimals"])
    return f"{'-' * (chips < 0)}{unit['symbol']}{whole}" + (f".{part:02}" if unit["decimals"] else "")
