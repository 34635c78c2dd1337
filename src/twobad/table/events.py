"""Everything that can happen at a table. `who` is a participant's number."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from twobad.bots.registry import versioned
from twobad.table.ledger import Line
from twobad.table.participants import Chair, Participant
from twobad.table.protocol.codec import AtMost, Between, Via, text
from twobad.table.protocol.messages import ArrangedKind, EmoteName, Level, NoticeKind
from twobad.table.protocol.refusals import TableError


def _seed(value: object, name: str) -> str:
    digits = text(value, name, 64)
    if not digits or digits.strip("0123456789abcdef"):
        raise TableError("table.damaged")
    return digits


Count = Annotated[int, Between(0, 10**9)]
# Only our own bots: a name from an event is never taken for a module to import.
BotName = Annotated[str, Via(lambda value, name: versioned(text(value, name, 60)))]


@dataclass(frozen=True)
class Announcement:
    number: int
    kind: NoticeKind
    name: str = ""
    face: int | None = None
    chips: int = 0


@dataclass(frozen=True)
class Arrange:
    """Makes a table the server's: it has no host, nobody more may sit, and it deals by itself."""

    type: ClassVar = "arrange"
    kind: ArrangedKind
    key: str
    bot: BotName | None = None  # the one version that all its bots play
    secret: str = ""  # tables that share one are dealt the same cards
    number: int = 0
    ratings: list[int] | None = None
    stacks: list[int] | None = None  # by chair, brought from another table
    button: Chair | None = None  # where it last was, at the table that this one carries on


@dataclass(frozen=True)
class Orders:
    """An event's instructions to one of its tables. Those with a higher `number` replace earlier ones."""

    type: ClassVar = "orders"
    number: int = 0
    paused: bool = False
    last: bool = False  # end the match when no deal is in play
    blinds: list[int] | None = None


@dataclass(frozen=True)
class Resign:
    """Leaves an arranged match. The seat is played on for the others' sake, and places last."""

    type: ClassVar = "resign"
    who: int


@dataclass(frozen=True)
class Checkpoint:
    """The roster and the ledger before a deal, so that a table can be rebuilt from its last deal on."""

    participants: list[Participant]
    lines: list[Line]
    announcements: list[Announcement]
    host: int | None = None
    locked: bool = False
    emotes: int = 0
    arranged: Arrange | None = None
    orders: Orders | None = None


@dataclass(frozen=True)
class Deal:
    """`order` gives each seat's chair. `chips` and `bots` have an entry for each chair."""

    type: ClassVar = "deal"
    number: Count  # at this table
    played: Count  # in this match
    seed: Annotated[str, Via(_seed)]
    order: list[Chair]
    chips: list[int]  # a smaller stack is topped up to this, as a buy-in
    bots: list[BotName | None]
    leader: int | None = None
    blinds: list[int] | None = None
    ticket: dict[str, Any] | None = None
    # A practice game starts from this record, after `moves` of its moves.
    start: dict[str, Any] | None = None
    moves: Count = 0
    guide: BotName | None = None
    checkpoint: Checkpoint | None = None


@dataclass(frozen=True)
class Move:
    type: ClassVar = "move"
    move: Annotated[str, AtMost(100)]
    timeout: bool = False
    own: bool = False  # sent by the seat's player, and not made for them


@dataclass(frozen=True)
class Hint:
    type: ClassVar = "hint"


@dataclass(frozen=True)
class Arrive:
    """Introduces a participant, or gives a known one a new name or an account."""

    type: ClassVar = "arrive"
    who: int
    name: str = ""
    token: str = ""
    account: int | None = None
    bot: Level | None = None


@dataclass(frozen=True)
class Sit:
    """Takes an empty chair, or a bot's."""

    type: ClassVar = "sit"
    who: int
    chair: Chair


@dataclass(frozen=True)
class Wait:
    type: ClassVar = "wait"
    who: int


@dataclass(frozen=True)
class Stand:
    type: ClassVar = "stand"
    who: int


@dataclass(frozen=True)
class Leave:
    type: ClassVar = "leave"
    who: int
    removed: bool = False
    barred: bool = False


@dataclass(frozen=True)
class Presence:
    type: ClassVar = "presence"
    who: int
    away: bool


@dataclass(frozen=True)
class Ready:
    type: ClassVar = "ready"
    who: int


@dataclass(frozen=True)
class Rebuy:
    type: ClassVar = "rebuy"
    who: int


@dataclass(frozen=True)
class Emote:
    type: ClassVar = "emote"
    who: int
    emote: EmoteName


@dataclass(frozen=True)
class Host:
    type: ClassVar = "host"
    who: int


@dataclass(frozen=True)
class Lock:
    type: ClassVar = "lock"
    locked: bool


@dataclass(frozen=True)
class Close:
    type: ClassVar = "close"


Seating = (
    Arrive | Sit | Wait | Stand | Leave | Presence | Ready | Emote | Host | Lock | Arrange | Orders | Resign
)
Event = Deal | Move | Hint | Rebuy | Close | Seating
