"""What each player did in a hand, and over many."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from twobad.badugi import View

_COUNTS = ("entered", "raised", "draws", "pats", "showdowns", "showdowns_won")
_RATES = {
    "enter": ("entered", "hands"),
    "raise": ("raised", "hands"),
    "pat": ("pats", "draws"),
    "showdown_win": ("showdowns_won", "showdowns"),
}


def tally(view: View, seat: int) -> dict[str, int]:
    """Entering and raising are by choice, before the first draw."""
    opening = [action for who, round, action, _ in view.history if who == seat and round == 0]
    showdown = seat in view.showdown_order
    return {
        "entered": int("call" in opening or "raise" in opening),
        "raised": int("raise" in opening),
        "draws": len(view.draws[seat]),
        "pats": view.draws[seat].count(0),
        "showdowns": int(showdown),
        "showdowns_won": int(showdown and any(seat in award.winners for award in view.awards)),
    }


def summary(hands: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each player's totals over imported hands: the hero first, then by hands played."""
    players: dict[str, dict[str, Any]] = {}
    for hand in hands:
        for seat, name in enumerate(hand["names"]):
            if name not in players:
                players[name] = {"name": name, "hero": False, "hands": 0, "big_blinds": 0.0, "results": []}
                players[name] |= dict.fromkeys(_COUNTS, 0)
            player, net = players[name], hand["net"][seat]
            player["hero"] |= seat == hand["hero"]
            player["hands"] += 1
            player["big_blinds"] += net / hand["record"]["blinds"][1]
            for count in _COUNTS:
                player[count] += hand["tallies"][seat][count]
            # Cash and tournament chips cannot be added up, so each unit has its own result.
            result = next((it for it in player["results"] if it["unit"] == hand["unit"]), None)
            if result is None:
                player["results"].append({"unit": hand["unit"], "net": net})
            else:
                result["net"] += net
    for player in players.values():
        player["big_blinds"] = round(player["big_blinds"], 2)
        player["rates"] = {
            rate: player[part] / player[whole] if player[whole] else None
            for rate, (part, whole) in _RATES.items()
        }
    return sorted(players.values(), key=lambda player: (not player["hero"], -player["hands"], player["name"]))


def money(chips: int, unit: dict[str, Any]) -> str:
    """An amount as its file wrote it: `$0.25`, `-1500`."""
    whole, part = divmod(abs(chips), 10 ** unit["decimals"])
    return f"{'-' * (chips < 0)}{unit['symbol']}{whole}" + (f".{part:02}" if unit["decimals"] else "")
