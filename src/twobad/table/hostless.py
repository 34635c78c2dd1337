"""Tables with no host, which the server arranges: for a quick match, the daily challenge or an event."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

from twobad.table import events
from twobad.table.events import Event
from twobad.table.formats.ring import big_blind
from twobad.table.match import Match
from twobad.table.participants import Participant, Person
from twobad.table.protocol import commands
from twobad.table.protocol.messages import Forfeit, Settings
from twobad.table.protocol.refusals import TableError

MOST_IDLE = 12  # a player who misses this many moves in a row, about one deal, has resigned


class Entry(NamedTuple):
    person: Person
    name: str
    program: bool = False


def opening(settings: Settings, arrange: events.Arrange, chairs: Sequence[Entry | None]) -> list[Event]:
    """A chair with no entry gets a bot, if the table has any, and otherwise stays empty."""
    first = list[Event]()
    for chair, entry in enumerate(chairs):
        if entry:
            first += [
                events.Arrive(chair, entry.name, *entry.person.stored, program=entry.program),
                events.Sit(chair, chair),
                *([events.Presence(chair, away=True)] if arrange.calls else []),
            ]
        elif arrange.bot:
            first += [events.Arrive(chair, bot=settings["level"]), events.Sit(chair, chair)]
    return [*first, arrange]


def validate(match: Match, one: Participant | None, command: commands.Command) -> list[Event] | None:
    """The events of a command that these tables treat differently from a friends' table, or else None."""
    assert match.roster.arranged is not None
    if isinstance(command, commands.Leave):
        # A daily attempt waits for its player, and an event is left at its own address.
        resigns = match.roster.arranged.kind == "quick" and not match.over and one in match.contenders
        return [events.Resign(one.who)] if one and resigns else []
    if isinstance(command, commands.Sit):
        raise TableError("table.arranged")
    if isinstance(command, commands.Move) and match.roster.orders.paused:
        raise TableError("table.paused")
    if isinstance(command, commands.Ready) and match.over:
        raise TableError("table.stale")
    return None


def is_rated_play(match: Match) -> bool:
    arranged = match.roster.arranged
    return arranged is not None and arranged.kind == "quick" and match.deal is not None and not match.over


def deserters(match: Match) -> list[Event]:
    idlers = match.contenders if is_rated_play(match) else []
    return [events.Resign(one.who, "idle") for one in idlers if one.idle >= MOST_IDLE]


def given_up(match: Match, key: str) -> list[Event]:
    """For someone who has been away for longer than a rated match waits."""
    people = match.contenders if is_rated_play(match) else []
    return [events.Resign(one.who, "away") for one in people if one.key == key and one.away]


def obey(match: Match, orders: events.Orders, gone: Mapping[str, Forfeit], close: bool) -> list[Event]:
    """What an event's orders change at one of its tables. Late or repeated ones change nothing."""
    if match.over or orders.number <= match.roster.orders.number:
        return []
    going = [one for one in match.roster.seated if one.attends and one.name in gone]
    return [
        *(events.Resign(one.who, gone[one.name]) for one in going),
        orders,
        *([events.Close()] if close else []),
    ]


def may_watch(match: Match, one: Participant | None) -> bool:
    """Tables that share their deals admit no spectators, who could see cards that they will be dealt."""
    return one is not None or not (match.roster.arranged and match.roster.arranged.secret)


class Progress(TypedDict):
    """What an event reads of one of its tables. The lists are by chair."""

    nets: list[int]
    outs: list[int]  # the place taken by going out, or 0
    fell_with: list[int]  # the chips with which each began the hand in which they went out
    big_blind: int | None
    played: int  # deals that are over
    orders: int
    over: bool


def progress(match: Match) -> Progress:
    lines = [match.ledger[chair] for chair in range(match.settings["seats"])]  # nobody changes chairs
    return {
        "nets": [line.net for line in lines],
        "outs": [line.out for line in lines],
        "fell_with": [line.fell_with for line in lines],
        "big_blind": big_blind(match.order) if match.order else None,
        "played": match.played - (match.game is not None and not match.payoffs),
        "orders": match.roster.orders.number,
        "over": match.over,
    }
