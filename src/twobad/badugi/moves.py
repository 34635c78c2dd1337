"""Moves and their text."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from twobad.badugi.hands import highest_first
from twobad.badugi.refusals import BadMove
from twobad.cards import DECK, MAX_TEXT, UNKNOWN, Card, CardError, cards_text, parse_cards


class _Fields(NamedTuple):
    action: str  # fold, check, call, bet, raise, pat, discard, show or muck
    amount: int  # of a bet or raise: the total for the round
    cards: tuple[Card, ...]  # of a discard, highest first


class Move(_Fields):
    """A move is checked when it is made, so that playing one need not check its form again."""

    __slots__ = ()

    def __new__(cls, action: str, amount: int = 0, cards: str | Iterable[Card | str] = ()) -> Move:
        named = cards if isinstance(cards, str) else " ".join(map(str, cards))
        return parse_move(f"{action} {'' if str(amount) == '0' else amount} {named}")

    @classmethod
    def _make(cls, fields: Iterable[Any]) -> Move:  # type: ignore[override]
        return cls(*fields)

    def __str__(self) -> str:
        if self.cards:
            return f"{self.action} {cards_text(self.cards)}"
        return f"{self.action} {self.amount}" if self.amount else self.action

    def __repr__(self) -> str:
        return f"<{self}>"


_new = tuple.__new__  # builds a move that is known to be well formed
PLAIN = {action: _new(Move, (action, 0, ())) for action in ("fold", "check", "call", "pat", "show", "muck")}
FOLD, CHECK, CALL, PAT, SHOW, MUCK = PLAIN.values()

_CARDS = (*DECK, UNKNOWN)
_ONE = {card: _new(Move, ("discard", 0, (card,))) for card in _CARDS}
_TWO = {a: {b: _new(Move, ("discard", 0, (a, b))) for b in _CARDS} for a in _CARDS}


# The same few totals are offered again and again.
@lru_cache(maxsize=1024)
def bet(total: int) -> Move:
    return _new(Move, ("bet", total, ()))


@lru_cache(maxsize=1024)
def raise_to(total: int) -> Move:
    return _new(Move, ("raise", total, ()))


def discard(cards: tuple[Card, ...] | list[Card]) -> Move:
    """The move that draws for these cards: `pat` if there are none."""
    return _new(Move, ("discard", 0, highest_first(cards))) if cards else PAT


def draws_for(hand: tuple[Card, ...]) -> list[Move]:
    """Every way to draw to a hand that is sorted highest first."""
    a, b, c, d = hand
    moves = [
        PAT,
        _ONE[a],
        _ONE[b],
        _ONE[c],
        _ONE[d],
        _TWO[a][b],
        _TWO[a][c],
        _TWO[a][d],
        _TWO[b][c],
        _TWO[b][d],
        _TWO[c][d],
        _new(Move, ("discard", 0, (a, b, c))),
        _new(Move, ("discard", 0, (a, b, d))),
        _new(Move, ("discard", 0, (a, c, d))),
        _new(Move, ("discard", 0, (b, c, d))),
        _new(Move, ("discard", 0, hand)),
    ]
    return list(dict.fromkeys(moves)) if c is UNKNOWN else moves


def parse_move(text: object) -> Move:
    """Read a move in any letter case. `raise to 18` and `stand pat` are read too."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        shown = text[:40] if isinstance(text, str) else type(text).__name__
        raise BadMove("badugi.unreadable", text=shown)
    return _parse(text)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Move:
    if text in PLAIN:
        return PLAIN[text]
    first, *rest = text.split() or [""]
    action = first.lower()
    if action in PLAIN and not rest:
        return PLAIN[action]
    if action in ("bet", "raise"):
        total = _amount(" ".join(rest[1:] if rest and rest[0].lower() == "to" else rest))
        return bet(total) if action == "bet" else raise_to(total)
    if action == "discard":
        return discard(_cards(" ".join(rest)))
    if action == "stand" and " ".join(rest).lower() == "pat":
        return PAT
    raise BadMove("badugi.unreadable", text=text.strip()[:40])


def _amount(text: str) -> int:
    if not text:
        raise BadMove("badugi.no_amount")
    if not text.isdecimal():
        raise BadMove("badugi.bad_amount", text=text[:40])
    return int(text)


def _cards(text: str) -> tuple[Card, ...]:
    try:
        cards = parse_cards(text, unknown=True)
    except CardError:
        raise BadMove("badugi.bad_cards", text=text[:40]) from None
    if not cards:
        raise BadMove("badugi.no_cards")
    return cards
