"""An event as its players, its organiser and a projector see it."""

from __future__ import annotations

import csv
import io
import re

from twobad.server.events import rounds, tournament
from twobad.server.events.night import Night
from twobad.server.messages import EventRow, EventState, ListedEvent
from twobad.table.ledger import Ledger, Line
from twobad.table.participants import Person

# No name starts like a formula, but a spreadsheet would take 007, 1e5, Mar-5 or TRUE for something else.
NOT_TEXT = re.compile(r"\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[ .-]*\d", re.I)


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
            }
        )
        score = versus if night.plan["same_deals"] else net
        has_played = bool(table or one.last or one.out)
        ranks.append((not is_in, not has_played, *((-one.out[0], -one.out[1]) if one.out else (-score,))))
    placed = Ledger(Line(who, deals=1) for who in range(len(found))).places(lambda line: ranks[line.who])
    return [found[line.who] | {"place": place} for place, line in placed]


def listed(code: str, night: Night) -> ListedEvent:
    players = sum(one.status == "in" for one in night.entrants)
    return {
        "code": code,
        "title": night.title,
        "settings": night.settings,
        "phase": night.phase,
        "players": players,
    }


def state(code: str, night: Night, person: Person | None, now: float) -> EventState:
    """A table's code goes only to whoever sits at it."""
    own = person and night.find(person)
    is_organiser = person is not None and night.organiser in person.keys
    is_playing = own is not None and own in night.playing
    table = next(
        (it for it in night.tables if own and is_playing and own.name in it.chairs and not it.over), None
    )
    bots = (net for it in night.tables for name, net in zip(it.chairs, it.nets, strict=True) if not name)
    return {
        **listed(code, night),
        "plan": night.plan,
        "round": night.round,
        "blinds": tournament.blinds(night) if night.is_tournament else None,
        "seconds": night.next_at and max(0, round(night.next_at - (night.paused_at or now), 1)),
        "tables": len(night.tables),
        "standings": rows(night),
        "bots_net": night.bots_net + sum(bots),
        "organiser": is_organiser,
        "locked": night.locked,
        "deserted": night.deserted and night.phase == "paused",
        "asking": [one.name for one in night.entrants if is_organiser and one.status == "asking"],
        "you": own.name if own else None,
        "your_table": table.code if table else None,
    }


def as_csv(night: Night) -> bytes:
    """The mark at the start is what makes Excel read UTF-8."""
    text, columns = io.StringIO(), ["place", "name", "net", "status"]
    columns[3:3] = ["chips"] if night.is_tournament else ["versus"] if night.plan["same_deals"] else []
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    for row in rows(night):
        writer.writerow({**row, "name": f"'{row['name']}" if NOT_TEXT.match(row["name"]) else row["name"]})
    return text.getvalue().encode("utf-8-sig")
