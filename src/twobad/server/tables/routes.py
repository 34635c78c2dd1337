"""HTTP routes for making and finding tables for friends."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Request, Response

from twobad.server.bodies import Name, Token, body_of, checked_by
from twobad.server.dependencies import Database, MaybeMember
from twobad.server.errors import log
from twobad.server.limits import count_try
from twobad.server.messages import Tables
from twobad.server.middleware import address_of
from twobad.server.tables import directory
from twobad.table.games import read_settings
from twobad.table.protocol.codec import text
from twobad.table.protocol.messages import Settings

router = APIRouter(prefix="/api")


class NewTable(Token):
    settings: Annotated[Settings, checked_by(read_settings)]
    name: Name
    listed: bool | None = False
    sit: bool = True


@router.post("/tables")
def create_table(
    engine: Database, account: MaybeMember, body: Annotated[NewTable, body_of(NewTable)], request: Request
) -> dict[str, str]:
    host = directory.visitor_of(body.token, account)
    count_try(engine, "new_tables", address_of(request))
    code = directory.create(engine, body.settings, host, body.name, bool(body.listed), body.sit)
    log.info("%s opened table %s for %s", body.name, code, body.settings["game"])
    return {"code": code}


@router.get("/tables", response_model=None)
def lobby(engine: Database) -> Tables:
    return {"tables": directory.lobby(engine)}


@router.post("/seats", response_model=None)
def own_tables(engine: Database, account: MaybeMember, body: Annotated[Token, body_of(Token)]) -> Tables:
    """A POST, so that the token is in no address and no proxy's log."""
    return {"tables": directory.tables_of(engine, directory.visitor_of(body.token, account))}


@router.get("/qr")
def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(text(link, "link", 300)).save(picture, kind="svg", scale=6, border=3, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")
