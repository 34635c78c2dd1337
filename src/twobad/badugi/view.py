"""All that one seat may know."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from twobad.badugi.moves import Move
from twobad.badugi.pots import Award, Pot
from twobad.badugi.rules import Rules
from twobad.cards import Card


class Event(NamedTuple):
    """One move, as the whole table saw it."""

    seat: int
    round: int
    action: str
    amount: int  # the chips of a call, the total of a bet or raise, or the number of cards drawn


class View(NamedTuple):
    """Tuples with an entry for each seat are in seat order."""

    seat: int | None  # None for a spectator
    turn: int | None
    hand: tuple[Card, ...]  # highest first
    discards: tuple[Card, ...]  # one's own
    legal_moves: tuple[Move, ...]
    rules: Rules
    phase: str  # betting, drawing, showdown or over
    round: int  # 0 to 3; a draw has the number of the betting round that follows it
    history: tuple[Event, ...]
    draws: tuple[tuple[int, ...], ...]
    stacks: tuple[int, ...]  # chips behind; winnings are added when the deal is over
    bets: tuple[int, ...]  # in this round
    posted: tuple[int, ...]  # the live blinds, as far as each seat could pay
    folded: tuple[bool, ...]
    pot: int  # all chips in, this round's bets included
    pots: tuple[Pot, ...]  # from finished rounds
    returned: tuple[int, ...]  # bets that nobody matched
    to_call: int  # these four are for the seat on turn
    raise_range: tuple[int, int] | None
    half_pot_raise: int | None
    pot_raise: int | None
    showdown_order: tuple[int, ...]
    shown: tuple[tuple[Card, ...] | None, ...]
    mucked: tuple[bool, ...]
    awards: tuple[Award, ...]
    all_in: tuple[bool, ...]

    @property
    def players(self) -> int:
        return len(self.stacks)

    @property
    def blinds(self) -> tuple[int, int]:
        return self.rules.blinds

    @property
    def blind_seats(self) -> tuple[int | None, int]:
        """Who posted the small blind, if anyone, and the big one."""
        return self.rules.blind_seats

    @property
    def betting(self) -> str:
        return self.rules.betting

    @property
    def payouts(self) -> tuple[int, ...]:
        return self.rules.payouts


class Bot(Protocol):
    """Anything that plays Badugi from a seat's view."""

    def act(self, view: View) -> Move | str: ...
