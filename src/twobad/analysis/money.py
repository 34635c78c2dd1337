"""What an imported hand's chips stand for, and its amounts as text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypedDict

Kind = Literal["cash", "play-money", "tournament"]
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}
_NAMES = {"cash": "", "play-money": " play money", "tournament": " chips"}


class Unit(TypedDict):
    """Every amount is a whole number of the smallest unit, such as cents."""

    symbol: str
    decimals: int


CHIPS: Unit = {"symbol": "", "decimals": 0}


def kind_of(hand: Mapping[str, Any]) -> Kind:
    """Amounts of different kinds cannot be added up, nor can two currencies."""
    return "cash" if hand["unit"]["symbol"] else "tournament" if hand.get("tournament") else "play-money"


def money(chips: int, unit: Unit) -> str:
    """An amount as its file wrote it: `$0.25`, `-1500`."""
    whole, part = divmod(abs(chips), 10 ** unit["decimals"])
    return f"{'-' * (chips < 0)}{unit['symbol']}{whole}" + (f".{part:02}" if unit["decimals"] else "")


def named(amount: str, kind: str) -> str:
    """An amount with no currency says what it is."""
    return amount + _NAMES[kind]
