"""What a connection may send to a table for friends."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from twobad.table.protocol.codec import AtMost, Between, Via
from twobad.table.protocol.messages import EmoteName
from twobad.table.protocol.names import player_name

Chair = Annotated[int, Between(0, 7)]
Count = Annotated[int, Between(0, 10**9)]


@dataclass(frozen=True)
class Hello:
    type: ClassVar = "hello"
    protocol: int
    token: str = ""
    record: bool = False  # send the deal's record on this seat's turn
    release: str | None = None  # of the page that asks the server to stand in


@dataclass(frozen=True)
class Ping:
    type: ClassVar = "ping"


@dataclass(frozen=True)
class Sit:
    type: ClassVar = "sit"
    name: Annotated[str, Via(player_name)]
    wait: bool = False  # queue for a chair that frees when the deal ends, instead of being refused


@dataclass(frozen=True)
class Move:
    """`deal` and `step` name the position that the move answers, so a repeat cannot count twice."""

    type: ClassVar = "move"
    move: Annotated[str, AtMost(100)]
    deal: Count
    step: Count


@dataclass(frozen=True)
class Ready:
    type: ClassVar = "ready"


@dataclass(frozen=True)
class Rebuy:
    type: ClassVar = "rebuy"


@dataclass(frozen=True)
class Emote:
    type: ClassVar = "emote"
    emote: EmoteName


@dataclass(frozen=True)
class Leave:
    type: ClassVar = "leave"


@dataclass(frozen=True)
class Start:
    type: ClassVar = "start"


@dataclass(frozen=True)
class Fill:
    type: ClassVar = "fill"


@dataclass(frozen=True)
class Stand:
    """Gives the chair up, and goes on hosting."""

    type: ClassVar = "stand"


@dataclass(frozen=True)
class Remove:
    type: ClassVar = "remove"
    chair: Chair
    name: str | None = None  # whom the host saw there, in case the chair has changed hands since


@dataclass(frozen=True)
class HandOver:
    type: ClassVar = "hand-over"
    chair: Chair
    name: str | None = None


@dataclass(frozen=True)
class Lock:
    type: ClassVar = "lock"
    locked: bool = True


@dataclass(frozen=True)
class Close:
    type: ClassVar = "close"


PlayerCommand = Move | Ready | Rebuy | Emote
HostCommand = Start | Fill | Stand | Remove | HandOver | Lock | Close
Command = Sit | Leave | PlayerCommand | HostCommand
Incoming = Command | Ping
