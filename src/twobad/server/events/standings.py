"""An event as its players, its organiser and a projector see it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from twobad.server.events import rounds, tournament
from twobad.server.events.night import Night
from twobad.server.messages import EventRow, EventState, ListedEvent
from twobad.server.spreadsheets import spreadsheet
from twobad.table.ledger import Ledger, Line
from twobad.table.participants import Person


def rows(night: Night) -> list[EventRow]:
    """With what each has won so far at a table that is still running."""
    averages = rounds.seat_averages(night)
    seated = {name: (table, chair) for table in night.tables for chair, name in enumerate(table.chairs)}
    found: list[EventRow] = []
    ranks: list[tuple[float, ...]] = []
    for one in night.entrants:
        if one.status == "asking":
            continue
        table, chair = seated.get(one.name, (None, 0))
        won = table.nets[chair] if table else 0
        versus = round(one.versus + (won - averages[chair] if table else 0), 1)
        is_in, net = one.status == "in" and one.out is None, one.net + won
        found.append(
            {
                "name": one.name,
                "bot": one.bot,
                "place": 0,
                "net": net,
                "chips": night.settings["stack"] + net if night.is_tournament else None,
                "versus": versus if night.plan["same_deals"] else None,
                "table": table.number if table and is_in else None,
                "status": "removed" if one.status == "removed" else "in" if is_in else "out",
                "left": one.left,
            }
        )
        score = versus if night.plan["same_deals"] else net
        has_played = bool(table or one.last or one.out)
        ranks.append((not is_in, not has_played, *((-one.out[0], -one.out[1]) if one.out else (-score,))))
    placed = Ledger(Line(who, deals=1) for who in range(len(found))).places(lambda line: ranks[line.who])
    return [found[line.who] | {"place": place} for place, line in placed]


def _bots_net(night: Night) -> int:
    chairs = (pair for table in night.tables for pair in zip(table.chairs, table.nets, strict=True))
    return night.bots_net + sum(net for name, net in chairs if not name)


def listed(code: str, night: Night) -> ListedEvent:
    players = sum(one.status != "asking" for one in night.entrants)
    return {
        "code": code,
        "title": night.title,
        "settings": night.settings,
        "phase": night.phase,
        "players": players,
    }


def _is_shut(night: Night) -> bool:
    return night.is_over or night.is_last_round


def _refusal(night: Night, person: Person) -> Literal["turned-away", "too-late"] | None:
    if own := night.find(person):
        return "too-late" if own.status == "asking" and _is_shut(night) else None
    return None if set(night.barred).isdisjoint(person.keys) else "turned-away"


def state(
    code: str, night: Night, person: Person | None, now: float, *, organises: bool = False
) -> EventState:
    """A table's code goes only to whoever sits at it."""
    own = person and night.find(person)
    is_organiser = organises or (person is not None and night.organiser in person.keys)
    is_playing = own is not None and own in night.playing
    table = next(
        (it for it in night.tables if own and is_playing and own.name in it.chairs and not it.over), None
    )
    asking = [one.name for one in night.entrants if one.status == "asking"]
    return {
        **listed(code, night),
        "club": None,
        "starts": None if night.starts is None else int(1000 * night.starts),
        "automatic": night.automatic,
        "plan": night.plan,
        "round": night.round,
        "blinds": tournament.blinds(night) if night.is_tournament else None,
        "seconds": night.next_at and max(0, round(night.next_at - (night.paused_at or now), 1)),
        "tables": len(night.tables),
        "standings": rows(night),
        "bots_net": _bots_net(night),
        "organiser": is_organiser,
        "locked": night.locked,
        "deserted": night.deserted and night.phase == "paused",
        "asking": asking if is_organiser and not _is_shut(night) else [],
        "you": own.name if own else None,
        "refusal": _refusal(night, person) if person else None,
        "your_table": table.code if table else None,
    }


def as_csv(night: Night) -> bytes:
    """The bots that filled seats have a last row together, with which the nets sum to zero."""
    columns = ["place", "name", "net", "status"]
    columns[3:3] = ["chips"] if night.is_tournament else ["versus"] if night.plan["same_deals"] else []
    found: list[Mapping[str, object]] = [
        {**row, "status": "left"} if row["left"] else row for row in rows(night)
    ]
    if net := _bots_net(night):
        found.append({"name": "(bots)", "net": net, "status": "bots"})
    return spreadsheet(columns, found)
