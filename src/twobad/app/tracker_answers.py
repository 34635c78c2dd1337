"""The JSON that answers the page's requests about imported hands."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from twobad.analysis.histories.filters import FilterChoices, Hero
from twobad.analysis.histories.leaks import Examined
from twobad.analysis.histories.summaries import Prizes
from twobad.analysis.money import Kind, Unit
from twobad.app.answers import Figure, Habit, PastGame, WinRates
from twobad.table.protocol.messages import Chips, Reason


class ExaminedHands(TypedDict):
    judge: str
    found: list[Examined | None]


class ResultRow(WinRates):
    name: str
    money: str | None
    kind: str | None  # of the money: cash, play-money or tournament


class WinningsPoint(TypedDict):
    hand: int
    won: float
    adjusted: float


class Rate(TypedDict):
    name: str
    chances: int
    times: int
    rate: float | None


class OwnRate(Rate):
    master: float | None


class Opponent(TypedDict):
    name: str
    hands: int
    rates: list[Rate]


class Leaks(TypedDict):
    cost: Figure
    habits: list[Habit]


class LeakReport(TypedDict):
    hero: str | None
    heroes: list[Hero]
    choices: FilterChoices
    hands: int
    without_hero: int
    ids: list[str]  # of the hero's hands, in the order in which `skill` numbers them
    overall: ResultRow
    by_position: list[ResultRow]
    by_stake: list[ResultRow]
    by_players: list[ResultRow]
    curve: list[WinningsPoint]
    rates: list[OwnRate]
    skill: Leaks
    opponents: list[Opponent]
    csv: str


class Skipped(Reason):
    number: int
    line: int
    member: NotRequired[str]  # of a zip archive


class Imported(TypedDict):
    games: list[PastGame]
    skipped: list[Skipped]
    summaries: list[Prizes]
    json: NotRequired[str]  # the text of a backup or a shared game, which the page reads itself


class Winnings(TypedDict):
    unit: Unit
    kind: Kind
    net: Chips


class Tally(TypedDict):
    name: str
    hero: bool
    hands: int
    results: list[Winnings]
    rates: dict[str, float | None]
