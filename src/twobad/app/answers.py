"""The JSON that answers the page's requests, other than a table's state. `analysis` makes most of it."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from twobad.analysis.money import Unit
from twobad.game import Record
from twobad.table.protocol.messages import Chips, Cost, GameName, Outcome, Reason, TableState, Worth


class Spot(TypedDict):
    """A position on the analysis board: a record that ends there, with only what its seat has seen."""

    record: Record
    seat: int
    state: TableState


class BadugiSetup(TypedDict):
    turn: str  # the position of the seat that is to act
    steps: list[str]  # the position of the seat that made each move
    moves: list[str]  # those that may come next
    spot: Spot | None  # once the hand has four cards


class KeptTrial(TypedDict):
    """A trial that the page sends back, so that each request adds to the samples of the last."""

    payoffs: list[int | None]  # thousandths, for each move that it played out
    deals: int
    work: int


class Advised(TypedDict):
    move: str
    probability: float
    expected: float | None  # until there are enough play-outs
    error: float | None
    behind: Worth | None
    behind_error: Worth | None
    close: bool


class Advice(TypedDict):
    options: list[Advised]
    best: str | None
    trials: list[KeptTrial]
    deals: int
    done: bool


class Trap(Reason):
    """A wrong answer, and the facts that make it so."""

    move: str
    loss: Worth


class HeldCard(TypedDict):
    card: str
    chances: list[float]  # for each of the `seats`


class HeldPair(TypedDict):
    rank: str
    chances: list[float]


class BeatablePlay(TypedDict):
    move: str
    chances: list[float]
    anyone: float


class BigTwoHoldings(TypedDict):
    """What the others probably hold."""

    seats: list[int]
    cards: list[HeldCard]
    pairs: list[HeldPair]
    plays: list[BeatablePlay]


class Band(TypedDict):
    """Hands in which so many cards play, the highest of them from `best` to `worst`."""

    size: int
    best: str
    worst: str
    chances: list[float]  # for each of the `seats`


class BadugiHoldings(TypedDict):
    seats: list[int]
    bands: list[Band]
    equities: list[float]  # against each of the `seats` alone
    equity: float | None  # against all, for a seat that is still in


class Marked(TypedDict):
    right: bool
    best: str
    loss: Worth
    reason: Reason | None
    trap: NotRequired[Trap]


class Figure(TypedDict):
    mean: float
    margin: float


class SkillPoint(Figure):
    deal: int


class Example(TypedDict):
    deal: int
    index: int
    cost: float


class Habit(TypedDict):
    habit: str
    times: int
    cost: float
    examples: list[Example]


class WinRate(TypedDict):
    mean: float
    margin: float | None  # from two hands on


class WinRates(TypedDict):
    hands: int
    won: WinRate
    adjusted: WinRate


class Skill(TypedDict):
    deals: int
    enough: bool
    cost: Figure
    accuracy: Figure | None
    levels: dict[str, float]
    like: list[str]
    above: str | None
    below: str | None
    in_order: bool
    curve: list[SkillPoint]
    habits: list[Habit]
    against_master: WinRates | None


class ActionShare(TypedDict):
    action: str
    share: float


class Cell(TypedDict):
    size: int
    top: str
    hands: int
    shares: dict[str, float]


class Exploited(TypedDict):
    betting: str
    players: int
    big_blinds: int
    mbb: int
    margin: int


class StrategyChart(TypedDict):
    actions: list[ActionShare]
    cells: list[Cell]
    measured: Exploited


class OpeningChart(TypedDict):
    positions: list[str]
    position: str
    chart: StrategyChart


class Decision(TypedDict):
    index: int  # of the move in the record, and so of the position before it among the frames
    move: str
    best: str
    loss: Worth
    expected: Worth


class Finding(Decision, Reason):
    pass


class DealReview(TypedDict):
    game: GameName
    decisions: list[Decision]
    findings: list[Finding]
    payoff: Chips | None
    cost: Worth  # of all the decisions
    cards: Worth | None  # the part of the payoff that the decisions do not explain


class MoveChance(TypedDict):
    """A move of any seat, and how often Master would make it and its own choice."""

    index: int
    seat: int
    move: str
    chance: float
    best: str
    best_chance: float


class HandOdds(TypedDict):
    win: float
    tie: float
    margin: float
    outs: list[str] | None


class Odds(TypedDict):
    exact: bool
    samples: int | None
    hands: list[HandOdds]


class ImportedFile(TypedDict):
    """The import that added a hand."""

    name: str
    time: int  # milliseconds since 1970


class ImportedFacts(TypedDict):
    """The fields of an imported hand that the page reads. It keeps the others too, for `tallies`."""

    unit: Unit
    hero: int | None
    net: NotRequired[list[Chips]]  # after the rake
    pots: NotRequired[list[Chips]]  # what each paid, where there are side pots and a rake
    rake: NotRequired[Chips]
    tournament: NotRequired[str | None]
    file: NotRequired[ImportedFile]  # hands from earlier releases have none


class PastGame(Outcome):
    time: int  # milliseconds since 1970
    source: Literal["bots", "friends", "imported"]
    imported: NotRequired[ImportedFacts]


class PadDeal(TypedDict):
    """The lists are by seat."""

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
    rotation: list[int]  # who sits next if those who are waiting come in
    rotates: bool  # whether that is likelier than the same four again


class Adjustment(TypedDict):
    """What a change to one house rule means for the others."""

    needed: dict[str, Any]  # settings that it cannot go without
    clashing: dict[str, Any]  # settings that it cannot go with, as they are in `classic`
