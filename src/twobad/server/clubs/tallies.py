"""Each member's totals in a season. They are always summed afresh from the results, and so cannot drift."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from twobad.server.db.database import lock
from twobad.server.db.schema import members, result_lines, results, tallies

FORM = 5
IN_CLUB = ("organiser", "member")
STANDING = (
    "left",
    "asking",
    "removed",
    "member",
    "organiser",
)  # which role holds, when two people become one


def lock_club(connection: Connection, code: str) -> None:
    """Held by every change of a club. It is taken after the people's lock, and before any other."""
    lock(connection, f"club {code}")


def retally(connection: Connection, season: int, who: Collection[int]) -> None:
    own = result_lines.c.season == season, result_lines.c.member.in_(who), ~results.c.void
    lines = select(*result_lines.c["member", "result", "net", "deals", "place"]).join(results).where(*own)
    by_member: dict[int, list[Row[Any]]] = defaultdict(list)
    for line in connection.execute(lines.order_by(results.c.time, results.c.id)):
        by_member[line.member].append(line)
    connection.execute(delete(tallies).where(tallies.c.season == season, tallies.c.member.in_(who)))
    if by_member:
        rows = [{"season": season, "member": member, **_sums(found)} for member, found in by_member.items()]
        connection.execute(insert(tallies), rows)


def _sums(lines: list[Row[Any]]) -> dict[str, Any]:
    places = list({line.result: line.place for line in lines if line.place}.values())
    return {
        "points": sum(line.net for line in lines),
        "deals": sum(line.deals for line in lines),
        "played": len({line.result for line in lines}),
        "wins": places.count(1),
        "form": json.dumps(places[-FORM:]),
    }


def adopt(connection: Connection, guest: str, key: str) -> None:
    """A guest has become this person. Where both were in one club, they become one member."""
    for row in connection.execute(select(members).filter_by(player=guest).order_by("club")).all():
        lock_club(connection, row.club)
        twin = connection.execute(select(members).filter_by(player=key, club=row.club)).first()
        if twin is None:
            connection.execute(update(members).filter_by(id=row.id).values(player=key))
            continue
        role = max(row.role, twin.role, key=STANDING.index)
        connection.execute(update(members).filter_by(id=twin.id).values(role=role))
        moved = update(result_lines).filter_by(member=row.id).values(member=twin.id)
        for season in set(connection.scalars(moved.returning(result_lines.c.season))):
            retally(connection, season, [row.id, twin.id])
        connection.execute(update(results).filter_by(poster=row.id).values(poster=twin.id))
        connection.execute(delete(members).filter_by(id=row.id))
