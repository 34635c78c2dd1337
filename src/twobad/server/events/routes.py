"""HTTP routes for quick matches, the daily challenge and events."""

import asyncio
import time
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Annotated, Literal

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import model_validator
from sqlalchemy import Engine

from twobad.server.bodies import Body, Name, Token, between, body_of, checked_by
from twobad.server.dependencies import Database, MaybeMember, Member
from twobad.server.errors import log
from twobad.server.events import daily, director, quick, standings, storage
from twobad.server.events.night import Night
from twobad.server.limits import count_try, refusal_if_spent
from twobad.server.messages import Daily, EventPlan, Events, Seeking
from twobad.server.middleware import address_of
from twobad.server.refusals import ServerError
from twobad.server.results.pools import Pool
from twobad.server.tables import directory
from twobad.table.games import read_settings
from twobad.table.participants import Visitor
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.names import player_name

MAX_TITLE = 60
OWN_SHOWN = 10
router = APIRouter(prefix="/api")


class Seek(Token):
    pool: Pool
    name: Name
    bots: bool = False


@router.post("/seek", response_model=None)
def seek(
    engine: Database, account: MaybeMember, body: Annotated[Seek, body_of(Seek)], request: Request
) -> Seeking:
    matches = (engine, "quick_matches", address_of(request))
    if refusal := refusal_if_spent(*matches):
        raise refusal
    visitor, name = directory.visitor_of(body.token, account), account.name if account else body.name
    seeking, is_new = quick.seek(engine, visitor, name, body.pool, body.bots)
    if is_new:
        with suppress(ServerError):  # they have their table by now
            count_try(*matches)
    return seeking


@router.delete("/seek", response_model=None)
def stop_seeking(engine: Database, account: MaybeMember, body: Annotated[Token, body_of(Token)]) -> Seeking:
    return quick.give_up(engine, directory.visitor_of(body.token, account))


@router.get("/daily", response_model=None)
def daily_challenge(engine: Database, account: MaybeMember, day: date | None = None) -> Daily:
    return daily.describe(engine, account, day)


@router.post("/daily", dependencies=[body_of(Body)])
def attempt_daily(engine: Database, member: Member) -> dict[str, str]:
    return {"code": daily.start(engine, member)}


def _title(typed: object, field: str) -> str:
    title = " ".join(typed.split()) if isinstance(typed, str) else ""
    if not 0 < len(title) <= MAX_TITLE or not title.isprintable():
        raise ServerError("server.bad-title", most=MAX_TITLE)
    return title


class NewEvent(Token):
    title: Annotated[str, checked_by(_title)]
    settings: Annotated[Settings, checked_by(read_settings)]
    listed: bool = False
    rounds: Annotated[int, between(1, 20)] = 4
    seating: Literal["standing", "random"] = "standing"
    same_deals: bool = False
    break_seconds: Annotated[int, between(0, 3600)] = 20
    level_seconds: Annotated[int, between(1, 3600)] = 300

    @model_validator(mode="after")
    def _suits_an_event(self) -> "NewEvent":
        settings, is_tournament = self.settings, "format" in self.settings
        is_fit = settings["clock"] and not settings.get("ante") and "target" not in settings
        if not is_fit or bool(settings["deals"]) == is_tournament:
            raise ServerError("server.event-settings")
        if is_tournament and (settings["format"] == "ring" or settings["seats"] < 4 or self.same_deals):
            raise ServerError("server.event-settings")
        return self


class Action(Token):
    type: Literal["look", "join", "leave", "start", "pause", "resume", "end", "admit", "remove"]
    name: Name | None = None


def _act(action: Action, visitor: Visitor, night: Night, now: float) -> None:
    if action.type not in ("join", "leave") and night.organiser not in visitor.keys:
        raise ServerError("server.organiser-only")
    if night.is_over:
        if action.type in ("end", "leave"):
            return
        raise ServerError("server.event-over")
    match action.type:
        case "join":
            night.join(visitor, player_name(action.name))
        case "leave" if own := night.find(visitor):
            night.remove(own)
        case "admit":
            night.admit(night.named(action.name))
        case "remove":
            night.remove(night.named(action.name))
        case "start":
            night.start(now)
        case "pause":
            night.pause(now)
        case "resume":
            night.resume(now)
        case "end":
            night.end()


def _found(engine: Engine, typed: str, request: Request, visitor: Visitor | None = None) -> tuple[str, Night]:
    """Wrong codes count as they do for tables, and never shut out an event's own people."""
    code, guesses = typed.strip().upper(), (engine, "wrong_codes", address_of(request))
    try:
        night = storage.read(engine, code if code.isalnum() else "")
    except ServerError:
        count_try(*guesses)
        raise
    if not (visitor and night.knows(visitor)) and (refusal := refusal_if_spent(*guesses)):
        raise refusal
    return code, night


@router.get("/events", response_model=None)
def listed_events(engine: Database) -> Events:
    return {"events": [standings.listed(code, night) for code, night in storage.listed(engine).items()]}


@router.post("/own-events", response_model=None)
def own_events(engine: Database, account: MaybeMember, body: Annotated[Token, body_of(Token)]) -> Events:
    found = storage.of_visitor(engine, directory.visitor_of(body.token, account))
    return {"events": [standings.listed(code, night) for code, night in found.items()][:OWN_SHOWN]}


@router.post("/events")
def create_event(
    engine: Database, account: MaybeMember, body: Annotated[NewEvent, body_of(NewEvent)], request: Request
) -> dict[str, str]:
    organiser = directory.visitor_of(body.token, account)
    count_try(engine, "new_events", address_of(request))
    plan = {name: getattr(body, name) for name in EventPlan.__annotations__}
    night = Night(
        title=body.title,
        organiser=organiser.keys[0],
        made_on=organiser.token,
        listed=body.listed,
        stored_settings=dict(body.settings),
        stored_plan=plan,
    )
    code = storage.create(engine, night)
    log.info("Event %s was made, for %s", code, body.settings["game"])
    return {"code": code}


@router.get("/events/{code}/standings.csv")
def event_csv(engine: Database, code: str, request: Request) -> Response:
    code, night = _found(engine, code, request)
    headers = {"content-disposition": f'attachment; filename="twobad-{code}.csv"'}
    return Response(standings.as_csv(night), headers=headers, media_type="text/csv")


def _shown(code: str, night: Night, visitor: Visitor | None = None) -> Response:
    """200 phones ask for this every two seconds, and FastAPI's own encoder would take most of the time."""
    return Response(
        orjson.dumps(standings.state(code, night, visitor, time.time())), media_type="application/json"
    )


@router.get("/events/{code}")
def event(engine: Database, code: str, request: Request) -> Response:
    return _shown(*_found(engine, code, request))


@router.post("/events/{code}")
async def act_on_event(
    engine: Database,
    account: MaybeMember,
    code: str,
    body: Annotated[Action, body_of(Action)],
    request: Request,
) -> Response:
    visitor = directory.visitor_of(body.token, account)
    code, night = await asyncio.to_thread(_found, engine, code, request, visitor)
    if body.type != "look":
        night, behind = await asyncio.to_thread(storage.change, engine, code, partial(_act, body, visitor))
        await director.tell(request.app.state.registry, behind)
    return _shown(code, night, visitor)
