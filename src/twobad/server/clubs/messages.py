"""What the clubs' routes answer. Times are milliseconds since 1970."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

from twobad.server.messages import ListedEvent, ListedTable
from twobad.table.protocol.messages import ClubName, Settings

Role = Literal["organiser", "member", "asking", "left", "removed"]
Ranking = Literal["points", "average"]
ResultKind = Literal["table", "night", "pad"]


class ClubMember(TypedDict):
    id: int
    name: str
    role: Role


class ClubMembers(TypedDict):
    members: list[ClubMember]


class Fixture(TypedDict):
    id: int
    title: str
    next: int
    zone: str
    weekly: bool
    automatic: bool
    coming: list[str]
    not_coming: list[str]
    reply: bool | None  # the reader's


class Fixtures(TypedDict):
    nights: list[Fixture]
    feed: str  # the reader's own address for it, from the site's root
    opened: NotRequired[str]  # the code of an event that this request made


class SeasonRow(TypedDict):
    member: int
    name: str
    gone: bool  # from the club
    place: int | None  # None until they have the least number of deals
    points: int
    deals: int
    average: float
    played: int  # matches, nights and pads
    wins: int
    form: list[int]  # their last places, oldest first


class Season(TypedDict):
    number: int
    latest: int  # the number of the open one
    ranking: Ranking
    least_deals: int
    began: int
    ended: int | None
    champions: list[str]  # once it is closed
    players: int
    rows: list[SeasonRow]


class Rival(TypedDict):
    name: str
    ahead: int  # how often the member placed above this rival
    level: int
    behind: int


class Rivals(TypedDict):
    rivals: list[Rival]


class ResultLine(TypedDict):
    name: str | None  # None for the bots, together
    member: int | None
    net: int
    deals: int
    place: int | None


class ListedResult(TypedDict):
    id: int
    kind: ResultKind
    title: str
    time: int
    deals: int
    void: bool
    winners: list[str]


class ClubResults(TypedDict):
    results: list[ListedResult]
    more: bool


class DealSeat(TypedDict):
    name: str | None
    payoff: int
    you: bool


class ResultDeal(TypedDict):
    number: int
    seats: list[DealSeat]
    has_record: bool


class ClubResult(ListedResult):
    season: int
    closed: bool  # its season is
    lines: list[ResultLine]
    played: list[ResultDeal]
    more: bool


class SeenDeal(TypedDict):
    record: dict[str, Any]  # as the reader saw it, from their seat or as a spectator
    seat: int | None
    names: list[str]


class ListedClub(ClubName):
    settings: Settings
    members: int


class OwnClub(ListedClub):
    role: Role
    next: int | None  # night
    asking: int  # how many wait for an organiser's answer, if the reader is one
    nights: list[ListedEvent]  # that are open or being played
    invitations: list[ListedTable]


class Clubs(TypedDict):
    clubs: list[ListedClub]


class OwnClubs(TypedDict):
    clubs: list[OwnClub]


class ClubFront(TypedDict):
    settings: Settings
    members: int
    asking: int
    tables: list[ListedTable]
    events: list[ListedEvent]
    night: Fixture | None
    season: Season  # its first rows, and the reader's
    results: list[ListedResult]


class ClubPage(ClubName):
    listed: bool
    approves: bool
    you: ClubMember | None
    front: ClubFront | None  # for members, and for anyone if the club is listed
