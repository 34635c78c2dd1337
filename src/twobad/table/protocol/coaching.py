"""The answers to the coach's requests. `analysis` makes most of them, as JSON data."""

from __future__ import annotations

from typing import TypedDict

from twobad.game import Record
from twobad.table.protocol.messages import Reason, TableState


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
    """The page hands these back, so that each request refines the last."""

    payoffs: list[int]  # thousandths
    weight: int  # its logarithm, in thousandths
    deals: int


class Advised(TypedDict):
    move: str
    probability: float
    expected: float | None  # until there are enough play-outs
    error: float | None


class Advice(TypedDict):
    options: list[Advised]
    trials: list[KeptTrial]
    deals: int
    done: bool


class Marked(TypedDict):
    right: bool
    best: str
    loss: float
    reason: Reason | None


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


class Skill(TypedDict):
    deals: int
    enough: bool
    cost: Figure
    accuracy: Figure | None
    levels: dict[str, float]
    above: str | None
    below: str | None
    curve: list[SkillPoint]
    habits: list[Habit]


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


class WinRate(TypedDict):
    mean: float
    margin: float | None  # from two hands on


class ResultRow(TypedDict):
    name: str
    hands: int
    won: WinRate
    adjusted: WinRate
    money: str | None
    kind: str | None  # of the money: cash, play-money or tournament


class WinningsPoint(TypedDict):
    hand: int
    won: float
    adjusted: float


class Rate(TypedDict):
    name: str
    chances: int
    rate: float | None


class OwnRate(Rate):
    master: float | None


class Opponent(TypedDict):
    name: str
    hands: int
    rates: list[Rate]


class LeakReport(TypedDict):
    hands: int
    without_hero: int
    ids: list[str]  # of the hero's hands, in the order in which `skill` numbers them
    overall: ResultRow
    by_position: list[ResultRow]
    by_stake: list[ResultRow]
    by_players: list[ResultRow]
    curve: list[WinningsPoint]
    rates: list[OwnRate]
    skill: Skill
    opponents: list[Opponent]
    csv: str
