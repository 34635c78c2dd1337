"""HTTP routes for making and finding shared tables."""

import io
from typing import Any

import segno
from fastapi import APIRouter, Request, Response

from twobad.server import directory
from twobad.server.context import Body, Database
from twobad.server.guards import address_of
from twobad.server.limits import count_try
from twobad.server.sockets import player_of
from twobad.table.fields import part, text
from twobad.table.games import new_settings
from twobad.table.shared import sit_event
from twobad.table.table import Table

router = APIRouter(prefix="/api")


@router.post("/tables")
def create_table(engine: Database, body: Body, request: Request) -> dict[str, str]:
    settings = new_settings(part(body, "settings"))
    first = sit_event(Table(settings), player_of(body), body)
    count_try(engine, "new-table", address_of(request))
    return {"code": directory.create(engine, settings, first, body.get("listed") is True)}


@router.get("/tables")
def lobby(engine: Database) -> dict[str, Any]:
    return {"tables": directory.lobby(engine)}


@router.get("/qr")
def qr_code(link: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(text({"link": link}, "link", 300)).save(
        picture, kind="svg", scale=6, border=3, light="white"
    )
    return Response(picture.getvalue(), media_type="image/svg+xml")
