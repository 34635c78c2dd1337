"""The answers to the page's requests about past games and odds. `analysis` makes them, as JSON data."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from twobad.table.protocol.messages import Cost, GameName, Outcome, Reason


class Decision(TypedDict):
    index: int  # of the move in the record, and so of the position before it among the frames
    move: str
    best: str
    loss: float
    expected: float


class Finding(Decision, Reason):
    pass


class Verdict(TypedDict):
    game: GameName
    decisions: list[Decision]
    findings: list[Finding]
    payoff: int | None
    cost: float  # of all the decisions
    cards: float | None  # the rest of the payoff


class HandOdds(TypedDict):
    win: float
    tie: float
    margin: float
    outs: list[str] | None


class Odds(TypedDict):
    exact: bool
    samples: int | None
    hands: list[HandOdds]


class Unit(TypedDict):
    """What an imported hand's chips stand for."""

    symbol: str
    decimals: int


class ImportedFacts(TypedDict):
    """The rest of an imported hand as it was read. It has more, which the page keeps for `tallies`."""

    unit: Unit
    hero: int | None
    net: NotRequired[list[int]]  # after the rake
    pots: NotRequired[list[int]]  # what each paid, where there are side pots and a rake
    rake: NotRequired[int]


class PastGame(Outcome):
    time: int  # milliseconds since 1970
    source: Literal["bots", "friends", "imported"]
    imported: NotRequired[ImportedFacts]


class Skipped(Reason):
    number: int
    line: int


class Imported(TypedDict):
    games: list[PastGame]
    skipped: list[Skipped]


class Winnings(TypedDict):
    unit: Unit
    kind: Literal["cash", "play-money", "tournament"]
    net: int


class Tally(TypedDict):
    name: str
    hero: bool
    hands: int
    results: list[Winnings]
    rates: dict[str, float | None]


class PadDeal(TypedDict):
    payoffs: list[int]
    costs: list[Cost | None]


class PadStanding(TypedDict):
    player: int
    net: int
    place: int
    shared: bool


class Payment(TypedDict):
    payer: int
    payee: int
    points: int


class PadTotals(TypedDict):
    """A score pad worked out. Players are numbered in the order of their names."""

    deals: list[PadDeal]
    nets: list[int]
    standings: list[PadStanding]
    payments: list[Payment]
