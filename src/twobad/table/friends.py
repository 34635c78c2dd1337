"""Tables for friends: the events that each command leads to. These refuse what is not allowed."""

from __future__ import annotations

from collections.abc import Iterable

from twobad.table import events, hostless, seating
from twobad.table.dealing import can_deal, check_turn, next_deal
from twobad.table.events import Event
from twobad.table.games import is_slow
from twobad.table.match import Match
from twobad.table.participants import Participant, Person
from twobad.table.protocol import commands
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.refusals import TableError

LAPSES = 2


def opening(settings: Settings, host: Person, name: str, *, sits: bool = True) -> list[Event]:
    arrive = seating.arrival(Match(settings), host, name)
    return [arrive, events.Sit(arrive.who, 0) if sits else events.Stand(arrive.who)]


def advance(match: Match, decided: Iterable[Event]) -> tuple[Match, list[Event]]:
    """The match after these events and those that follow at once, and all of them, to be stored together."""
    batch = list(decided)
    after = match.after(batch)
    while seat := seating.promised_seat(after):
        after.apply(seat)
        batch.append(seat)
    for event in [*hostless.deserters(after), *_lapsed(match, after)]:
        after.apply(event)
        batch.append(event)
    return after, batch


def _lapsed(before: Match, after: Match) -> list[Event]:
    """Nobody stays connected to a slow table, so there it takes missed moves to be away."""
    if not is_slow(after.settings) or after.step == before.step:
        return []
    people = [
        (before.roster.participants.get(one.who, one), one) for one in after.roster.seated if one.attends
    ]
    return [
        events.Presence(one.who, away=not one.away)
        for was, one in people
        if (one.idle < was.idle if one.away else was.idle < one.idle >= LAPSES)
    ]


def decide(match: Match, person: Person, command: commands.Command, seed: str) -> list[Event]:
    """`seed` is fresh and secret, in case the command deals."""
    one = match.roster.find(person)
    if match.roster.arranged and (special := hostless.validate(match, one, command)) is not None:
        return special
    if isinstance(command, commands.Leave) and one and one.attends:
        return [events.Leave(one.who)]
    if match.closed:
        raise TableError("table.closed")
    if isinstance(command, commands.Sit):
        return seating.sit(match, person, command.name, wait=command.wait, program=command.bot)
    if isinstance(command, commands.HostCommand) and one and one == match.roster.host:
        return _for_host(match, one, command, seed)
    if one is None or not one.seated or one.resigned or isinstance(command, commands.Leave):
        raise TableError("table.not-seated")
    if isinstance(command, commands.HostCommand):
        raise TableError("table.host-only")
    return [_for_player(match, one, command)]


def connected(match: Match, person: Person) -> list[Event]:
    one = match.roster.find(person)
    return [events.Presence(one.who, away=False)] if one and one.attends and one.away else []


def evicted(match: Match, key: str, *, erase: bool) -> list[Event]:
    """Ends the seat of someone who was banned or deleted. With `erase`, a number replaces their name."""
    found = list[Event]()
    for one in match.roster.participants.values():
        if one.key != key:
            continue
        if erase and not one.name.startswith("#"):
            found.append(seating.renaming(one, f"#{one.who + 1}"))
        if match.roster.arranged:
            found += [events.Resign(one.who, "removed")] if one in match.contenders and not match.over else []
        elif one.attends:
            found.append(events.Leave(one.who))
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
        case commands.Premove(deal, step, on):
            if (deal, step) != (match.number, match.step):
                raise TableError("table.stale")
            may_set = (
                match.phase == "playing" and one.who in match.holders and (match.turn != one.chair or not on)
            )
            if not (is_slow(match.settings) and may_set):
                raise TableError("table.no-premove")
            return events.Premove(one.who, on)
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
    """Someone who hosts while the owner is away can keep play going, and can take nothing from the owner."""
    is_acting = match.roster.has_acting_host

    def unseat(one: Participant, barred: bool = False) -> Event:
        if is_acting and one.who == match.roster.owner:
            return events.Stand(one.who)
        return events.Leave(one.who, removed=True, barred=barred)

    match command:
        case commands.Stand() | commands.HandOver() | commands.Close() if is_acting:
            raise TableError("table.owner-only")
        case commands.Start():
            return [next_deal(match, seed)]
        case commands.Fill():
            if not (chairs := fillable(match)):
                raise TableError("table.match-begun" if seating.is_under_way(match) else "table.full")
            absent = [unseat(one) for one in map(match.roster.at, chairs) if one]
            return [*absent, *seating.bot_arrival(match, chairs)]
        case commands.Stand():
            if host.status == "standing":
                raise TableError("table.not-seated")
            # Someone who hosts only while the owner is away would stop hosting by standing up.
            return [
                *([] if host.who == match.roster.owner else [events.Host(host.who)]),
                events.Stand(host.who),
            ]
        case commands.Remove(chair, name):
            one = _seen_at(match, chair, name)
            barred = one.present and one != host  # freeing an absent friend's chair does not bar them
            if barred and is_acting:
                raise TableError("table.owner-only")
            return [unseat(one, barred)]
        case commands.HandOver(chair, name):
            if not (one := _seen_at(match, chair, name)).present:
                raise TableError("table.nobody-there")
            if one.program:
                raise TableError("table.bot-cannot-host")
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
