"""Tables for friends: the events that each command leads to. These refuse what is not allowed."""

from __future__ import annotations

from collections.abc import Iterable

from twobad.table import events, hostless, seating
from twobad.table.dealing import can_deal, check_turn, next_deal
from twobad.table.events import Event
from twobad.table.match import Match
from twobad.table.participants import Participant, Visitor
from twobad.table.protocol import commands
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.refusals import TableError


def opening(settings: Settings, host: Visitor, name: str, *, sits: bool = True) -> list[Event]:
    arrive = seating.arrival(Match(settings), host, name)
    return [arrive, events.Sit(arrive.who, 0) if sits else events.Stand(arrive.who)]


def advance(match: Match, decided: Iterable[Event]) -> tuple[Match, list[Event]]:
    """The match after these events and those that follow at once, and all of them, to be stored together."""
    batch = list(decided)
    after = match.after(batch)
    while seat := seating.promised_seat(after):
        after.apply(seat)
        batch.append(seat)
    for resignation in hostless.deserters(after):
        after.apply(resignation)
        batch.append(resignation)
    return after, batch


def decide(match: Match, visitor: Visitor, command: commands.Command, seed: str) -> list[Event]:
    """`seed` is fresh and secret, in case the command deals."""
    one = match.roster.find(visitor)
    if match.roster.arranged and (special := hostless.validate(match, one, command)) is not None:
        return special
    if isinstance(command, commands.Leave) and one and one.attends:
        return [events.Leave(one.who)]
    if match.closed:
        raise TableError("table.closed")
    if isinstance(command, commands.Sit):
        return seating.sit(match, visitor, command.name, wait=command.wait)
    if isinstance(command, commands.HostCommand) and one and one == match.roster.host:
        return _for_host(match, one, command, seed)
    if one is None or not one.seated or one.resigned or isinstance(command, commands.Leave):
        raise TableError("table.not-seated")
    if isinstance(command, commands.HostCommand):
        raise TableError("table.host-only")
    return [_for_player(match, one, command)]


def connected(match: Match, visitor: Visitor) -> list[Event]:
    """Someone is back; and a guest who has signed in since takes their seat to the account."""
    one, found = match.roster.find(visitor), list[Event]()
    # Not where the server seated them, or a guest could choose to be rated once they were winning.
    if one and one.attends and one.account != visitor.account and not match.roster.arranged:
        found.append(seating.arrival(match, visitor, one.name))
    if one and one.attends and one.away:
        found.append(events.Presence(one.who, away=False))
    return found


def dropped(match: Match, key: str) -> list[Event]:
    """A player keeps their chair, but a place in the queue goes."""
    return [
        events.Leave(one.who) if one.status == "waiting" else events.Presence(one.who, away=True)
        for one in match.roster.participants.values()
        if one.present and one.key == key
    ]


def fillable(match: Match) -> list[int]:
    """The empty chairs; or, where only absent players keep the table from dealing, theirs."""
    if match.closed or match.roster.arranged or seating.is_under_way(match):
        return []
    empty = [chair for chair in seating.free_chairs(match) if match.roster.chairs[chair] is None]
    if empty or match.phase == "playing" or can_deal(match):
        return empty
    return [match.roster.chairs.index(one.who) for one in match.roster.seated if one.away]


def _for_player(match: Match, one: Participant, command: commands.PlayerCommand) -> Event:
    match command:
        case commands.Move(move, deal, step):
            check_turn(match, match.roster.chairs.index(one.who), deal, step)
            return events.Move(move, own=True)
        case commands.Ready():
            if match.phase == "playing" or one.ready:
                raise TableError("table.stale")
            return events.Ready(one.who)
        case commands.Rebuy():
            if not match.can_rebuy(one.who):
                raise TableError("table.no-rebuy")
            return events.Rebuy(one.who)
        case commands.Emote(emote):
            return events.Emote(one.who, emote)


def _for_host(match: Match, host: Participant, command: commands.HostCommand, seed: str) -> list[Event]:
    match command:
        case commands.Start():
            return [next_deal(match, seed)]
        case commands.Fill():
            if not (chairs := fillable(match)):
                raise TableError("table.match-begun" if seating.is_under_way(match) else "table.full")
            absent = [events.Leave(one.who, removed=True) for one in map(match.roster.at, chairs) if one]
            return [*absent, *seating.bot_arrival(match, chairs)]
        case commands.Stand():
            if not host.seated:
                raise TableError("table.not-seated")
            # Someone who hosts only while the owner is away would stop hosting by standing up.
            return [
                *([] if host.who == match.roster.owner else [events.Host(host.who)]),
                events.Stand(host.who),
            ]
        case commands.Remove(chair, name):
            one = _seen_at(match, chair, name)
            # Freeing an absent friend's chair is no ban.
            return [events.Leave(one.who, removed=True, barred=one.present and one != host)]
        case commands.HandOver(chair, name):
            if not (one := _seen_at(match, chair, name)).present:
                raise TableError("table.nobody-there")
            return [events.Host(one.who), *([] if host.seated else [events.Leave(host.who)])]
        case commands.Lock(locked):
            return [] if locked == match.roster.locked else [events.Lock(locked)]
        case commands.Close():
            return [events.Close()]


def _seen_at(match: Match, chair: int, name: str | None) -> Participant:
    one = match.roster.at(chair) if chair < len(match.roster.chairs) else None
    if one is None or name not in (None, one.name):
        raise TableError("table.nobody-there")
    return one
