"""The JSON that a table and a page exchange. The page's types are generated from these."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypedDict

PROTOCOL = 1

GameName = Literal["bigtwo", "badugi"]
Level = Literal["easy", "normal", "expert", "master"]
Phase = Literal["waiting", "playing", "between", "finished"]
Event = dict[str, Any]


class Reason(TypedDict):
    """A sentence as a code and values, for the page to word in its language."""

    code: str
    values: dict[str, str | int]


class Settings(TypedDict):
    game: GameName
    seats: int
    level: Level
    stack: int  # chips at the start and at a rebuy; 0 where a game is for points
    deals: int  # the length of a match; 0 for no end
    clock: int  # seconds a turn; 0 for no clock
    rules: NotRequired[dict[str, Any]]
    ante: NotRequired[int]
    betting: NotRequired[str]
    blinds: NotRequired[list[int]]
    format: NotRequired[Literal["ring", "sit-and-go"]]


class NamedSet(TypedDict):
    cards: list[str]
    kind: str
    rank: str  # of the card that names the set


class HeldSet(NamedSet):
    refusal: Reason | None


class BigTwoStep(TypedDict):
    chair: int
    set: NamedSet | None  # None for a pass
    leads: bool


class BigTwoView(TypedDict):
    """Every list with an entry a player is indexed by chair."""

    hand: list[str]
    sets: list[HeldSet]
    pass_refusal: Reason | None
    counts: list[int]
    history: list[BigTwoStep]
    trick: int  # how many steps at the end of the history are still on the table
    passed: list[int]
    winner: int | None
    dragon: list[str]
    penalties: list[int]


class BadugiHand(TypedDict):
    cards: list[str]
    playing: list[str]  # the cards that count, highest first


class BadugiSeat(TypedDict):
    stack: int
    bet: int
    folded: bool
    mucked: bool
    all_in: bool
    draws: list[int]
    marks: list[Literal["button", "small", "big"]]
    shown: BadugiHand | None
    shows: int  # its place in the order of the showdown


class BadugiStep(TypedDict):
    chair: int
    round: int
    action: str
    amount: int


class Pot(TypedDict):
    amount: int
    chairs: list[int]  # who can win it, or who did
    shares: list[int]  # empty until it is won
    hand: list[str] | None  # the winning cards, if any were shown


class RaiseSize(TypedDict):
    name: Literal["least", "half-pot", "pot", "all-in"]
    total: int


class BadugiView(TypedDict):
    hand: BadugiHand | None
    seats: list[BadugiSeat | None]
    stage: Literal["betting", "drawing", "showdown", "over"]
    round: int
    blinds: list[int]
    pot: int
    pots: list[Pot]
    actions: list[str]  # the kinds of move that are legal now
    to_call: int
    raise_range: list[int] | None
    sizes: list[RaiseSize]
    beaten: bool  # by a hand already shown, in every pot that this seat could win
    history: list[BadugiStep]


class ChairState(TypedDict):
    name: str
    bot: Level | None
    empty: bool
    dealt: bool
    away: bool
    ready: bool
    chips: int
    net: int  # chips less all that was bought
    payoff: int  # of the deal that just ended
    broke: bool
    can_rebuy: bool


class Emote(TypedDict):
    number: int
    chair: int
    emote: str


class TableState(TypedDict):
    settings: Settings
    phase: Phase
    you: int | None
    turn: int | None
    deal: int
    step: int
    played: int  # which deal of the match this is
    chairs: list[ChairState]
    bigtwo: NotRequired[BigTwoView]
    badugi: NotRequired[BadugiView]
    faces: NotRequired[list[list[str]]]  # everyone's cards: only of a finished game against bots
    ranked: NotRequired[bool]
    host: NotRequired[bool]
    emote: NotRequired[Emote]


class Ticket(TypedDict):
    """What a ranked deal's seed was made from."""

    key: str
    counter: int


class Outcome(TypedDict):
    """A finished deal, as one player keeps it."""

    id: str
    settings: Settings
    record: dict[str, Any] | None  # None if the deal was abandoned
    seat: int
    names: list[str]
    bots: list[str | None]
    result: int
    won: bool
    hinted: bool
    points: int
    cards_left: int
    ticket: Ticket | None


class Update(TypedDict):
    """The answer to a request about a table that the device keeps."""

    events: list[Event]
    state: TableState
    outcome: NotRequired[Outcome]
    hint: NotRequired[str]


class PuzzleState(TypedDict):
    states: list[TableState]  # just after the player's last move, and after the replies
    count: int
    level: int
    unseen: list[str]  # what the opponents hold between them
    winning: bool
    hint: str | None


class Broadcast(TypedDict):
    """What a shared table sends each of its players and spectators after every change."""

    type: Literal["state"]
    state: TableState
    seconds: float | None  # until the clock runs out, or until the next deal
    outcome: NotRequired[Outcome]
    record: NotRequired[dict[str, Any]]  # the deal as the seat on turn knows it, for a program that asked


class Failure(Reason):
    type: Literal["error"]
    message: str
