"""The settings of one deal, and their checks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

STRUCTURES = ("limit", "pot", "half-pot")
MAX_CHIPS = 10**14  # eight such stacks are still exact in JavaScript
MAX_RAISES = 100


class Rules(NamedTuple):
    """Everything that is fixed before the cards are dealt."""

    stacks: tuple[int, ...]
    blinds: tuple[int, int]
    betting: str
    max_raises: int
    whole_bets: bool  # `limit`: after a short all-in, a raise goes to the next multiple of the bet
    all_in_muck: bool  # the showdown has turns even when a player is all-in
    blind_seats: tuple[int | None, int]  # who posts the small blind, if anyone, and the big one
    extra_blinds: tuple[int, ...]  # live chips that each seat posts besides, as a newcomer does
    antes: tuple[int, ...]  # dead chips that each seat puts in the main pot
    sitting_out: tuple[int, ...]  # seats that post what is due and are folded at once


def make_rules(
    stacks: Sequence[int],
    blinds: Sequence[int] = (1, 2),
    betting: str = "limit",
    max_raises: int = 4,
    *,
    whole_bets: bool = False,
    all_in_muck: bool = False,
    blind_seats: Sequence[int | None] | None = None,
    extra_blinds: Sequence[int] | None = None,
    antes: Sequence[int] | None = None,
    sitting_out: Sequence[int] = (),
) -> Rules:
    """Checked settings, with the defaults filled in."""
    stacks = _numbers("A stack", stacks, 1, MAX_CHIPS)
    players = len(stacks)
    if not 2 <= players <= 8:
        raise ValueError(f"Badugi is for 2 to 8 players, not {players}")
    blinds = _numbers("A blind", blinds, 0, MAX_CHIPS)
    if len(blinds) != 2 or blinds[0] > blinds[1] or not blinds[1]:
        raise ValueError("The blinds are two amounts: a small one, then a big one of at least 1 and no less")
    if betting not in STRUCTURES:
        raise ValueError(f"The betting is limit, pot or half-pot, not {betting!r:.40}")
    if type(max_raises) is not int or not 0 <= max_raises <= MAX_RAISES:
        raise ValueError(f"max_raises is a whole number from 0 to {MAX_RAISES}, not {_shown(max_raises)}")
    if type(whole_bets) is not bool or type(all_in_muck) is not bool:
        raise ValueError("whole_bets and all_in_muck are each true or false")
    nothing = (0,) * players
    extra = nothing if extra_blinds is None else _each("An extra blind", extra_blinds, players, blinds[1])
    dead = nothing if antes is None else _each("An ante", antes, players, MAX_CHIPS)
    if dead is not nothing and any(ante >= stack for ante, stack in zip(dead, stacks, strict=True)):
        raise ValueError("An ante must be less than its player's stack")
    away = () if sitting_out == () else _numbers("A seat that sits out", sitting_out, 0, players - 1)
    if away and not len(away) == len(set(away)) < players:
        raise ValueError("sitting_out names each seat once, and not all of them")
    seats = _blind_seats(blind_seats, players)
    return Rules(
        stacks, (blinds[0], blinds[1]), betting, max_raises, whole_bets, all_in_muck, seats, extra, dead, away
    )


def _shown(value: object) -> str:
    return "a number that large" if isinstance(value, int) and abs(value) > 10**30 else f"{value!r:.40}"


def _numbers(what: str, numbers: Any, least: int, most: int) -> tuple[int, ...]:
    if not isinstance(numbers, (list, tuple)):
        raise ValueError(f"{what} is given in a list of whole numbers, not as {type(numbers).__name__}")
    for number in numbers:
        if type(number) is not int or not least <= number <= most:
            raise ValueError(f"{what} is a whole number from {least} to {most:,}, not {_shown(number)}")
    return tuple(numbers)


def _each(what: str, numbers: Sequence[int], players: int, most: int) -> tuple[int, ...]:
    checked = _numbers(what, numbers, 0, most)
    if len(checked) != players:
        raise ValueError(f"{what} is listed for each of the {players} seats, with 0 for none")
    return checked


def _blind_seats(seats: Any, players: int) -> tuple[int | None, int]:
    if seats is None:
        return (1, 0) if players == 2 else (0, 1)
    if not isinstance(seats, (list, tuple)) or len(seats) != 2 or seats[0] == seats[1]:
        raise ValueError(
            "blind_seats are two different seats: the small blind's or None, then the big blind's"
        )
    _numbers("A blind's seat", seats[1:] if seats[0] is None else seats, 0, players - 1)
    return seats[0], seats[1]
