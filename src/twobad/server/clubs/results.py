"""A club's past tables, nights and pads: reading them, reviewing their deals, and voiding them."""

from __future__ import annotations

import json
from collections import defaultdict
from typing import Any

from sqlalchemy import Connection, Row, select, update

from twobad import replay
from twobad.server.clubs.access import Visit
from twobad.server.clubs.counting import BOTS
from twobad.server.clubs.messages import (
    ClubResult,
    ClubResults,
    ListedResult,
    ResultDeal,
    ResultLine,
    SeenDeal,
)
from twobad.server.clubs.tallies import retally
from twobad.server.db.schema import clubs, members, nights, result_deals, result_lines, results, seasons
from twobad.server.refusals import ServerError
from twobad.table.participants import Person

PAGE = 30
DEALS_PAGE = 100
NAMED = select(result_lines, members.c.name).outerjoin(members, members.c.id == result_lines.c.member)


def _name(line: Row[Any]) -> str | None:
    return None if line.who == BOTS else line.name or line.who.partition(" ")[2]


def _listed(result: Row[Any], winners: list[str]) -> ListedResult:
    return {
        "id": result.id,
        "kind": result.kind,
        "title": result.title,
        "time": int(1000 * result.time),
        "deals": result.deals,
        "void": result.void,
        "winners": sorted(winners),
    }


def page(connection: Connection, season: int, skip: int = 0, most: int = PAGE) -> ClubResults:
    """Newest first."""
    query = select(results).filter_by(season=season).order_by(results.c.time.desc(), results.c.id.desc())
    rows, winners = connection.execute(query.offset(skip).limit(most + 1)).all(), defaultdict(list)
    firsts = NAMED.where(
        result_lines.c.result.in_([row.id for row in rows[:most]]), result_lines.c.place == 1
    )
    for line in connection.execute(firsts) if rows else ():
        winners[line.result].append(_name(line) or "")
    return {"results": [_listed(row, winners[row.id]) for row in rows[:most]], "more": len(rows) > most}


def find(connection: Connection, visit: Visit, number: int) -> Row[Any]:
    query = select(results, seasons.c.number, seasons.c.ended).join(seasons)
    if result := connection.execute(
        query.where(results.c.id == number, seasons.c.club == visit.code)
    ).first():
        return result
    raise ServerError("server.no-result")


def _lines(connection: Connection, result: Row[Any]) -> dict[str, Row[Any]]:
    query = NAMED.where(result_lines.c.result == result.id)
    order = result_lines.c.place.nulls_last(), result_lines.c.who == BOTS, result_lines.c.net.desc()
    return {line.who: line for line in connection.execute(query.order_by(*order))}


def _is_in_play(connection: Connection, result: Row[Any]) -> bool:
    """A night's other tables may have yet to play the same cards."""
    return connection.scalar(select(nights.c.phase).filter_by(code=result.source)) not in (None, "finished")


def describe(connection: Connection, visit: Visit, result: Row[Any], skip: int = 0) -> ClubResult:
    lines, is_hidden = _lines(connection, result), _is_in_play(connection, result)
    query = select(result_deals.c.number, result_deals.c.seats, result_deals.c.record.is_not(None))
    deals = query.where(result_deals.c.result == result.id, result_deals.c.number > skip).order_by("number")
    played: list[ResultDeal] = [
        {
            "number": number,
            "seats": [
                {"name": _name(lines[who]), "payoff": payoff, "you": lines[who].member == visit.id}
                for who, payoff in json.loads(seats)
            ],
            "has_record": bool(has_record),
        }
        for number, seats, has_record in connection.execute(deals.limit(0 if is_hidden else DEALS_PAGE))
    ]
    shown: list[ResultLine] = [
        {"name": _name(it), "member": it.member, "net": it.net, "deals": it.deals, "place": it.place}
        for it in lines.values()
    ]
    return {
        **_listed(result, [line["name"] or "" for line in shown if line["place"] == 1]),
        "season": result.number,
        "closed": result.ended is not None,
        "lines": shown,
        "played": played,
        "more": bool(played) and played[-1]["number"] < result.deals,
    }


def seen_deal(connection: Connection, visit: Visit, result: Row[Any], number: int) -> SeenDeal:
    deal = connection.execute(select(result_deals).filter_by(result=result.id, number=number)).first()
    if deal is None or deal.record is None or _is_in_play(connection, result):
        raise ServerError("server.no-result")
    lines = _lines(connection, result)
    seated = [lines[who] for who, _ in json.loads(deal.seats)]
    seat = next((seat for seat, line in enumerate(seated) if line.member == visit.id), None)
    record = replay(json.loads(deal.record)).record(seat)
    return {"record": record, "seat": seat, "names": [_name(line) or "" for line in seated]}


def set_void(connection: Connection, result: Row[Any], void: bool) -> None:
    if result.ended:
        raise ServerError("server.season-closed")
    connection.execute(update(results).filter_by(id=result.id).values(void=void))
    retally(
        connection,
        result.season,
        {line.member for line in _lines(connection, result).values() if line.member},
    )


def of_person(connection: Connection, person: Person) -> list[dict[str, Any]]:
    """Their own part in each club, for an export."""
    own = select(members, clubs.c.title).join(clubs).where(members.c.player == person.key)
    lines = select(*results.c["kind", "time", "void"], *result_lines.c["net", "deals", "place"]).join(
        result_lines
    )
    return [
        {
            "club": member.title,
            "name": member.name,
            "role": member.role,
            "results": [
                line._asdict() | {"time": int(1000 * line.time)}
                for line in connection.execute(
                    lines.where(result_lines.c.member == member.id).order_by("time")
                )
            ],
        }
        for member in connection.execute(own).all()
    ]
