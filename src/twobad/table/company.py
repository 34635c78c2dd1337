"""What a table for friends shows beyond the game: to each connection, to the lobby, and as its result."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from twobad.table import seating
from twobad.table.dealing import can_deal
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
            "too_few": match.phase != "playing" and not can_deal(match),
            "can_fill": bool(fillable(match)),
            "notices": [
                {"number": it.number, "kind": it.kind, "name": it.name, "face": it.face, "chips": it.chips}
                for it in roster.announcements
            ],
        }
        if roster.emote:
            self.common["emote"] = roster.emote

    def state_for(self, one: Participant | None) -> TableState:
        state = super().state_for(one)
        state["host"] = one is not None and one is self._host
        if one and one.moved:
            state["moved"] = one.moved
        if state["you"] is None:
            promised = one is not None and one.status == "waiting" and not self.match.closed
            state["admission"] = "promised" if promised else seating.admission(self.match, one)
        return state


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
    return (
        [] if match.closed else sorted(one.key for one in match.roster.participants.values() if one.attends)
    )


class Result(NamedTuple):
    """A finished match: each standing with the account that it belongs to, if any."""

    id: str
    settings: Settings
    deals: int
    standings: list[tuple[Standing, int | None]]


def result(before: Match, after: Match) -> Result | None:
    """The result, if one step from `before` to `after` has finished a match."""
    if not after.over or after.deal is None or (before.over and before.number == after.number):
        return None
    deals = after.played - (not after.payoffs)  # a deal that the host cut short does not count
    placed = [(standing, after.roster[who].account) for who, standing in standings(after).items()]
    return Result(after.secret("match")[:32], after.settings, deals, placed) if deals else None
