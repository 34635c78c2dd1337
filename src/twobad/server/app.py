"""Puts the server together."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine, select
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from twobad.app import answer
from twobad.server import stand_in
from twobad.server.accounts import routes as account_routes
from twobad.server.accounts import safety_routes
from twobad.server.bodies import refusal_of
from twobad.server.db.database import check_writable, unavailable
from twobad.server.db.schema import accounts
from twobad.server.events import routes as event_routes
from twobad.server.events.director import direct
from twobad.server.guards import Guards, refusal_response
from twobad.server.page import page_folder, page_routes
from twobad.server.refusals import ServerError
from twobad.server.results import routes as result_routes
from twobad.server.tables import routes as table_routes
from twobad.server.tables import sockets
from twobad.server.tables.rooms import Rooms
from twobad.server.workers import Workers
from twobad.table.protocol.refusals import TableError

REFUSED = (ValueError, RequestValidationError, SQLAlchemyError, HTTPException, ClientDisconnect)


def _refuse(request: Request, error: Exception) -> Response:
    """Every error has the documented body. Starlette raises a bug again afterwards, which logs it."""
    match error:
        case RequestValidationError():
            return refusal_response(refusal_of(error.errors()))
        case ValueError():
            return refusal_response(error)
        case SQLAlchemyError():
            return refusal_response(unavailable(error))
        case ClientDisconnect():
            return refusal_response(TableError("table.malformed"))
        case HTTPException(status_code=404 | 405 as status):
            response = refusal_response(
                ServerError("server.not-found" if status == 404 else "server.wrong-method")
            )
            response.headers.update(error.headers or {})
            return response
    return refusal_response(ServerError("server.bug"))


def create_app(engine: Engine, *, personal: bool = False) -> FastAPI:
    """A `personal` server is one that its own player started, on loopback."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if personal:  # its player is about to press Deal, which should not wait for a process to start
            await app.state.workers.run(answer, "{}")
        async with app.state.rooms.running():
            directing = asyncio.create_task(direct(engine, app.state.rooms))
            yield
            directing.cancel()
        app.state.workers.close()
        engine.dispose()

    folder = page_folder()
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.engine, app.state.rooms, app.state.workers = engine, Rooms(engine), Workers()
    app.state.release = (folder / "release.txt").read_text()
    app.state.is_personal = personal
    app.add_middleware(Guards)
    for kind in (*REFUSED, Exception):
        app.add_exception_handler(kind, _refuse)

    @app.api_route("/api/health", methods=["GET", "HEAD"])
    def health() -> dict[str, str]:
        with engine.connect() as connection:
            connection.execute(select(accounts.c.id).limit(1))
        check_writable(engine)
        return {"status": "ok", "release": app.state.release}

    for routes in (
        account_routes,
        safety_routes,
        result_routes,
        event_routes,
        table_routes,
        sockets,
        stand_in,
    ):
        app.include_router(routes.router)
    app.include_router(page_routes(folder))
    return app
