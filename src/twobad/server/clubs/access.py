"""Who may see what of a club. Everything that reads or changes one comes through here."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Engine, Row, select

from twobad.server.clubs.messages import ClubMember
from twobad.server.clubs.tallies import IN_CLUB
from twobad.server.db.schema import clubs, members, tables
from twobad.server.events.night import Night
from twobad.server.refusals import ServerError
from twobad.table.participants import Person
from twobad.table.protocol.messages import ClubName, Settings

# "reader" is a member, or anyone if the club is listed.
Need = Literal["link", "reader", "member", "organiser"]


class Visit(NamedTuple):
    club: Row[Any]
    own: Row[Any] | None  # the visitor's row among the members, whatever its role

    @property
    def code(self) -> str:
        return str(self.club.code)

    @property
    def club_name(self) -> ClubName:
        return {"code": self.club.code, "title": self.club.title}

    @property
    def settings(self) -> Settings:
        settings: Settings = json.loads(self.club.settings)
        return settings

    @property
    def is_member(self) -> bool:
        return self.own is not None and self.own.role in IN_CLUB

    @property
    def organises(self) -> bool:
        return self.own is not None and self.own.role == "organiser"

    @property
    def may_read(self) -> bool:
        return self.is_member or self.club.listed

    @property
    def id(self) -> int | None:
        return self.own.id if self.own else None

    @property
    def name(self) -> str:
        return self.own.name if self.own else ""

    def require(self, need: Need) -> None:
        if not (need == "link" or self.is_member or (need == "reader" and self.may_read)):
            raise ServerError("server.members-only")
        if need == "organiser" and not self.organises:
            raise ServerError("server.organiser-only")


def shown(member: Row[Any]) -> ClubMember:
    return {"id": member.id, "name": member.name, "role": member.role}


def enter(connection: Connection, code: str, person: Person | None, need: Need = "member") -> Visit:
    if not (club := connection.execute(select(clubs).filter_by(code=code)).first()):
        raise ServerError("server.no-club")
    own = select(members).where(members.c.player == (person.key if person else ""))
    # By the person and not the club, since someone has fewer clubs than a club has members.
    visit = Visit(club, next((row for row in connection.execute(own).all() if row.club == code), None))
    visit.require(need)
    return visit


def name_in(engine: Engine, code: str, person: Person) -> str:
    """Refuses anyone but a member."""
    with engine.connect() as connection:
        return enter(connection, code, person).name


def club_of_table(engine: Engine, code: str) -> ClubName | None:
    query = select(tables.c.club, clubs.c.title).outerjoin(clubs, clubs.c.code == tables.c.club)
    with engine.connect() as connection:
        row = connection.execute(query.where(tables.c.code == code)).first()
    return {"code": row.club, "title": row.title or ""} if row and row.club else None


def open_to(connection: Connection, person: Person, events: Mapping[str, Night]) -> dict[str, Night]:
    """Less the nights of clubs that they are no longer in."""
    query = select(members.c.club).where(members.c.player == person.key, members.c.role.in_(IN_CLUB))
    own = {None, *connection.scalars(query)}
    return {code: night for code, night in events.items() if night.club in own}
