"""Joining and leaving a club, and what its organisers can do about its members."""

from __future__ import annotations

import secrets
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from twobad.server.clubs.access import Visit
from twobad.server.clubs.messages import Role
from twobad.server.clubs.tallies import IN_CLUB, lock_club
from twobad.server.db.schema import (
    clubs,
    invitations,
    members,
    nights,
    outbox,
    replies,
    result_lines,
    seats,
    subscriptions,
    tables,
)
from twobad.server.events import storage as events
from twobad.server.people import identity
from twobad.server.refusals import ServerError
from twobad.table.participants import Person
from twobad.table.protocol.names import name_key

MOST, MOST_ASKING = 500, 200


def counts(connection: Connection, club: str) -> tuple[int, int]:
    """Of its members, and of those who ask to be."""
    query = select(members.c.role, func.count()).filter_by(club=club).group_by(members.c.role)
    found = {row.role: row[1] for row in connection.execute(query)}
    return sum(found.get(role, 0) for role in IN_CLUB), found.get("asking", 0)


def of_club(connection: Connection, club: str, *roles: Role) -> list[Row[Any]]:
    """In the order in which they came."""
    query = select(members).where(members.c.club == club, members.c.role.in_(roles))
    return list(connection.execute(query.order_by(members.c.id)))


def find(connection: Connection, club: str, number: int | None) -> Row[Any]:
    if member := connection.execute(select(members).filter_by(club=club, id=number)).first():
        return member
    raise ServerError("server.no-member")


def add(connection: Connection, club: str, person: Person, name: str, role: Role) -> None:
    row = {"club": club, "player": person.key, "name": name, "role": role, "feed": secrets.token_urlsafe(18)}
    connection.execute(insert(members).values(row))


def _set(connection: Connection, member: Row[Any], **values: Any) -> None:
    connection.execute(update(members).filter_by(id=member.id).values(values))


def _require_a_place(connection: Connection, club: str) -> None:
    if counts(connection, club)[0] >= MOST:
        raise ServerError("server.club-full", most=MOST)


def rename(connection: Connection, visit: Visit, name: str) -> None:
    """Those who have gone keep their names, since the standings show them."""
    others = select(members.c.name).where(
        members.c.club == visit.code, members.c.id.is_distinct_from(visit.id)
    )
    if name_key(name) in map(name_key, connection.scalars(others).all()):
        raise ServerError("server.club-name-in-use")
    if visit.own:
        _set(connection, visit.own, name=name)


def join(connection: Connection, visit: Visit, person: Person, name: str) -> None:
    if visit.own and visit.own.role == "removed":
        raise ServerError("server.club-removed")
    if visit.own and visit.own.role != "left":
        return
    _require_a_place(connection, visit.code)
    if counts(connection, visit.code)[1] >= MOST_ASKING:
        raise ServerError("server.club-queue")
    rename(connection, visit, name)
    role: Role = "asking" if visit.club.approves else "member"
    if visit.own:
        _set(connection, visit.own, role=role)
    else:
        add(connection, visit.code, person, name, role)


def approve(connection: Connection, member: Row[Any]) -> None:
    """This also takes back someone who was removed."""
    if member.role in ("asking", "removed"):
        _require_a_place(connection, member.club)
        _set(connection, member, role="member")


def appoint(connection: Connection, member: Row[Any]) -> None:
    if member.role not in IN_CLUB:
        raise ServerError("server.no-member")
    _set(connection, member, role="organiser")


def step_down(connection: Connection, member: Row[Any]) -> None:
    if member.role == "organiser":
        if len(of_club(connection, member.club, "organiser")) == 1:
            raise ServerError("server.last-organiser")
        _set(connection, member, role="member")


def leave(connection: Connection, member: Row[Any]) -> None:
    """The last to leave closes the club."""
    if member.role == "removed":
        return
    if member.role in IN_CLUB and counts(connection, member.club)[0] > 1:
        step_down(connection, member)
    _shut_out(connection, member, "left")
    if member.role in IN_CLUB:
        _erase_if_empty(connection, member.club)


def remove(connection: Connection, member: Row[Any]) -> None:
    step_down(connection, member)
    _shut_out(connection, member, "removed")


def _shut_out(connection: Connection, member: Row[Any], role: Role) -> None:
    """Their feed, seats, sockets and places in nights all end with this commit."""
    person, own = identity.load(connection, member.player), {"member": member.id}
    _set(connection, member, role=role, feed=secrets.token_urlsafe(18))
    for table in (replies, invitations):
        connection.execute(delete(table).filter_by(**own))
    devices = select(subscriptions.c.endpoint).filter_by(person=person.key)
    codes = select(tables.c.code).filter_by(club=member.club)
    for code in connection.scalars(codes.union(select(nights.c.code).filter_by(club=member.club))).all():
        connection.execute(
            delete(outbox).where(outbox.c.endpoint.in_(devices), outbox.c.topic.endswith(code))
        )
    events.withdraw(connection, person, erase=False, club=member.club)
    held = seats.c.player.in_(person.keys), seats.c.code.in_(codes), seats.c.held
    connection.execute(update(seats).where(*held).values(eviction="banned"))
    identity.revoke(connection, person.key)
    has_played = connection.scalar(select(result_lines.c.result).filter_by(**own).limit(1))
    if member.role == "asking" and role == "left" and not has_played:
        connection.execute(delete(members).filter_by(id=member.id))


def _erase_if_empty(connection: Connection, club: str) -> None:
    if not counts(connection, club)[0]:
        connection.execute(delete(clubs).filter_by(code=club))


def withdraw(connection: Connection, person: Person, *, erase: bool) -> None:
    """For someone banned or deleted. A club left with no organiser gets its longest-standing member."""
    for member in connection.execute(select(members).filter_by(player=person.key).order_by("club")).all():
        lock_club(connection, member.club)
        if erase:
            _set(connection, member, name=f"#{member.id}")
        _shut_out(connection, member, "removed" if member.role == "removed" and not erase else "left")
        if erase and member.role in IN_CLUB:  # a ban can be lifted, so it erases nothing
            _erase_if_empty(connection, member.club)
        if not of_club(connection, member.club, "organiser"):
            for heir in of_club(connection, member.club, "member")[:1]:
                appoint(connection, heir)
