"""The JSON that a table and a page exchange. The page's types are generated from these."""

from __future__ import annotations

from typing import Annotated, Any, Literal, NotRequired, TypedDict

PROTOCOL = 1
STATE_VERSION = 2  # rises when a state gains a field, so that a device works out afresh those that it kept

GameName = Literal["bigtwo", "badugi"]
Level = Literal["easy", "normal", "expert", "master", "grandmaster"]
Phase = Literal["waiting", "playing", "between", "finished"]
EmoteName = Literal["hello", "nice", "oops", "thinking", "thanks", "good-game"]
NoticeKind = Literal[
    "sat", "left", "removed", "away", "back", "rebuy", "timeout", "host", "locked", "unlocked"
]
Admission = Literal[
    "open", "next-deal", "full", "match-begun", "locked", "closed", "barred", "too-many-players", "arranged"
]
ArrangedKind = Literal["quick", "daily", "event"]
Forfeit = Literal["left", "away", "idle", "removed"]  # why someone has no more part in an arranged match
# The page's types let these reach a screen only through the functions that add their unit.
Chips = Annotated[int, "chips"]
Worth = Annotated[float, "chips"]
StoredEvent = dict[str, Any]  # as `events.py` writes it; a page keeps these and never looks inside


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
    target: NotRequired[int]  # the penalties that end a match
    betting: NotRequired[str]
    blinds: NotRequired[list[int]]
    format: NotRequired[Literal["ring", "sit-and-go"]]


class NamedSet(TypedDict):
    cards: list[str]
    kind: str
    rank: str  # of the card that names the set


class HeldSet(NamedSet):
    refusal: Reason | None
    risky: NotRequired[bool]  # it is legal, but risks paying for all


class Cost(TypedDict):
    """How a penalty came about, as `bigtwo.Penalty` has it."""

    cards: int
    multiplier: int
    twos: int
    bombs: int
    big_finish: bool
    uncapped: int
    points: int
    paid: int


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
    pass_risky: bool
    places: list[int]  # in play for places, from 1; 0 while a chair is still in
    costs: list[Cost | None]  # once the deal is over, for each loser whose cards count
    shown: list[list[str]]  # the cards left, where the rules turn them up


class BadugiHand(TypedDict):
    cards: list[str]
    playing: list[str]  # the cards that count, highest first


class BadugiSeat(TypedDict):
    stack: Chips
    bet: Chips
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
    amount: Chips
    chairs: list[int]  # who can win it, or who did
    shares: list[Chips]  # empty until it is won
    hand: list[str] | None  # the winning cards, if any were shown


class RaiseSize(TypedDict):
    name: Literal["least", "half-pot", "pot", "all-in"]
    total: Chips


class BadugiView(TypedDict):
    hand: BadugiHand | None
    seats: list[BadugiSeat | None]
    stage: Literal["betting", "drawing", "showdown", "over"]
    round: int
    blinds: list[Chips]
    pot: Chips
    pots: list[Pot]
    actions: list[str]  # the kinds of move that are legal now
    to_call: Chips
    raise_range: list[Chips] | None
    sizes: list[RaiseSize]
    beaten: bool  # by a hand already shown, in every pot that this seat could win
    history: list[BadugiStep]


class ChairState(TypedDict):
    name: str
    bot: Level | None
    program: NotRequired[bool]  # someone's own bot
    empty: bool
    dealt: bool  # whoever is shown here got this deal's cards
    away: bool
    left: bool  # for good: the chair is shown as theirs only until the next deal
    ready: bool
    chips: Chips  # less any ante in the pot
    net: Chips  # of the finished deals
    payoff: Chips  # of the deal that just ended
    broke: bool
    can_rebuy: bool
    short: bool  # low enough to be offered a top-up
    waits: bool  # for the big blind, having missed it


class Emote(TypedDict):
    number: int
    chair: int
    emote: EmoteName


class Standing(TypedDict):
    """Someone who has played in the match, present or not."""

    name: str
    program: NotRequired[bool]  # someone's own bot
    net: Chips
    place: int
    shared: bool  # someone else has the same place
    bot: Level | None
    face: int | None  # which animal a bot is, for the page to draw and name
    seated: bool
    forfeit: NotRequired[Forfeit]
    out: bool  # of a knock-out match, so the place is final
    chips: Chips
    bought: Chips
    paid: int  # penalties, which a target counts
    payoff: Chips  # of the deal that just ended


class Notice(TypedDict):
    number: int
    kind: NoticeKind
    name: str
    face: int | None
    chips: int


class Arranged(TypedDict):
    """Why the server made a table, and seated its players."""

    kind: ArrangedKind
    key: str  # the pool, the day or the event's code
    number: int  # of the table, in an event
    ratings: list[int]  # by chair, in a quick match; 0 for a guest
    paused: bool
    held: bool  # in hand-for-hand play, until the other table has finished its hand


class PastPlace(TypedDict):
    name: str
    face: int | None
    place: int
    net: int


class Company(TypedDict):
    """What only a table for friends has."""

    host: str
    acting: bool  # the host stands in for the owner, who is away
    locked: bool
    closed: bool
    waiting: list[str]  # who has been promised a chair when this deal ends
    awaited: list[str]  # who has yet to ask for the next deal
    last_match: list[PastPlace]
    too_few: bool  # for the next deal
    can_fill: bool
    notices: list[Notice]  # the last few


class TableState(TypedDict):
    settings: Settings
    phase: Phase
    you: int | None
    turn: int | None
    deal: int
    step: int
    played: int  # which deal of the match this is
    chairs: list[ChairState]
    standings: list[Standing]  # first place first
    players: list[int | None]  # for each chair, the row in `standings` of whoever was dealt in there
    own: int | None  # the reader's row
    pot: int  # of antes
    bigtwo: NotRequired[BigTwoView]
    badugi: NotRequired[BadugiView]
    faces: NotRequired[list[list[str]]]  # everyone's cards: only of a finished game against bots
    ranked: NotRequired[bool]
    host: NotRequired[bool]
    emote: NotRequired[Emote]
    company: NotRequired[Company]
    arranged: NotRequired[Arranged]
    moved: NotRequired[list[int]]  # the deal and step of the last move that the reader made themself
    premove: NotRequired[bool]  # the reader has one set
    admission: NotRequired[Admission | Literal["promised"]]  # what a reader with no chair can expect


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
    result: Chips
    won: bool
    hinted: bool
    points: int
    cards_left: int
    ticket: Ticket | None


class Update(TypedDict):
    """The answer to a request about a table that the device keeps."""

    events: list[StoredEvent]
    state: TableState
    outcome: NotRequired[Outcome]
    forfeit: NotRequired[Outcome]  # what to keep in its place if this deal is given up
    chips: NotRequired[int]  # the stack that follows the player from table to table
    hint: NotRequired[str]


class PuzzleState(TypedDict):
    states: list[TableState]  # just after the player's last move, and after the replies
    count: int
    level: int
    unseen: list[str]  # what the opponents hold between them
    winning: bool
    hint: str | None


class ClubName(TypedDict):
    code: str
    title: str


class Broadcast(TypedDict):
    """What a shared table sends each of its players and spectators after every change."""

    type: Literal["state"]
    state: TableState
    seconds: float | None  # until the clock runs out, or until the next deal
    outcome: NotRequired[Outcome]
    record: NotRequired[dict[str, Any]]  # the deal as the seat on turn knows it, for a program that asked
    looked: NotRequired[list[int]]  # at a slow table, the deal and step that the reader last saw there
    club: NotRequired[ClubName]


class Failure(Reason):
    type: Literal["error"]
    message: str
