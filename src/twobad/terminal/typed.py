"""Turns what people type into a move's text. The engine still judges the move."""

from __future__ import annotations

import re
import unicodedata

from twobad.game import BadInput
from twobad.table.protocol.messages import BadugiView, BigTwoView

_RANK = r"(?:10|[2-9tjqka])"


def _words(typed: str) -> list[str]:
    return unicodedata.normalize("NFKC", typed).lower().replace(",", " ").split()


def _split_cards(words: list[str]) -> list[str]:
    """`33`, `3 3` and `10h` all become one word a card, with `T` for ten. Other words stay whole."""
    cards = []
    for word in words:
        if re.fullmatch(f"(?:{_RANK}[cdhs]?)+", word):
            cards += [card.capitalize() for card in re.findall(".[cdhs]?", word.replace("10", "t"))]
        else:
            cards.append(word)
    return cards


def _fit(wanted: list[str], cards: list[str]) -> list[str] | None:
    """For each card or bare rank, one of `cards`; None if they are not all there."""
    left, found = list(cards), []
    for word in sorted(wanted, key=len, reverse=True):
        card = next((card for card in left if card.startswith(word)), None)
        if card is None:
            return None
        left.remove(card)
        found.append(card)
    return found


def _held(wanted: list[str], hand: list[str]) -> str:
    found = _fit(wanted, hand)
    if found is None and any(re.fullmatch("[2-9TJQKA]", word) for word in wanted):
        raise BadInput(f"You do not hold {' '.join(wanted).replace('T', '10')}")
    return " ".join(found or wanted)


def bigtwo_move(typed: str, view: BigTwoView) -> str:
    """Bare ranks mean the weakest playable set of those ranks."""
    words = _words(typed)
    if words in (["p"], ["pass"]):
        return "pass"
    wanted = _split_cards(words[1:] if words[:1] == ["play"] else words)
    for held in sorted(view["sets"], key=lambda held: held["refusal"] is not None):
        if len(held["cards"]) == len(wanted) and _fit(wanted, held["cards"]):
            return " ".join(held["cards"])
    return _held(wanted, view["hand"])


def badugi_move(typed: str, view: BadugiView) -> str:
    first, *rest = _words(re.sub(r"(?i)^\s*([br])(\d)", r"\1 \2", typed)) or [""]
    if view["stage"] == "drawing" and view["hand"]:
        if first in ("p", "pat", "s", "stand"):
            return "pat"
        wanted = _split_cards(rest if first in ("d", "discard", "draw") else [first, *rest])
        if first in ("fold", "check", "call", "bet", "raise"):
            return "check"  # so that the refusal is about the draw, and not a missing amount
        # Of two cards of a rank, the one that does not count goes first.
        hand = sorted(view["hand"]["cards"], key=view["hand"]["playing"].__contains__)
        return f"discard {_held(wanted, hand)}"
    wager, limits = "bet" if "bet" in view["actions"] else "raise", view["raise_range"]
    if first in ("b", "bet", "r", "raise") or first.isdecimal():
        amount = [first] if first.isdecimal() else [word for word in rest if word != "to"]
        return " ".join([wager, *(amount or [str(limits[0] if limits else 1)])])
    for size in view["sizes"]:
        if "".join([first, *rest]).replace("-", "") == size["name"].replace("-", ""):
            return f"{wager} {size['total']}"
    call = "check" if "check" in view["actions"] else "call"
    return {"f": "fold", "c": call, "k": "check", "x": "check", "s": "show", "m": "muck"}.get(first, typed)
