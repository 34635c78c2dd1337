"""Everything that can happen at a table. `who` is a participant's number."""

from typing import Annotated, Any

from twobad.bots.registry import successor
from twobad.table.ledger import Line
from twobad.table.participants import Chair, Participant
from twobad.table.protocol.codec import AtMost, Count, Message, Via, text
from twobad.table.protocol.messages import ArrangedKind, EmoteName, Forfeit, Level, NoticeKind
from twobad.table.protocol.refusals import TableError


def _seed(value: object, name: str) -> str:
    digits = text(value, name, 64)
    if not digits or digits.strip("0123456789abcdef"):
        raise TableError("table.damaged")
    return digits


# Only our own bots: a name from an event is never taken for a module to import.
BotName = Annotated[str, Via(lambda value, name: successor(text(value, name, 60)))]


class Announcement(Message):
    number: int
    kind: NoticeKind
    name: str = ""
    face: int | None = None
    chips: int = 0


class Arrange(Message, type="arrange"):
    """Makes a table the server's: it has no host, nobody more may sit, and it deals by itself."""

    kind: ArrangedKind
    key: str
    bot: BotName | None = None  # the one version that all its bots play
    secret: str = ""  # tables that share one are dealt the same cards
    number: int = 0
    ratings: list[int] | None = None
    stacks: list[int] | None = None  # by chair, brought from another table
    big_blind: Chair | None = None  # where it last was, at the table that this one carries on
    calls: bool = False  # its players may be busy elsewhere, so the first deal waits for them to come


class Orders(Message, type="orders"):
    """An event's instructions to one of its tables. Those with a higher `number` replace earlier ones."""

    number: int = 0
    paused: bool = False
    last: bool = False  # end the match when no deal is in play
    blinds: list[int] | None = None
    hands: int | None = None  # in hand-for-hand play, how many it may deal in all
    is_final: bool = False  # everyone still in the tournament is at this table


class Resign(Message, type="resign"):
    """Leaves an arranged match. The seat is played on for the others' sake, and places last."""

    who: int
    why: Forfeit = "left"


class Placing(Message):
    who: int
    place: int
    net: int


class Checkpoint(Message):
    """The roster and the ledger before a deal, so that a table can be rebuilt from its last deal on."""

    participants: list[Participant]
    lines: list[Line]
    announcements: list[Announcement]
    host: int | None = None
    locked: bool = False
    emotes: int = 0
    arranged: Arrange | None = None
    orders: Orders | None = None
    last_match: list[Placing] | None = None


class Deal(Message, type="deal"):
    """`order` gives each seat's chair. `chips` and `bots` have an entry for each chair."""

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
    payouts: list[int] | None = None


class Move(Message, type="move"):
    move: Annotated[str, AtMost(100)]
    timeout: bool = False
    own: bool = False  # sent by the seat's player, and not made for them


class Hint(Message, type="hint"): ...


class Premove(Message, type="premove"):
    """At a slow table, to pass until this trick ends, or to check or fold in this round. It is a secret."""

    who: int
    on: bool = True


class Extend(Message, type="extend"):
    """Gives the player on turn more time, because they or the server were cut off."""


class Arrive(Message, type="arrive"):
    """Introduces a participant, or gives a known one a new name or an account."""

    who: int
    name: str = ""
    token: str = ""
    account: int | None = None
    bot: Level | None = None
    program: bool = False


class Sit(Message, type="sit"):
    """Takes an empty chair, or a bot's."""

    who: int
    chair: Chair


class Wait(Message, type="wait"):
    who: int


class Stand(Message, type="stand"):
    who: int


class Leave(Message, type="leave"):
    who: int
    removed: bool = False
    barred: bool = False


class Presence(Message, type="presence"):
    who: int
    away: bool


class Ready(Message, type="ready"):
    who: int


class Rebuy(Message, type="rebuy"):
    who: int


class Emote(Message, type="emote"):
    who: int
    emote: EmoteName


class Host(Message, type="host"):
    who: int


class Lock(Message, type="lock"):
    locked: bool


class Close(Message, type="close"): ...


Seating = (
    Arrive | Sit | Wait | Stand | Leave | Presence | Ready | Emote | Host | Lock | Arrange | Orders | Resign
)
Event = Deal | Move | Hint | Premove | Extend | Rebuy | Close | Seating
