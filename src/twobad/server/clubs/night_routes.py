"""HTTP routes for a club's calendar."""

import secrets
from datetime import datetime
from functools import cache
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from twobad.server.bodies import Token, between, body_of, checked_by
from twobad.server.clubs import calendar, members
from twobad.server.clubs.access import Need, Visit
from twobad.server.clubs.feed import feed
from twobad.server.clubs.messages import Fixtures
from twobad.server.clubs.visits import Id, visiting
from twobad.server.dependencies import Asker
from twobad.server.events.routes import Plan
from twobad.server.refusals import ServerError

router = APIRouter(prefix="/api/clubs/{code}")
_zones = cache(available_timezones)


def _zone(value: object, name: str) -> ZoneInfo:
    if not isinstance(value, str) or value not in _zones():
        raise ServerError("server.bad-zone")
    return ZoneInfo(value)


def _start(value: object, name: str) -> datetime:
    try:
        return datetime.strptime(str(value), "%Y-%m-%dT%H:%M")
    except ValueError:
        raise ServerError("server.bad-start") from None


class NewNight(Plan):
    start: Annotated[datetime, checked_by(_start)]  # on the clocks of `zone`
    zone: Annotated[ZoneInfo, checked_by(_zone)]
    weekly: bool = False
    automatic: bool = True
    deals: Annotated[int, between(1, 100)] = 4  # in a round


class NightAction(Token):
    type: Literal["coming", "not-coming", "open", "skip", "cancel"]
    night: Id
    next: Annotated[int, between(0, 10**14)]


def _calendar(connection: Connection, visit: Visit) -> Fixtures:
    key = visit.own.feed if visit.own and visit.is_member else None
    return {
        "nights": [
            calendar.describe(connection, one, visit) for one in calendar.coming_up(connection, visit.code)
        ],
        "feed": f"api/clubs/{visit.code}/calendar.ics" + (f"?key={key}" if key else ""),
    }


@router.post("/calendar", response_model=None)
def club_calendar(caller: Asker, code: str, body: Annotated[Token, body_of(Token)]) -> Fixtures:
    with visiting(caller, code, body.token, "reader") as (connection, visit, _):
        return _calendar(connection, visit)


@router.post("/nights", response_model=None)
def plan_night(caller: Asker, code: str, body: Annotated[NewNight, body_of(NewNight)]) -> Fixtures:
    details = body.model_dump(
        include={"rounds", "deals", "seating", "same_deals", "break_seconds", "level_seconds"}
    )
    with visiting(caller, code, body.token, "organiser", changes=True) as (connection, visit, _):
        first = body.start.replace(tzinfo=body.zone)
        calendar.plan(connection, visit, body.title, first, body.weekly, body.automatic, details)
        return _calendar(connection, visit)


@router.post("/night", response_model=None)
def act_on_night(caller: Asker, code: str, body: Annotated[NightAction, body_of(NightAction)]) -> Fixtures:
    need: Need = "member" if body.type in ("coming", "not-coming") else "organiser"
    with visiting(caller, code, body.token, need, changes=True) as (connection, visit, _):
        fixture = calendar.find(connection, visit.code, body.night, body.next)
        match body.type:
            case "coming" | "not-coming":
                calendar.reply(connection, fixture, visit.id, body.type == "coming")
            case "skip":
                calendar.skip(connection, fixture)
            case "cancel":
                calendar.cancel(connection, fixture)
            case "open":
                opened = calendar.open_doors(connection, fixture)
                return {**_calendar(connection, visit), "opened": opened}
        return _calendar(connection, visit)


@router.get("/calendar.ics")
def calendar_feed(caller: Asker, code: str, request: Request, key: str = "") -> Response:
    """A calendar program has no token, so each member has an address of their own."""
    with visiting(caller, code, None, "link") as (connection, visit, _):
        keys = (one.feed for one in members.of_club(connection, visit.code, "member", "organiser"))
        if not (visit.club.listed or any(secrets.compare_digest(it.encode(), key.encode()) for it in keys)):
            raise ServerError("server.members-only")
        return Response(
            feed(connection, visit, f"{request.base_url}#/c/{visit.code}"), media_type="text/calendar"
        )
