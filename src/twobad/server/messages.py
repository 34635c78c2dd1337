"""What the HTTP routes answer. The page's types are generated from these."""

from __future__ import annotations

from typing import Literal, TypedDict

from twobad.table.company import Summary
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.studies import PastGame

UploadVerdict = Literal["counted", "unchecked", "repeated", "foreign"]


class Figures(TypedDict):
    best: int
    wins: int
    games: int
    points: int


class Profile(TypedDict):
    id: int
    name: str
    standings: dict[str, Figures]  # by board


class Session(TypedDict):
    account: Profile | None


class Arrivals(TypedDict):
    games: list[PastGame]
    last: int  # what to send as `after` next time
    more: bool


class Solved(TypedDict):
    solved: list[int]


class BoardRow(Figures):
    rank: int | None
    name: str


class Board(TypedDict):
    level: str
    rows: list[BoardRow]
    you: BoardRow | None


class ListedTable(Summary):
    code: str
    settings: Settings


class Tables(TypedDict):
    tables: list[ListedTable]


class Placing(TypedDict):
    name: str | None  # None once its account has been deleted
    bot: str | None
    net: int
    place: int
    you: bool


class FinishedMatch(TypedDict):
    id: str
    time: int  # milliseconds since 1970
    settings: Settings
    deals: int
    standings: list[Placing]
