"""HTTP routes for quick matches, the daily challenge and events."""

import asyncio
import time
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import model_validator

from twobad.server.bodies import Body, Name, Token, as_json, between, body_of, checked_by
from twobad.server.clubs import access
from twobad.server.dependencies import Asker, Database, MaybeMember, Member
from twobad.server.errors import log
from twobad.server.events import daily, director, quick, standings, storage
from twobad.server.events.night import Night, check_settings
from twobad.server.events.titles import read_title
from twobad.server.messages import Daily, EventPlan, Events, Seeking
from twobad.server.people.accounts import check_name
from twobad.server.refusals import ServerError
from twobad.server.results.pools import Pool
from twobad.server.spreadsheets import attachment
from twobad.table.games import read_settings
from twobad.table.participants import Person
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.names import player_name

OWN_SHOWN = 10
router = APIRouter(prefix="/api")


class Seek(Token):
    pool: Pool
    name: Name
    bots: bool = False


@router.post("/seek", response_model=None)
def seek(caller: Asker, account: MaybeMember, body: Annotated[Seek, body_of(Seek)]) -> Seeking:
    if refusal := caller.refusal_if_spent("quick_matches"):
        raise refusal
    person, name = caller.person(body.token), account.name if account else body.name
    check_name(caller.engine, person, name)
    seeking, is_new = quick.seek(caller.engine, person, name, body.pool, body.bots, caller.origin)
    if is_new:
        with suppress(ServerError):  # they have their table by now
            caller.count("quick_matches")
    return seeking


@router.delete("/seek", response_model=None)
def stop_seeking(caller: Asker, body: Annotated[Token, body_of(Token)]) -> Seeking:
    return quick.give_up(caller.engine, caller.person(body.token))


@router.get("/daily", response_model=None)
def daily_challenge(engine: Database, account: MaybeMember, day: date | None = None) -> Daily:
    return daily.describe(engine, account, day)


@router.post("/daily", dependencies=[body_of(Body)])
def attempt_daily(caller: Asker, member: Member) -> dict[str, str]:
    return {"code": daily.start(caller.engine, member, caller.origin)}


class Plan(Token):
    title: Annotated[str, checked_by(read_title)]
    rounds: Annotated[int, between(1, 20)] = 4
    seating: Literal["standing", "random"] = "standing"
    same_deals: bool = False
    break_seconds: Annotated[int, between(0, 3600)] = 20
    level_seconds: Annotated[int, between(1, 3600)] = 300


class NewEvent(Plan):
    settings: Annotated[Settings, checked_by(read_settings)]
    listed: bool = False
    bots: bool = False

    @model_validator(mode="after")
    def _suits_an_event(self) -> "NewEvent":
        check_settings(self.settings)
        if "format" in self.settings and self.same_deals:
            raise ServerError("server.event-settings")
        return self


class Action(Token):
    type: Literal[
        "look", "join", "leave", "start", "pause", "resume", "end", "admit", "remove", "lock", "unlock"
    ]
    name: Name | None = None
    bot: bool = False


def _act(
    action: Action,
    person: Person,
    visit: access.Visit | None,
    origin: str,
    owns_name: bool,
    night: Night,
    now: float,
) -> None:
    if visit.organises if visit else night.organiser in person.keys:
        night.add_venue(origin)
    elif action.type not in ("look", "join", "leave"):
        raise ServerError("server.organiser-only")
    if night.is_over:
        if action.type in ("look", "end", "leave"):
            return
        raise ServerError("server.event-over")
    match action.type:
        case "look" if night.deserted and night.find(person) in night.playing:
            night.resume(now)
        case "join" if visit:  # a member needs nobody's leave
            night.join(person, visit.name, origin, owns_name=True, bot=action.bot)
            night.admit(night.find(person))
        case "join":
            night.join(person, player_name(action.name), origin, owns_name=owns_name, bot=action.bot)
        case "leave" if own := night.find(person):
            night.remove(own)
        case "admit":
            for one in [night.named(action.name)] if action.name else night.entrants:
                night.admit(one)
        case "remove":
            night.remove(night.named(action.name), bar=True)
        case "lock" | "unlock":
            night.locked = action.type == "lock"
        case "start":
            night.start(now)
        case "pause":
            night.pause(now)
        case "resume":
            night.resume(now)
        case "end":
            night.end()


