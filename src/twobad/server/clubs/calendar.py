"""A club's planned nights. Shortly before each start, an event is made with those who are coming."""

from __future__ import annotations

import asyncio
import json
import time
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, Engine, Row, delete, insert, select, update

from twobad.server.clubs import members
from twobad.server.clubs.access import Visit
from twobad.server.clubs.messages import Fixture
from twobad.server.clubs.tallies import lock_club
from twobad.server.db import schema
from twobad.server.db.database import upsert
from twobad.server.db.schema import clubs, fixtures, nights, replies
from twobad.server.errors import in_upkeep
from twobad.server.events import standings, storage
from twobad.server.events.night import FEWEST, LATEST_SECONDS, MOST, Night
from twobad.server.messages import ListedEvent
from twobad.server.notifications import outbox
from twobad.server.refusals import ServerError
from twobad.table.games import is_slow, read_settings
from twobad.table.participants import Person
from twobad.table.protocol.messages import Settings

BEAT_SECONDS = 2
DOORS_SECONDS = 900  # before its start, a night opens and the members are told
MOST_FIXTURES = 20
CLOCK = 30  # at the nights of a club whose tables have no clock, or a slow one
WEEK = timedelta(weeks=1)


def night_settings(house: Settings, deals: int) -> Settings:
    """A club's house rules, as an event plays them."""
    is_tournament = "format" in house
    if house.get("ante") or (is_tournament and house["seats"] < FEWEST):
        raise ServerError("server.night-rules")
    settings = {name: value for name, value in house.items() if name != "target"}
    settings["clock"] = CLOCK if not house["clock"] or is_slow(house) else house["clock"]
    return read_settings(
        settings | ({"format": "sit-and-go", "deals": 0} if is_tournament else {"deals": deals})
    )


def first_start(fixture: Row[Any]) -> datetime:
    return datetime.fromisoformat(fixture.first).replace(tzinfo=ZoneInfo(fixture.zone))


