"""HTTP routes for blocking and reporting someone met at a table."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter
from sqlalchemy import select

from twobad.server.bodies import Name, Token, between, body_of, text_of
from twobad.server.db.schema import matches, placings
from twobad.server.dependencies import Asker
from twobad.server.messages import Blocks, ReportReason
from twobad.server.people import safety
from twobad.server.people.safety import Player
from twobad.server.refusals import ServerError
from twobad.server.tables import directory
from twobad.server.tables.journal import Journal

router = APIRouter(prefix="/api")


class Met(Token):
    code: Annotated[str, text_of(20)]
    name: Name


class Report(Met):
    reason: ReportReason


class Unblock(Token):
    id: Annotated[int, between(0, 2**31 - 1)]


def _meeting(caller: Asker, met: Met) -> tuple[Player, Player]:
    """The caller and the one they name: at the table as it is now, or in a match that was finished there."""
    person, code, players = caller.person(met.token), directory.read_code(met.code), list[Player]()
    caller.count("reports")
    with suppress(ServerError):  # a result outlives its table
        roster = directory.load(caller.engine, Journal(caller.engine), code)[0].roster
        players = [Player(one.key, one.name) for one in roster.participants.values() if not one.bot]
    finished = select(placings.c.player, placings.c.name).join(matches).where(matches.c.code == code)
    with caller.engine.connect() as connection:
        players += [
            Player(*row) for row in connection.execute(finished.order_by(matches.c.time.desc())) if all(row)
        ]
    own = next((one for one in players if one.key in person.keys), None)
    other = next((one for one in players if one.name == met.name and one.key not in person.keys), None)
    if own is None or other is None:
        raise ServerError("server.no-player")
    return own, other


@router.post("/blocked", response_model=None)
def blocked(caller: Asker, body: Annotated[Token, body_of(Token)]) -> Blocks:
    return {"blocks": safety.blocked_by(caller.engine, caller.person(body.token))}


@router.post("/blocks", response_model=None)
def block(caller: Asker, body: Annotated[Met, body_of(Met)]) -> Blocks:
    safety.block(caller.engine, *_meeting(caller, body))
    return blocked(caller, body)


@router.delete("/blocks", response_model=None)
def unblock(caller: Asker, body: Annotated[Unblock, body_of(Unblock)]) -> Blocks:
    safety.unblock(caller.engine, caller.person(body.token), body.id)
    return blocked(caller, body)


@router.post("/reports")
def report(caller: Asker, body: Annotated[Report, body_of(Report)]) -> dict[str, bool]:
    safety.report(caller.engine, directory.read_code(body.code), *_meeting(caller, body), body.reason)
    return {"reported": True}
