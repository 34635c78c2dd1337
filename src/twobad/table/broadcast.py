"""The state that a shared table sends to each connection."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.table import schedule, seating
from twobad.table.dealing import can_deal
from twobad.table.events import Event, Move
from twobad.table.friends import fillable
from twobad.table.match import Match
from twobad.table.participants import Participant
from twobad.table.protocol.messages import TableState
from twobad.table.state import Scene


class SharedScene(Scene):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        roster = match.roster
        self._host = roster.host
        self.common["company"] = {
            "host": self._host.name if self._host else "",
            "acting": roster.has_acting_host,
            "locked": roster.locked,
            "closed": match.closed,
            "waiting": [one.name for one in roster.waiting],
            "awaited": [one.name for one in schedule.awaited(match)],
            "last_match": [
                {"name": roster[it.who].label, "face": roster[it.who].face, "place": it.place, "net": it.net}
                for it in roster.last_match
            ],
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
                "held": schedule.is_held(match),
            }
        if roster.emote:
            self.common["emote"] = roster.emote

    def state_for(self, one: Participant | None) -> TableState:
        state = super().state_for(one)
        state["host"] = one is not None and self._host is not None and one.who == self._host.who
        if one and one.moved:
            state["moved"] = one.moved
        if one and self.match.has_premove(one.who):
            state["premove"] = True
        if state["you"] is None:
            promised = one is not None and one.status == "waiting" and not self.match.closed
            state["admission"] = "promised" if promised else seating.admission(self.match, one)
        return state


def is_bare_move(batch: Sequence[Event], after: Match) -> bool:
    """Whether these events are only moves in mid-deal, so that `Scene.follow` can be used."""
    return after.phase == "playing" and all(isinstance(event, Move) and not event.timeout for event in batch)
