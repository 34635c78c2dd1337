"""What a connection may send to a table for friends."""

from typing import Annotated

from twobad.table.protocol.codec import AtMost, Between, Count, Message, Via
from twobad.table.protocol.messages import EmoteName
from twobad.table.protocol.names import player_name

Chair = Annotated[int, Between(0, 7)]


class Hello(Message, type="hello"):
    protocol: int
    token: str = ""
    record: bool = False  # send the deal's record on this seat's turn
    release: str | None = None  # of the page that asks the server to stand in


class Ping(Message, type="ping"): ...


class Sit(Message, type="sit"):
    name: Annotated[str, Via(player_name)]
    wait: bool = False  # queue for a chair that frees when the deal ends, instead of being refused
    bot: bool = False  # the sender is a program, which is shown as one and never hosts


class Move(Message, type="move"):
    """`deal` and `step` name the position that the move answers, so a repeat cannot count twice."""

    move: Annotated[str, AtMost(100)]
    deal: Count
    step: Count


class Premove(Message, type="premove"):
    """`deal` and `step` name the position seen, so that it cannot fall into a later trick."""

    deal: Count
    step: Count
    on: bool = True


class Ready(Message, type="ready"): ...


class Rebuy(Message, type="rebuy"): ...


class Emote(Message, type="emote"):
    emote: EmoteName


class Leave(Message, type="leave"): ...


class Start(Message, type="start"): ...


class Fill(Message, type="fill"): ...


class Stand(Message, type="stand"):
    """Gives the chair up, and goes on hosting."""


class Remove(Message, type="remove"):
    chair: Chair
    name: str | None = None  # whom the host saw there, in case the chair has changed hands since


class HandOver(Message, type="hand-over"):
    chair: Chair
    name: str | None = None


class Lock(Message, type="lock"):
    locked: bool = True


class Close(Message, type="close"): ...


PlayerCommand = Move | Premove | Ready | Rebuy | Emote
HostCommand = Start | Fill | Stand | Remove | HandOver | Lock | Close
Command = Sit | Leave | PlayerCommand | HostCommand
Incoming = Command | Ping
