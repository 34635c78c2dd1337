"""Adds deals to a club's open season. One that the server dealt is counted in the commit of its last move."""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, insert, select, update

from twobad.game import Record
from twobad.server.clubs.messages import ResultKind
from twobad.server.clubs.tallies import lock_club, retally
from twobad.server.db.database import upsert
from twobad.server.db.schema import members, nights, result_deals, result_lines, results, seasons
from twobad.server.people.identity import current_keys
from twobad.table.match import Match

BOTS = "bots"
Seats = Sequence[tuple[str, int]]  # who sat in each, and their payoff


class Counted(NamedTuple):
    """A finished deal. People are named by their keys, and a bot's is empty."""

    club: str
    kind: ResultKind
    source: str
    seats: Seats
    record: Record
    places: dict[str, int]  # in its match so far


def of_step(club: str, code: str, before: Match, after: Match) -> Counted | None:
    if not after.has_settled_since(before):
        return None
    assert after.game is not None
    seats, record = (
        [(after.roster[who].key, after.payoffs[who]) for who in after.holders],
        after.game.record(),
    )
    if event := after.roster.arranged:
        return Counted(club, "night", event.key, seats, record, {})
    if sum(bool(key) for key, _ in seats) < 2:  # or points could be farmed from bots
        return None
    places = {after.roster[line.who].key: place for place, line in after.places()}
    return Counted(club, "table", f"{code} {after.number - after.played}", seats, record, places)


def open_season(connection: Connection, club: str) -> Row[Any] | None:
    """None only if the club has just been closed."""
    return connection.execute(
        select(seasons).filter_by(club=club).order_by(seasons.c.number.desc()).limit(1)
    ).first()


def member_of(who: str) -> int | None:
    kind, _, number = who.partition(" ")
    return int(number) if kind == "member" else None


def _whos(connection: Connection, club: str, keys: Sequence[str]) -> dict[str, str]:
    now = current_keys(connection, keys)
    rows = connection.execute(select(members).where(members.c.player.in_(now.values())))
    found = {row.player: f"member {row.id}" for row in rows if row.club == club}
    return {key: found.get(now[key], BOTS) for key in keys}


def count_deal(connection: Connection, deal: Counted) -> None:
    lock_club(connection, deal.club)
    if not (season := open_season(connection, deal.club)):
        return
    who = _whos(connection, deal.club, [*(key for key, _ in deal.seats), *deal.places])
    result = connection.execute(select(results).filter_by(season=season.id, source=deal.source)).first()
    if result is None:
        event = connection.scalar(select(nights.c.state).filter_by(code=deal.source))
        result = begin(
            connection, season.id, deal.kind, deal.source, json.loads(event)["title"] if event else ""
        )
    seats = [(who[key], payoff) for key, payoff in deal.seats]
    add(connection, result, [(seats, deal.record)], {who[key]: place for key, place in deal.places.items()})


def place_night(connection: Connection, club: str, code: str, places: Mapping[str, int]) -> None:
    season = open_season(connection, club)
    if season and (
        result := connection.execute(select(results).filter_by(season=season.id, source=code)).first()
    ):
        who = _whos(connection, club, list(places))
        add(connection, result, [], {who[key]: place for key, place in places.items()})


def begin(
    connection: Connection, season: int, kind: ResultKind, source: str, title: str, poster: int | None = None
) -> Row[Any]:
    row = {"season": season, "kind": kind, "source": source, "title": title, "poster": poster}
    new = insert(results).values(**row, time=time.time(), deals=0, void=False)
    return connection.execute(new.returning(results)).one()


def add(
    connection: Connection,
    result: Row[Any],
    deals: Sequence[tuple[Seats, Record | None]],
    places: Mapping[str, int],
) -> None:
    """More deals of a result, and the places that it now gives. The caller holds the club's lock."""
    nets, dealt = Counter[str](), Counter[str]()
    for seats, _ in deals:
        dealt.update({who for who, _ in seats})
        for who, payoff in seats:
            nets[who] += payoff
    own = {"result": result.id}
    if deals:
        played = [
            {**own, "number": number, "seats": json.dumps(seats), "record": record and json.dumps(record)}
            for number, (seats, record) in enumerate(deals, result.deals + 1)
        ]
        connection.execute(insert(result_deals), played)
        connection.execute(
            update(results).filter_by(id=result.id).values(deals=result.deals + len(deals), time=time.time())
        )
        line = upsert(connection, result_lines)
        sums = {name: result_lines.c[name] + line.excluded[name] for name in ("net", "deals")}
        lines = [
            {
                **own,
                "season": result.season,
                "who": who,
                "member": member_of(who),
                "net": nets[who],
                "deals": count,
            }
            for who, count in dealt.items()
        ]
        connection.execute(line.on_conflict_do_update(index_elements=["result", "who"], set_=sums), lines)
    if placed := [{"whose": who, "place": place} for who, place in places.items() if who != BOTS]:
        connection.execute(update(result_lines).filter_by(**own, who=bindparam("whose")), placed)
    retally(connection, result.season, {member for who in (*dealt, *places) if (member := member_of(who))})
