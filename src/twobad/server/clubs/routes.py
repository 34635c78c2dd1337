"""HTTP routes for making and finding clubs, for their members, and for their tables."""

import json
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field
from sqlalchemy import Connection, Row, func, select, update

from twobad.server.bodies import Name, Token, as_json, between, body_of, checked_by, text_of
from twobad.server.clubs import access, calendar, members, results, seasons, tables
from twobad.server.clubs.access import Need, Visit
from twobad.server.clubs.messages import (
    ClubFront,
    ClubMember,
    ClubMembers,
    ClubPage,
    Clubs,
    ListedClub,
    OwnClub,
    OwnClubs,
    Role,
)
from twobad.server.clubs.tallies import IN_CLUB
from twobad.server.clubs.visits import Id, visiting
from twobad.server.db import schema
from twobad.server.db.database import lock
from twobad.server.db.schema import clubs
from twobad.server.dependencies import Asker, Database
from twobad.server.errors import log
from twobad.server.events.titles import read_title
from twobad.server.people import identity
from twobad.server.people.accounts import check_name
from twobad.server.tables import directory
from twobad.table.games import LONGEST_CLOCK, read_settings
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.names import player_name

CODE_LENGTH = 8  # longer than a table's, since it lasts for years
TOP, LATEST = 5, 3  # rows and results on a club's front page
router = APIRouter(prefix="/api/clubs")


class Change(Token):
    title: Annotated[str, checked_by(read_title)]
    settings: Annotated[Settings, checked_by(read_settings)]
    listed: bool = False
    approves: bool = True

    @property
    def row(self) -> dict[str, Any]:
        settings = json.dumps(self.settings)
        return {"title": self.title, "settings": settings, "listed": self.listed, "approves": self.approves}


class NewClub(Change):
    name: Name


class MemberAction(Token):
    type: Literal[
        "list", "join", "leave", "rename", "approve", "remove", "appoint", "hand-over", "step-down"
    ] = "list"
    name: Name | None = None
    member: Id | None = None


class NewTable(Token):
    clock: Annotated[int, between(0, LONGEST_CLOCK)] | None = None


class Invitation(Token):
    table: Annotated[str, text_of(20)]
    members: Annotated[list[Id], Field(max_length=members.MOST)]


def _listed(connection: Connection, club: Row[Any]) -> ListedClub:
    count = members.counts(connection, club.code)[0]
    return {"code": club.code, "title": club.title, "settings": json.loads(club.settings), "members": count}


@router.get("", response_model=None)
def listed_clubs(engine: Database) -> Clubs:
    """The largest first."""
    query = select(clubs).join(schema.members).where(clubs.c.listed, schema.members.c.role.in_(IN_CLUB))
    largest = query.group_by(*clubs.c).order_by(func.count().desc(), clubs.c.code).limit(directory.LISTED)
    with engine.connect() as connection:
        return {"clubs": [_listed(connection, club) for club in connection.execute(largest).all()]}


@router.post("")
def create_club(caller: Asker, body: Annotated[NewClub, body_of(NewClub)]) -> dict[str, str]:
    person = caller.person(body.token)
    check_name(caller.engine, person, body.name)
    caller.count("new_clubs")
    with caller.engine.begin() as connection:
        lock(connection, identity.LOCK)
        code = directory.insert_with_code(
            connection, clubs, body.row | {"origin": caller.origin}, CODE_LENGTH
        )
        members.add(connection, code, person, body.name, "organiser")
        seasons.begin(connection, code, 1, "points", seasons.LEAST_DEALS)
    log.info("%s made a club, for %s", body.name, body.settings["game"])
    return {"code": code}


@router.post("/own", response_model=None)
def own_clubs(caller: Asker, body: Annotated[Token, body_of(Token)]) -> OwnClubs:
    person, found = caller.person(body.token), list[OwnClub]()
    own = select(clubs, schema.members.c.id, schema.members.c.role).join(schema.members)
    own = own.where(schema.members.c.player == person.key, schema.members.c.role.in_(IN_CLUB))
    with caller.engine.connect() as connection:
        for club in connection.execute(own.order_by(schema.members.c.id).limit(directory.LISTED)).all():
            planned = calendar.coming_up(connection, club.code)
            found.append(
                {
                    **_listed(connection, club),
                    "role": club.role,
                    "next": int(1000 * planned[0].next) if planned else None,
                    "asking": members.counts(connection, club.code)[1] if club.role == "organiser" else 0,
                    "nights": calendar.now_on(connection, club.code),
                    "invitations": tables.invited_to(connection, club.code, club.id, person),
                }
            )
    return {"clubs": found}


