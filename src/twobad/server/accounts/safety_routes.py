"""HTTP routes for blocking and reporting someone met at a table."""

from typing import Annotated

from fastapi import APIRouter, Request
from sqlalchemy import Engine

from twobad.server.accounts import safety
from twobad.server.bodies import Name, Token, between, body_of, text_of
from twobad.server.dependencies import Database, MaybeMember
from twobad.server.limits import count_try
from twobad.server.messages import Blocks, ReportReason
from twobad.server.middleware import address_of
from twobad.server.refusals import ServerError
from twobad.server.tables import directory
from twobad.server.tables.journal import Journal
from twobad.table.participants import Participant, Visitor

router = APIRouter(prefix="/api")


class Met(Token):
    code: Annotated[str, text_of(20)]
    name: Name


class Report(Met):
    reason: ReportReason


class Unblock(Token):
    id: Annotated[int, between(0, 2**31 - 1)]


def _meeting(engine: Engine, visitor: Visitor, met: Met, request: Request) -> tuple[Participant, Participant]:
    count_try(engine, "reports", address_of(request))
    roster = directory.load(engine, Journal(engine), directory.read_code(met.code))[0].roster
    own, people = roster.find(visitor), sorted(roster.participants.values(), key=lambda one: not one.seated)
    other = next((one for one in people if one.name == met.name and one is not own and not one.bot), None)
    if own is None or other is None:
        raise ServerError("server.no-player")
    return own, other


@router.post("/blocked", response_model=None)
def blocked(
    engine: Database, account: MaybeMember, body: Annotated[Token, between, body_of(Token)]
) -> Blocks:
    return {"blocks": safety.blocked_by(engine, directory.visitor_of(body.token, account))}


@router.post("/blocks", response_model=None)
def block(
    engine: Database, account: MaybeMember, body: Annotated[Met, body_of(Met)], request: Request
) -> Blocks:
    visitor = directory.visitor_of(body.token, account)
    safety.block(engine, visitor, _meeting(engine, visitor, body, request)[1])
    return blocked(engine, account, body)


@router.delete("/blocks", response_model=None)
def unblock(engine: Database, account: MaybeMember, body: Annotated[Unblock, body_of(Unblock)]) -> Blocks:
    safety.unblock(engine, directory.visitor_of(body.token, account), body.id)
    return blocked(engine, account, body)


@router.post("/reports")
def report(
    engine: Database, account: MaybeMember, body: Annotated[Report, body_of(Report)], request: Request
) -> dict[str, bool]:
    own, other = _meeting(engine, directory.visitor_of(body.token, account), body, request)
    safety.report(engine, directory.read_code(body.code), own, other, body.reason)
    return {"reported": True}
