"""An evening with real cards, sent to a club from a score pad. The server scores it again."""

from __future__ import annotations

from sqlalchemy import Connection, delete, select, update

from twobad.app import pad
from twobad.server.clubs import counting
from twobad.server.clubs.access import Visit
from twobad.server.clubs.tallies import IN_CLUB, retally
from twobad.server.db.schema import members, result_deals, result_lines, results, seasons
from twobad.server.refusals import ServerError


def send(connection: Connection, visit: Visit, key: str, notes: pad.Pad, players: list[int | str]) -> int:
    """`players` are members' ids, or the names of others. A pad sent again replaces its result."""
    if visit.settings["game"] != "bigtwo":
        raise ServerError("server.pad-game")
    if len(players) != notes.players:
        raise ServerError("request.bad-field", name="players")
    ids = {one for one in players if isinstance(one, int)}
    known = select(members.c.id).where(members.c.club == visit.code, members.c.role.in_(IN_CLUB))
    if not ids.issubset(connection.scalars(known)):
        raise ServerError("server.no-member")
    who, totals = (
        [f"{'member' if isinstance(one, int) else 'guest'} {one}" for one in players],
        pad.totals(notes),
    )
    places = {who[row["player"]]: row["place"] for row in totals["standings"]}
    if len(set(who)) < len(who) or sum(counting.member_of(one) is not None for one in places) < 2:
        raise ServerError("server.pad-members")
    deals = [
        (
            [
                (who[seat], won)
                for seat, won in zip(entry.seats or range(len(who)), deal["payoffs"], strict=True)
            ],
            None,
        )
        for entry, deal in zip(notes.deals, totals["deals"], strict=True)
    ]
    season, source = counting.open_season(connection, visit.code), f"pad {key}"
    assert season is not None
    sent = select(results).join(seasons).where(seasons.c.club == visit.code, results.c.source == source)
    if (result := connection.execute(sent).first()) is None:
        result = counting.begin(connection, season.id, "pad", source, "", visit.id)
    elif result.season != season.id:
        raise ServerError("server.season-closed")
    elif result.poster != visit.id and not visit.organises:
        raise ServerError("server.pad-not-yours")
    else:
        connection.execute(delete(result_deals).filter_by(result=result.id))
        gone = delete(result_lines).filter_by(result=result.id).returning(result_lines.c.member)
        retally(connection, season.id, set(filter(None, connection.scalars(gone))))
        result = connection.execute(
            update(results).filter_by(id=result.id).values(deals=0).returning(results)
        ).one()
    counting.add(connection, result, deals, places)
    return int(result.id)