def _front(connection: Connection, visit: Visit) -> ClubFront:
    """A listed club's tables and results are still for its members alone."""
    (count, asking), season = members.counts(connection, visit.code), seasons.find(connection, visit.code)
    planned, is_member = calendar.coming_up(connection, visit.code), visit.is_member
    return {
        "settings": visit.settings,
        "members": count,
        "asking": asking if visit.organises else 0,
        "tables": tables.in_use(connection, visit.code) if is_member else [],
        "events": calendar.now_on(connection, visit.code) if is_member else [],
        "night": calendar.describe(connection, planned[0], visit) if planned else None,
        "season": seasons.standings(connection, season, TOP, visit.id),
        "results": results.page(connection, season.id, most=LATEST)["results"] if is_member else [],
    }


@router.post("/{code}", response_model=None)
def club_page(caller: Asker, code: str, body: Annotated[Token, body_of(Token)]) -> ClubPage:
    with visiting(caller, code, body.token, "link") as (connection, visit, _):
        return {
            **visit.club_name,
            "listed": visit.club.listed,
            "approves": visit.club.approves,
            "you": access.shown(visit.own) if visit.own else None,
            "front": _front(connection, visit) if visit.may_read else None,
        }


@router.post("/{code}/settings", response_model=None)
def change_club(caller: Asker, code: str, body: Annotated[Change, body_of(Change)]) -> ClubPage:
    """Tables that are open keep their rules."""
    with visiting(caller, code, body.token, "organiser", changes=True) as (connection, visit, _):
        if calendar.coming_up(connection, visit.code):
            calendar.night_settings(body.settings, 1)
        connection.execute(update(clubs).filter_by(code=visit.code).values(body.row))
    return club_page(caller, code, body)


@router.post("/{code}/members", response_model=None)
def act_on_members(
    caller: Asker, code: str, body: Annotated[MemberAction, body_of(MemberAction)], request: Request
) -> Response:
    needs: dict[str, Need] = {"list": "member", "join": "link", "leave": "link", "rename": "member"}
    if body.type in ("join", "rename"):
        check_name(caller.engine, caller.person(body.token), player_name(body.name))
    with visiting(
        caller, code, body.token, needs.get(body.type, "organiser"), changes=body.type != "list"
    ) as (connection, visit, person):
        other = partial(members.find, connection, visit.code, body.member)
        match body.type:
            case "join":
                members.join(connection, visit, person, player_name(body.name))
            case "rename":
                members.rename(connection, visit, player_name(body.name))
            case "leave" if visit.own:
                members.leave(connection, visit.own)
            case "approve":
                for one in (
                    members.of_club(connection, visit.code, "asking") if body.member is None else [other()]
                ):
                    members.approve(connection, one)
            case "remove":
                members.remove(connection, other())
            case "appoint" | "hand-over":
                members.appoint(connection, other())
        if body.type in ("hand-over", "step-down") and visit.own:
            members.step_down(connection, visit.own)
        answer = (
            []
            if body.type == "leave"
            else _shown(connection, access.enter(connection, visit.code, person, "link"))
        )
    if body.type in ("leave", "remove"):
        request.app.state.enforcer.enforce_now()
    return as_json(ClubMembers(members=answer))


def _shown(connection: Connection, visit: Visit) -> list[ClubMember]:
    roles: list[Role] = ["organiser", "member"] if visit.is_member else []
    roles += ["asking", "removed"] if visit.organises else []
    return [access.shown(one) for one in members.of_club(connection, visit.code, *roles)]


@router.post("/{code}/tables")
def start_table(caller: Asker, code: str, body: Annotated[NewTable, body_of(NewTable)]) -> dict[str, str]:
    caller.count("new_tables")
    with visiting(caller, code, body.token, "member", changes=True) as (connection, visit, person):
        return {"code": tables.start(connection, visit, person, caller.origin, body.clock)}


@router.post("/{code}/invitations")
def invite(caller: Asker, code: str, body: Annotated[Invitation, body_of(Invitation)]) -> dict[str, bool]:
    with visiting(caller, code, body.token, "member", changes=True) as (connection, visit, person):
        tables.invite(connection, visit, person, directory.read_code(body.table), body.members)
    return {"invited": True}
