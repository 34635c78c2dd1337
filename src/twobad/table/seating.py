"""Who may have which chair, now or when the deal ends."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from twobad.table import events
from twobad.table.events import Event
from twobad.table.match import Match
from twobad.table.participants import Participant, Person
from twobad.table.protocol.messages import Admission
from twobad.table.protocol.names import name_key, numbered
from twobad.table.protocol.refusals import TableError

MAX_PARTICIPANTS = 100  # each has a row in every state


def arrival(match: Match, person: Person, name: str) -> events.Arrive:
    known = match.roster.find(person)
    return renaming(known, name) if known else events.Arrive(match.roster.next_number, name, *person.stored)


def renaming(one: Participant, name: str) -> events.Arrive:
    return events.Arrive(one.who, name, one.token, one.account, program=one.program)


def _namesakes(match: Match, person: Person, name: str) -> list[Participant]:
    """Those who have left count too, since their rows stay."""
    others = (other for other in match.roster.participants.values() if other.key not in person.keys)
    return [other for other in others if name_key(other.name) == name_key(name)]


def free_name(match: Match, person: Person, name: str) -> list[Event]:
    """Gives a number to whoever took a name here before it became this person's account's."""
    taken = [one.name for one in match.roster.participants.values()]
    return (
        []
        if match.roster.arranged
        else [renaming(one, numbered(name, taken)) for one in _namesakes(match, person, name)]
    )


def bot_arrival(match: Match, chairs: Iterable[int]) -> list[Event]:
    """A bot that had the chair before comes back to its own row."""
    known = {one.chair: one.who for one in match.roster.participants.values() if one.bot}
    numbers, arrivals = count(match.roster.next_number), list[Event]()
    for chair in chairs:
        who = known[chair] if chair in known else next(numbers)
        arrivals += [events.Arrive(who, bot=match.settings["level"]), events.Sit(who, chair)]
    return arrivals


def is_under_way(match: Match) -> bool:
    """Whether the match has begun and takes nobody more."""
    return not match.format.late_entry and match.phase in ("playing", "between")


def free_chairs(match: Match, one: Participant | None = None) -> list[int]:
    """Their own old chair, then empty ones, then bots'; none with another's cards in front of it."""
    roster, own = match.roster, one and one.chair
    free = [chair for chair in range(len(roster.chairs)) if not (other := roster.at(chair)) or other.bot]
    if match.phase == "playing":
        holds_cards = one is not None and one.who in match.holders
        free = [chair for chair in free if (chair == own if holds_cards else chair not in match.order)]
    return sorted(free, key=lambda chair: (roster.chairs[chair] is not None, chair != own))


def admission(match: Match, one: Participant | None) -> Admission:
    """What someone without a chair can expect. `one` is None for a stranger."""
    roster = match.roster
    is_known = one is not None and (one.who == roster.owner or match.ledger[one.who].deals > 0)
    if match.closed:
        return "closed"
    if roster.arranged:
        return "arranged"
    if one and one.barred:
        return "barred"
    if roster.locked and not is_known:
        return "locked"
    if sum(not other.bot for other in roster.seated) + len(roster.waiting) >= len(roster.chairs):
        return "full"
    if is_under_way(match):
        return "match-begun"
    if not one and len(roster.participants) >= MAX_PARTICIPANTS:
        return "too-many-players"
    return "open" if free_chairs(match, one) else "next-deal"


def sit(match: Match, person: Person, name: str, *, wait: bool = False, program: bool = False) -> list[Event]:
    one = match.roster.find(person)
    if one and one.status in ("seated", "waiting"):
        raise TableError("table.already-seated")
    if _namesakes(match, person, name):
        raise TableError("table.name-in-use")
    arrive = arrival(match, person, name)
    arrive = replace(arrive, program=arrive.program or program)
    match admission(match, one):
        case "open":
            return [arrive, events.Sit(arrive.who, free_chairs(match, one)[0])]
        case "next-deal" if wait:
            return [arrive, events.Wait(arrive.who)]
        case "next-deal":
            raise TableError("table.wait-for-deal")
        case "too-many-players":
            raise TableError("table.too-many-players", most=MAX_PARTICIPANTS)
        case refusal:
            raise TableError(f"table.{refusal}")


def promised_seat(match: Match) -> events.Sit | None:
    """The first in the queue sits as soon as a chair is free."""
    for one in [] if match.closed else match.roster.waiting[:1]:
        if free := free_chairs(match, one):
            return events.Sit(one.who, free[0])
    return None
