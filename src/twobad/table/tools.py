"""Requests for the Badugi tools: the odds calculator and hand histories."""

from __future__ import annotations

from binascii import a2b_base64
from datetime import UTC, datetime
from typing import Any

from twobad.analysis import histories
from twobad.analysis.badugi.equity import equity
from twobad.table.badugi import settings_of
from twobad.table.fields import Message, part


def odds(request: Message) -> dict[str, Any]:
    return equity(request["hands"], request["draws"], request["dead"], keep=request["keep"])


def past_game(hand: dict[str, Any]) -> dict[str, Any]:
    """An imported hand as the page keeps a game. One with no hero is seen from its first seat."""
    seat, record = hand["hero"] or 0, hand["record"]
    # A file gives the time on its own clock. That is kept as if it were UTC, and shown so.
    time = datetime.fromisoformat(hand["time"]).replace(tzinfo=UTC).timestamp() if hand["time"] else 0
    return {
        "id": hand["id"],
        "source": "imported",
        "time": int(1000 * time),
        "settings": {"game": "badugi", **settings_of(record)},
        "record": record,
        "seat": seat,
        "names": hand["names"],
        "bots": [],
        "result": hand["net"][seat],
        "won": hand["net"][seat] > 0,
        "hinted": False,
        "points": 0,
        "cards_left": 0,
        "ticket": None,
        "imported": {key: value for key, value in hand.items() if key not in ("id", "record", "names")},
    }


def read_file(request: Message) -> dict[str, Any]:
    found = histories.read(a2b_base64(request["base64"]))
    return {"games": [past_game(hand) for hand in found["hands"]], "skipped": found["skipped"]}


def tallies(request: Message) -> list[dict[str, Any]]:
    return histories.summary(request["hands"])


def phh(request: Message) -> str:
    names = [name or f"Player {seat + 1}" for seat, name in enumerate(request["names"])]
    record = part(request, "record")
    return histories.to_phh(record, names, request["seat"])
