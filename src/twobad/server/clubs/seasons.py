"""A club's seasons: their standings, head-to-head records and champions."""

from __future__ import annotations

import json
import time
from bisect import bisect_left
from fractions import Fraction
from typing import Any

from sqlalchemy import Connection, Row, case, func, insert, select, update

from twobad.server.clubs.counting import open_season
from twobad.server.clubs.messages import Ranking, Rival, Season, SeasonRow
from twobad.server.clubs.tallies import IN_CLUB
from twobad.server.db.schema import members, nights, result_lines, results, seasons, tallies
from twobad.server.refusals import ServerError
from twobad.server.spreadsheets import spreadsheet

LEAST_DEALS = 20


def begin(connection: Connection, club: str, number: int, ranking: Ranking, least_deals: int) -> None:
    row = {"club": club, "number": number, "ranking": ranking, "least_deals": least_deals}
    connection.execute(insert(seasons).values(**row, began=time.time()))


def find(connection: Connection, club: str, number: int | None = None) -> Row[Any]:
    """With no number, the open one."""
    if number is None:
        season = open_season(connection, club)
    else:
        season = connection.execute(select(seasons).filter_by(club=club, number=number)).first()
    if season is None:
        raise ServerError("server.no-season")
    return season


def _placed(connection: Connection, season: Row[Any]) -> list[tuple[int | None, int]]:
    """Each place and member. Equals share a place, and those with too few deals come last, with none."""
    query = select(*tallies.c["member", "points", "deals"]).filter_by(season=season.id)
    by_average = season.ranking == "average"
    ranked = sorted(
        (
            (by_average and deals < season.least_deals, -(Fraction(points, deals) if by_average else points)),
            member,
        )
        for member, points, deals in connection.execute(query).all()
    )
    keys = [key for key, _ in ranked]
    return [(None if key[0] else bisect_left(keys, key) + 1, member) for key, member in ranked]


def standings(
    connection: Connection, season: Row[Any], top: int | None = None, reader: int | None = None
) -> Season:
    """With `top`, only so many rows, and the reader's."""
    placed = _placed(connection, season)
    shown = [one for index, one in enumerate(placed) if top is None or index < top or one[1] == reader]
    query = select(tallies, members.c.name, members.c.role).join(members, members.c.id == tallies.c.member)
    wanted = tallies.c.season == season.id, tallies.c.member.in_([member for _, member in shown])
    found = {row.member: row for row in connection.execute(query.where(*wanted))}
    rows = [_row(found[member], place) for place, member in shown if member in found]
    return {
        "number": season.number,
        "latest": find(connection, season.club).number if season.ended else season.number,
        "ranking": season.ranking,
        "least_deals": season.least_deals,
        "began": int(1000 * season.began),
        "ended": season.ended and int(1000 * season.ended),
        "champions": [row["name"] for row in rows if season.ended and row["place"] == 1],
        "players": len(placed),
        "rows": rows,
    }


def _row(tally: Row[Any], place: int | None) -> SeasonRow:
    return {
        "member": tally.member,
        "name": tally.name,
        "gone": tally.role not in IN_CLUB,
        "place": place,
        "points": tally.points,
        "deals": tally.deals,
        "average": round(tally.points / tally.deals, 2),
        "played": tally.played,
        "wins": tally.wins,
        "form": json.loads(tally.form),
    }


def as_csv(season: Season) -> bytes:
    return spreadsheet(["place", "name", "points", "deals", "average", "played", "wins"], season["rows"])


def rivals(connection: Connection, season: Row[Any], member: int) -> list[Rival]:
    """How often a member placed above, with and below each other one, in the results that both played."""
    own, other = result_lines.alias(), result_lines.alias()
    outcomes = own.c.place < other.c.place, own.c.place == other.c.place, own.c.place > other.c.place
    query = (
        select(members.c.name, *(func.count(case((outcome, 1))) for outcome in outcomes))
        .select_from(own)
        .join(results, results.c.id == own.c.result)
        .join(other, other.c.result == own.c.result)
        .join(members, members.c.id == other.c.member)
        .where(own.c.member == member, own.c.season == season.id, other.c.member != member, ~results.c.void)
        .where(own.c.place.is_not(None), other.c.place.is_not(None))
        .group_by(members.c.name)
        .order_by(func.count().desc(), members.c.name)
    )
    return [
        {"name": it[0], "ahead": it[1], "level": it[2], "behind": it[3]} for it in connection.execute(query)
    ]


def _require_open(season: Row[Any]) -> None:
    if season.ended:
        raise ServerError("server.season-closed")


def rank_by(connection: Connection, season: Row[Any], ranking: Ranking, least_deals: int) -> None:
    _require_open(season)
    connection.execute(
        update(seasons).filter_by(id=season.id).values(ranking=ranking, least_deals=least_deals)
    )


def close(connection: Connection, season: Row[Any]) -> None:
    """The next begins at once. A table that plays on counts its later deals there."""
    _require_open(season)
    in_play = nights.c.club == season.club, nights.c.phase.not_in(("open", "finished"))
    if connection.scalar(select(nights.c.code).where(*in_play).limit(1)):
        raise ServerError("server.night-on")
    if not any(place for place, _ in _placed(connection, season)):
        raise ServerError("server.season-empty")
    connection.execute(update(seasons).filter_by(id=season.id).values(ended=time.time()))
    begin(connection, season.club, season.number + 1, season.ranking, season.least_deals)