def _visit(caller: Asker, night: Night, person: Person | None) -> access.Visit | None:
    """A club's night is for its members alone."""
    if night.club is None:
        return None
    with caller.engine.connect() as connection:
        return access.enter(connection, night.club, person)


def _found(caller: Asker, typed: str, person: Person | None = None) -> tuple[str, Night]:
    """An address that has guessed too many codes still gets at a listed event, and at one held there."""
    code = typed.strip().upper()
    try:
        night = storage.read(caller.engine, code if code.isalnum() else "")
    except ServerError:
        caller.count("wrong_codes")
        raise
    is_own = night.is_held_at(caller.origin) or (person and not night.keys.isdisjoint(person.keys))
    if not (is_own or night.listed) and (refusal := caller.refusal_if_spent("wrong_codes")):
        raise refusal
    return code, night


@router.get("/events", response_model=None)
def listed_events(engine: Database) -> Events:
    return {"events": [standings.listed(code, night) for code, night in storage.listed(engine).items()]}


@router.post("/own-events", response_model=None)
def own_events(caller: Asker, body: Annotated[Token, body_of(Token)]) -> Events:
    person = caller.person(body.token)
    with caller.engine.connect() as connection:
        found = access.open_to(connection, person, storage.of_person(connection, person, OWN_SHOWN))
    return {"events": [standings.listed(code, night) for code, night in found.items()]}


@router.post("/events")
def create_event(caller: Asker, body: Annotated[NewEvent, body_of(NewEvent)]) -> dict[str, str]:
    organiser = caller.person(body.token)
    caller.count("new_events")
    night = Night(
        title=body.title,
        organiser=organiser.key,
        venues=[caller.origin],
        listed=body.listed,
        stored_settings=dict(body.settings),
        stored_plan={name: getattr(body, name) for name in EventPlan.__annotations__},
    )
    with caller.engine.begin() as connection:
        code = storage.create(connection, night, caller.origin)
    log.info("Event %s was made, for %s", code, body.settings["game"])
    return {"code": code}


@router.get("/events/{code}/standings.csv")
def event_csv(caller: Asker, code: str) -> Response:
    return _csv(caller, code)


@router.post("/events/{code}/standings.csv")
def members_csv(caller: Asker, code: str, body: Annotated[Token, body_of(Token)]) -> Response:
    return _csv(caller, code, caller.person(body.token))


def _csv(caller: Asker, typed: str, person: Person | None = None) -> Response:
    code, night = _found(caller, typed, person)
    _visit(caller, night, person)
    return attachment(standings.as_csv(night), f"twobad-{code}.csv")


def _shown(code: str, night: Night, person: Person | None, visit: access.Visit | None) -> Response:
    state = standings.state(code, night, person, time.time(), organises=bool(visit and visit.organises))
    state["club"] = visit.club_name if visit else None
    return as_json(state)


@router.get("/events/{code}")
def event(caller: Asker, code: str) -> Response:
    code, night = _found(caller, code)
    return _shown(code, night, None, _visit(caller, night, None))


@router.post("/events/{code}")
async def act_on_event(
    caller: Asker, code: str, body: Annotated[Action, body_of(Action)], request: Request
) -> Response:
    def act() -> tuple[Response, list[storage.Behind]]:
        person = caller.person(body.token)
        found, night = _found(caller, code, person)
        visit = _visit(caller, night, person)
        has_moved = night.organiser in person.keys and caller.origin not in night.venues
        is_back = night.deserted and night.find(person) in night.playing
        if body.type == "look" and not has_moved and not is_back:
            return _shown(found, night, person, visit), []
        owns_name = (
            body.type == "join" and not visit and check_name(caller.engine, person, player_name(body.name))
        )
        night, behind = storage.change(
            caller.engine, found, partial(_act, body, person, visit, caller.origin, owns_name)
        )
        return _shown(found, night, person, visit), behind

    response, behind = await asyncio.to_thread(act)
    await director.tell(request.app.state.registry, behind)
    return response
