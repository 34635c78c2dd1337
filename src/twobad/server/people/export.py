"""All that the server holds of an account, as a file that the page can also import."""

import json

from fastapi import APIRouter, Response
from sqlalchemy import select

from twobad.server.clubs import access, results
from twobad.server.db.schema import daily_attempts, daily_deals, reports
from twobad.server.dependencies import Asker, Member
from twobad.server.events import standings, storage
from twobad.server.people import identity, safety
from twobad.server.people.routes import describe
from twobad.server.results import matches, missed, puzzles, ratings, uploads
from twobad.server.results.pools import POOLS
from twobad.server.results.routes import with_games

router = APIRouter(prefix="/api")


@router.get("/account/export")
def export(caller: Asker, member: Member) -> Response:
    engine = caller.engine
    with engine.connect() as connection:
        person = identity.load(connection, member.key)
        attempts = connection.execute(select(daily_attempts).filter_by(account=member.id).order_by("day"))
        days = {row.day: {"day": row.day, "total": row.total, "deals": []} for row in attempts}
        for row in connection.execute(select(daily_deals).filter_by(account=member.id).order_by("number")):
            days[row.day]["deals"].append({"result": row.result, "record": json.loads(row.record)})
        made = connection.execute(select(reports).filter_by(player=person.key)).all()
        changes = {pool: ratings.history(connection, member.id, pool) for pool in POOLS}
        nights = access.open_to(connection, person, storage.of_person(connection, person))
        memberships = results.of_person(connection, person)
    response = with_games(
        uploads.past_games(engine, member, most=None) + missed.of_person(engine, person, most=None),
        app="twobad",
        format=1,
        account=describe(engine, caller.cookie)["account"],
        values={"puzzles": puzzles.add_solved(engine, member)},
        matches=matches.played_by(engine, member),
        ratings=changes,
        daily=list(days.values()),
        events=[
            standings.state(code, night, person, 0) | {"seconds": None} for code, night in nights.items()
        ],
        clubs=memberships,
        blocks=safety.blocked_by(engine, person),
        reports=[
            {"time": int(1000 * it.time), "code": it.code, "name": it.name, "reason": it.reason}
            for it in made
        ],
    )
    response.headers["content-disposition"] = 'attachment; filename="twobad-account.json"'
    return response
