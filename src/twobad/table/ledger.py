"""What each participant has bought, staked, won and paid. Stacks, totals and places are all read from it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Line:
    who: int
    bought: int = 0
    net: int = 0
    staked: int = 0  # an ante in the pot of the deal being played
    paid: int = 0  # penalties
    deals: int = 0
    out: int = 0  # the place taken by going out of a knock-out match
    fell_with: int = 0  # their chips as the deal in which they went out began

    @property
    def stack(self) -> int:
        return self.bought + self.net - self.staked


class Ledger:
    """Only `settle` changes a net, and it takes only payoffs that sum to zero."""

    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self.lines = {line.who: line for line in lines}

    def __getitem__(self, who: int) -> Line:
        return self.lines.get(who) or Line(who)

    def copy(self) -> "Ledger":
        twin = Ledger()
        twin.lines = self.lines.copy()
        return twin

    @property
    def played(self) -> list[Line]:
        return [line for line in self.lines.values() if line.deals]

    @property
    def pot(self) -> int:
        return sum(line.staked for line in self.lines.values())

    def _change(self, who: int, **changes: int) -> None:
        self.lines[who] = Line(**vars(self[who]) | changes)

    def buy_in(self, who: int, stack: int) -> int:
        """Bring a stack to this size, and return what that took."""
        line = self[who]
        if (chips := stack - line.stack) or who not in self.lines:
            self._change(who, bought=line.bought + chips)
        return chips

    def deal_in(self, players: Iterable[int], ante: int = 0) -> None:
        for who in players:
            self._change(who, staked=ante, deals=self[who].deals + 1)

    def settle(self, payoffs: Mapping[int, int], penalties: Mapping[int, int]) -> None:
        """Payoffs count the antes, which leave the pot."""
        assert sum(payoffs.values()) == 0
        for who, payoff in payoffs.items():
            line = self[who]
            self._change(who, staked=0, net=line.net + payoff, paid=line.paid + penalties.get(who, 0))

    def knock_out(self, who: int, place: int, chips: int = 0) -> None:
        self._change(who, out=place, fell_with=chips)

    def places(self, rank: Callable[[Line], Any]) -> list[tuple[int, Line]]:
        """Everyone who has played, lowest `rank` first. Equals share a place, and the next is skipped."""
        lines = sorted(self.played, key=rank)
        ranks = [rank(line) for line in lines]
        return [(bisect_left(ranks, own) + 1, line) for own, line in zip(ranks, lines, strict=True)]

    def payments(self) -> list[tuple[int, int, int]]:
        """Payers, payees and amounts that settle every net: equal sums first, and then the largest."""
        owed, payments = {line.who: line.net for line in self.lines.values()}, []
        while any(owed.values()):
            pairs = [(payer, payee) for payer in owed for payee in owed if owed[payer] < 0 < owed[payee]]
            payer, payee = max(pairs, key=lambda it: (-owed[it[0]] == owed[it[1]], owed[it[1]] - owed[it[0]]))
            amount = min(-owed[payer], owed[payee])
            owed[payer], owed[payee] = owed[payer] + amount, owed[payee] - amount
            payments.append((payer, payee, amount))
        return payments
