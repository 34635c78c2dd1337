"""What a table for friends shows beyond the game: to each connection, to the lobby, and as its result."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from twobad.table import seating
from twobad.table.arranged import Progress, progress
from twobad.table.dealing import can_deal
from twobad.table.events import Event, Move
from twobad.table.friends import fillable
from twobad.table.match import Match
from twobad.table.participants import Participant
from twobad.table.protocol.messages import Admission, Settings, Standing, TableState
from twobad.table.state import Scene, standings


class SharedScene(Scene):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        roster = match.roster
        self._host = roster.host
        self.common["company"] = {
            "host": self._host.name if self._host else "",
            "locked": roster.locked,
            "closed": match.closed,
            "waiting": [one.name for one in roster.waiting],
            "too_few": match.phase != "playing" and not roster.arranged and not can_deal(match),
            "can_fill": bool(fillable(match)),
            "notices": [
                {"number": it.number, "kind": it.kind, "name": it.name, "face": it.face, "chips": it.chips}
                for it in roster.announcements
            ],
        }
        if it := roster.arranged:
            self.common["arranged"] = {
                "kind": it.kind,
                "key": it.key,
                "number": it.number,
                "ratings": it.ratings or [],
                "paused": roster.orders.paused,
            }
        if roster.emote:
            self.common["emote"] = roster.emote

    def state_for(self, one: Participant | None) -> TableState:
        state = super().state_for(one)
        state["host"] = one is not None and self._host is not None and one.who == self._host.who
        if one and one.moved:
            state["moved"] = one.moved
        if state["you"] is None:
            promised = one is not None and one.status == "waiting" and not self.match.closed
            state["admission"] = "promised" if promised else seating.admission(self.match, one)
        return state


def is_bare_move(batch: Sequence[Event], after: Match) -> bool:
    """Whether a step changed the cards and nothing else."""
    return after.phase == "playing" and all(isinstance(event, Move) and not event.timeout for event in batch)


class Summary(TypedDict):
    """A table from outside."""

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
    """Whoever has a table to come back to."""
    if match.roster.arranged:
        return [] if match.over else sorted(one.key for one in match.contenders)
    people = match.roster.participants.values()
    return [] if match.closed else sorted(one.key for one in people if one.attends)


class Outside(NamedTuple):
    """All that is looked up about a table without opening it."""

    summary: Summary
    seat_keys: list[str]
    progress: Progress | None


def outside(match: Match) -> Outside:
    return Outside(summary(match), seat_keys(match), progress(match) if match.roster.arranged else None)


class Result(NamedTuple):
    """A finished match: each standing with the account that it belongs to, if any."""

    id: str
    settings: Settings
    deals: int
    standings: list[tuple[Standing, int | None]]
    pool: str | None  # where it is rated


def result(before: Match, after: Match) -> Result | None:
    """The result, if one step from `before` to `after` has finished a match."""
    if not after.over or after.deal is None or (before.over and before.number == after.number):
        return None
    deals = after.played - (not after.payoffs)  # a deal that the host cut short does not count
    placed = [(standing, after.roster[who].account) for who, standing in standings(after).items()]
    arranged = after.roster.arranged
    if not deals or (arranged and arranged.kind != "quick"):  # the others are parts of something larger
        return None
    pool = arranged.key if arranged and not after.closed else None
    return Result(after.secret("match")[:32], after.settings, deals, placed, pool)
