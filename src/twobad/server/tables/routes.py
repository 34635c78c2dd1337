"""HTTP routes for making and finding tables for friends."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Response

from twobad.server.bodies import Name, Token, body_of, checked_by
from twobad.server.dependencies import Asker, Database
from twobad.server.errors import log
from twobad.server.messages import Tables
from twobad.server.people.accounts import check_name
from twobad.server.tables import directory
from twobad.table.friends import opening
from twobad.table.games import is_slow, read_settings
from twobad.table.protocol.codec import text
from twobad.table.protocol.messages import Settings

router = APIRouter(prefix="/api")


class NewTable(Token):
    settings: Annotated[Settings, checked_by(read_settings)]
    name: Name
    listed: bool | None = False
    sit: bool = True


@router.post("/tables")
def create_table(caller: Asker, body: Annotated[NewTable, body_of(NewTable)]) -> dict[str, str]:
    host = caller.person(body.token)
    check_name(caller.engine, host, body.name)
    caller.count("new_tables")
    with caller.engine.begin() as connection:
        directory.require_room(connection, caller.origin, slow=is_slow(body.settings))
        first = opening(body.settings, host, body.name, sits=body.sit)
        code = directory.add(connection, body.settings, first, caller.origin, bool(body.listed))
    log.info("%s opened table %s for %s", body.name, code, body.settings["game"])
    return {"code": code}


@router.get("/tables", response_model=None)
def lobby(engine: Database) -> Tables:
    return {"tables": directory.lobby(engine)}


@router.post("/seats", response_model=None)
def own_tables(caller: Asker, body: Annotated[Token, body_of(Token)]) -> Tables:
    """A POST, so that the token is in no address and no proxy's log."""
    return {"tables": directory.tables_of(caller.engine, caller.person(body.token))}


@router.get("/qr")
def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(text(link, "link", 300)).save(picture, kind="svg", scale=6, border=3, light="white")
    return Response(picture.getvalue(), media_type="image/svg+xml")
