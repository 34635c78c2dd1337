"""What the server stores about a shared table beside its events: its index row and its result."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from twobad.table import seating
from twobad.table.hostless import Progress, progress
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.protocol.messages import Admission, Settings, Standing
from twobad.table.state import standings


class Summary(TypedDict):
    """What the lobby shows of a table."""

    names: list[str]  # of the people who are seated and here
    away: list[str]
    bots: int
    host: str
    attended: bool
    admission: Admission  # of a stranger


def summary(match: Match) -> Summary:
    roster = match.roster
    seated, host = roster.seated, roster.host
    return {
        "names": [one.name for one in seated if one.present],
        "away": [one.name for one in seated if one.away],
        "bots": sum(one.bot is not None for one in seated),
        "host": host.name if host else "",
        "attended": roster.is_attended and not match.closed,
        "admission": seating.admission(match, None),
    }


def seat_keys(match: Match) -> list[str]:
    """The keys of the people who can return to a seat here."""
    if match.roster.arranged:
        return [] if match.over else sorted(one.key for one in match.contenders)
    people = match.roster.participants.values()
    return [] if match.closed else sorted(one.key for one in people if one.attends)


class IndexRow(NamedTuple):
    """A table's index row, which is read without replaying its events."""

    summary: Summary
    seat_keys: list[str]
    progress: Progress | None


def index_row(match: Match) -> IndexRow:
    return IndexRow(summary(match), seat_keys(match), progress(match) if match.roster.arranged else None)


class Result(NamedTuple):
    """A finished match: each standing with its person, whose key is empty for a bot."""

    id: str
    settings: Settings
    deals: int
    standings: list[tuple[Standing, Person]]
    pool: str | None  # where it is rated


def result(before: Match, after: Match) -> Result | None:
    """The result, if one step from `before` to `after` has finished a match."""
    if not after.over or after.deal is None or (before.over and before.number == after.number):
        return None
    deals = after.played - (not after.payoffs)  # a deal that the host cut short does not count
    placed = [(standing, Person(after.roster[who].key)) for who, standing in standings(after).items()]
    arranged = after.roster.arranged
    if not deals or (arranged and arranged.kind != "quick"):  # the other kinds keep their own results
        return None
    pool = arranged.key if arranged and not after.closed else None
    return Result(after.secret("match")[:32], after.settings, deals, placed, pool)