def start_after(first: datetime, moment: float) -> float:
    """Weeks are added on the zone's own clocks, so the hour stays when they change."""
    weeks = max(0, int((moment - first.timestamp()) // WEEK.total_seconds()))
    while (start := (first + weeks * WEEK).timestamp()) <= moment:
        weeks += 1
    return start


def coming_up(connection: Connection, club: str) -> list[Row[Any]]:
    query = select(fixtures).where(fixtures.c.club == club, fixtures.c.next.is_not(None))
    return list(connection.execute(query.order_by(fixtures.c.next, fixtures.c.id)))


def describe(connection: Connection, fixture: Row[Any], visit: Visit) -> Fixture:
    answers = _answers(connection, fixture)
    return {
        "id": fixture.id,
        "title": fixture.title,
        "next": int(1000 * fixture.next),
        "zone": fixture.zone,
        "weekly": fixture.weekly,
        "automatic": fixture.automatic,
        "coming": [it.name for it in answers if it.coming],
        "not_coming": [it.name for it in answers if not it.coming],
        "reply": next((it.coming for it in answers if it.id == visit.id), None),
    }


def _answers(connection: Connection, fixture: Row[Any]) -> list[Row[Any]]:
    query = select(*schema.members.c["id", "name", "player"], replies.c.coming).join(replies)
    return list(connection.execute(query.where(replies.c.fixture == fixture.id).order_by(replies.c.time)))


def now_on(connection: Connection, club: str) -> list[ListedEvent]:
    query = select(nights.c.code, nights.c.state).where(nights.c.club == club, nights.c.phase != "finished")
    return [
        standings.listed(code, Night.model_validate_json(state)) for code, state in connection.execute(query)
    ]


def plan(
    connection: Connection,
    visit: Visit,
    title: str,
    first: datetime,
    weekly: bool,
    automatic: bool,
    details: dict[str, Any],
) -> None:
    """`details` are those of an event's plan, with the `deals` of a round."""
    night_settings(visit.settings, details["deals"])
    if not 0 < first.timestamp() - time.time() < 366 * 86400:
        raise ServerError("server.bad-start")
    row = {"club": visit.code, "title": title, "first": f"{first:%Y-%m-%dT%H:%M}", "zone": str(first.tzinfo)}
    planned = coming_up(connection, visit.code)
    if any(row.items() <= fixture._asdict().items() for fixture in planned):  # it was sent twice
        return
    if len(planned) >= MOST_FIXTURES:
        raise ServerError("server.too-many-nights", most=MOST_FIXTURES)
    more = {"weekly": weekly, "automatic": automatic, "plan": json.dumps(details), "skipped": "[]"}
    connection.execute(insert(fixtures).values(**row, **more, next=first.timestamp()))


def find(connection: Connection, club: str, number: int, start: int) -> Row[Any]:
    """`start` is the one that the caller saw, so that a second tap cannot act on the week after."""
    for fixture in coming_up(connection, club):
        if (fixture.id, int(1000 * fixture.next)) == (number, start):
            return fixture
    raise ServerError("server.no-night")


def reply(connection: Connection, fixture: Row[Any], member: int | None, coming: bool) -> None:
    answer = {"coming": coming, "time": time.time()}
    row = upsert(connection, replies).values(fixture=fixture.id, member=member, **answer)
    connection.execute(row.on_conflict_do_update(index_elements=["fixture", "member"], set_=answer))


def _move_on(connection: Connection, fixture: Row[Any], **more: Any) -> None:
    after = max(fixture.next, time.time() - LATEST_SECONDS)
    following = start_after(first_start(fixture), after) if fixture.weekly else None
    connection.execute(update(fixtures).filter_by(id=fixture.id).values(next=following, **more))
    connection.execute(delete(replies).filter_by(fixture=fixture.id))


def skip(connection: Connection, fixture: Row[Any]) -> None:
    if fixture.weekly:
        _move_on(connection, fixture, skipped=json.dumps([*json.loads(fixture.skipped), fixture.next][-100:]))
    else:
        cancel(connection, fixture)


def cancel(connection: Connection, fixture: Row[Any]) -> None:
    connection.execute(delete(fixtures).filter_by(id=fixture.id))


def open_doors(connection: Connection, fixture: Row[Any]) -> str:
    """Makes the event of a fixture's next start, in the commit that moves the fixture on."""
    club = connection.execute(select(clubs).filter_by(code=fixture.club)).one()
    details, answers = json.loads(fixture.plan), _answers(connection, fixture)
    settings = night_settings(json.loads(club.settings), details.pop("deals"))
    night = Night(
        title=fixture.title,
        organiser="",
        club=club.code,
        starts=fixture.next,
        automatic=fixture.automatic,
        listed=False,
        stored_settings=dict(settings),
        stored_plan=details | {"same_deals": details["same_deals"] and "format" not in settings},
    )
    for one in [it for it in answers if it.coming][:MOST]:
        night.join(Person(one.player), one.name)
    code = storage.create(connection, night, club.origin)
    declined = {it.id for it in answers if not it.coming}
    told = [
        it.player
        for it in members.of_club(connection, club.code, "member", "organiser")
        if it.id not in declined
    ]
    values = {"title": fixture.title, "club": club.title, "time": int(1000 * fixture.next)}
    message = outbox.Message("night", f"e/{code}", values)
    outbox.post(connection, told, f"night-{code}", message, max(fixture.next, time.time()) + DOORS_SECONDS)
    _move_on(connection, fixture)
    return code


def open_due(engine: Engine) -> None:
    """A start that the server was away for, by more than a night waits, is passed over."""
    due = select(fixtures).where(fixtures.c.next <= time.time() + DOORS_SECONDS)
    with engine.connect() as connection:
        found = connection.execute(due).all()
    for one in found:
        with in_upkeep(), engine.begin() as connection:
            lock_club(connection, one.club)
            if fixture := connection.execute(due.where(fixtures.c.id == one.id)).first():
                is_missed = fixture.next + LATEST_SECONDS < time.time()
                (_move_on if is_missed else open_doors)(connection, fixture)


async def keep_time(engine: Engine) -> None:
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        with in_upkeep():
            await asyncio.to_thread(open_due, engine)
