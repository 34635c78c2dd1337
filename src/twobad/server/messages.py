"""What the HTTP routes answer. The page's types are generated from these."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from twobad.app.answers import PastGame
from twobad.table.protocol.messages import ArrangedKind, ClubName, Forfeit, Settings
from twobad.table.summary import Summary

UploadVerdict = Literal["counted", "unchecked", "repeated", "foreign"]
ReportReason = Literal["name", "cheating", "stalling", "emotes"]
EventPhase = Literal["open", "running", "paused", "ending", "finished"]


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
    guest: NotRequired[int]  # stands for a guest from another device, who came by a link
    former: NotRequired[list[int]]  # the same for each guest who has become this person
    ended: NotRequired[Literal["deleted", "banned"]]  # what became of the account that was signed in here
    recovery: NotRequired[str]  # a new recovery code, shown only this once
    guest_has_played: NotRequired[bool]  # on signing in: this device's own guest has seats, events or blocks


class DeviceLink(TypedDict):
    code: str
    link: str
    qr: list[str]  # rows of 0 and 1
    seconds: int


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


class SlowTable(TypedDict):
    seconds: int | None  # left to move in, if it is the reader's turn
    deals: int  # begun since the reader last looked
    moves: int  # made since then, in this deal
    resting: bool  # it has been played, and no clock is running


class ListedTable(Summary):
    code: str
    settings: Settings
    kind: ArrangedKind | None
    slow: NotRequired[SlowTable]  # in a list of the reader's own


class Tables(TypedDict):
    tables: list[ListedTable]


class Placing(TypedDict):
    name: str | None  # None once its account has been deleted
    bot: str | None
    net: int
    place: int
    forfeit: Forfeit | None
    you: bool


class FinishedMatch(TypedDict):
    id: str
    code: str  # of its table
    time: int  # milliseconds since 1970
    settings: Settings
    deals: int
    standings: list[Placing]


class RatingRow(TypedDict):
    rank: int | None
    name: str
    rating: int
    provisional: bool
    matches: int


class RatingChange(TypedDict):
    code: str  # of the match's table
    time: int
    rating: int
    change: int


class RatingBoard(TypedDict):
    pool: str
    rows: list[RatingRow]
    you: RatingRow | None
    bots: dict[str, int]  # by level
    history: list[RatingChange]  # the reader's, oldest first


class Seeking(TypedDict):
    code: str | None  # of the table, once there is one
    seekers: int
    seconds: float  # until bots fill it


class DailyPlace(TypedDict):
    result: int
    place: int
    beaten: int
    players: int


class DailyLeader(TypedDict):
    name: str
    result: int
    place: int


class BestLine(TypedDict):
    number: int
    name: str
    result: int
    record: dict[str, Any]  # as its player saw it, from seat 0


class Daily(TypedDict):
    day: str  # in UTC
    over: bool
    deals: int
    players: int  # who have finished
    code: str | None  # of the reader's unfinished attempt
    total: DailyPlace | None
    results: list[DailyPlace]  # of the deals that the reader has played
    streak: int
    leaders: list[DailyLeader]
    best: list[BestLine]


class EventPlan(TypedDict):
    rounds: int
    seating: Literal["standing", "random"]
    same_deals: bool
    bots: bool  # whether people may enter bots of their own
    break_seconds: int  # between rounds
    level_seconds: int  # between rises of the blinds


class EventRow(TypedDict):
    name: str
    bot: bool
    place: int
    net: int
    chips: int | None
    versus: float | None  # against the average of those who held the same cards
    table: int | None
    status: Literal["in", "out", "removed"]
    left: bool  # whoever is removed went of their own accord


class ListedEvent(TypedDict):
    code: str
    title: str
    settings: Settings
    phase: EventPhase
    players: int  # who have a row in the standings


class Events(TypedDict):
    events: list[ListedEvent]


class EventState(ListedEvent):
    plan: EventPlan
    round: int  # or the level of the blinds
    blinds: list[int] | None
    seconds: float | None  # until the next round or level
    tables: int
    standings: list[EventRow]
    bots_net: int  # which makes the nets sum to zero
    organiser: bool
    locked: bool
    deserted: bool  # paused by itself, until a player is back
    asking: list[str]  # who waits to be admitted, for the organiser
    you: str | None
    refusal: Literal["turned-away", "too-late"] | None  # of the reader's request to join
    your_table: str | None
    club: ClubName | None
    starts: int | None  # when a club's night is due to begin
    automatic: bool  # whether it then begins by itself


class Block(TypedDict):
    id: int
    name: str  # empty once their account is deleted


class Blocks(TypedDict):
    blocks: list[Block]
