"""A club's nights as an iCalendar feed."""

from __future__ import annotations

import json
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select

from twobad.server.clubs.access import Visit
from twobad.server.clubs.calendar import first_start
from twobad.server.db.schema import fixtures

LENGTH = timedelta(hours=2)
ZONES_AHEAD = timedelta(days=5 * 366)


def feed(connection: Connection, visit: Visit, link: str) -> bytes:
    from icalendar import Calendar, Event

    calendar, now = Calendar(), datetime.now(UTC)
    for name, value in (
        ("prodid", "-//twobad//clubs//EN"),
        ("version", "2.0"),
        ("x-wr-calname", visit.club.title),
    ):
        calendar.add(name, value)
    earliest = now.date()
    for fixture in connection.execute(select(fixtures).filter_by(club=visit.code).order_by("id")):
        event, first = Event(), first_start(fixture)
        facts = {
            "uid": f"{visit.code}-{fixture.id}@twobad",
            "dtstamp": now,
            "dtstart": first,
            "duration": LENGTH,
        }
        for name, fact in (
            facts | {"summary": fixture.title, "description": visit.club.title, "url": link}
        ).items():
            event.add(name, fact)
        if fixture.weekly:
            event.add("rrule", {"freq": "weekly"})
        for start in json.loads(fixture.skipped):
            event.add("exdate", datetime.fromtimestamp(start, first.tzinfo))
        calendar.add_component(event)
        earliest = min(earliest, first.date())
    calendar.add_missing_timezones(earliest - timedelta(days=1), now.date() + ZONES_AHEAD)
    return bytes(calendar.to_ical())
