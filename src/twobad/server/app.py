"""Puts the server together."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine, select
from starlette.exceptions import HTTPException

from twobad.app import answer
from twobad.app.answers import PastGame
from twobad.server import stand_in
from twobad.server.bodies import first_error
from twobad.server.clubs import night_routes, season_routes
from twobad.server.clubs import routes as club_routes
from twobad.server.clubs.calendar import keep_time
from twobad.server.db.database import check_writable
from twobad.server.db.schema import accounts
from twobad.server.events import routes as event_routes
from twobad.server.events.director import direct
from twobad.server.middleware import Guards, refusal_response
from twobad.server.notifications import routes as push_routes
from twobad.server.notifications.sending import deliver
from twobad.server.page import PageFiles, page_folder
from twobad.server.people import export, safety_routes
from twobad.server.people import routes as account_routes
from twobad.server.people.enforcement import Enforcer
from twobad.server.process_pool import ProcessPool
from twobad.server.refusals import ServerError
from twobad.server.results import routes as result_routes
from twobad.server.tables import routes as table_routes
from twobad.server.tables import sockets
from twobad.server.tables.registry import Registry


def _refuse(request: Request, error: Exception) -> Response:
    """FastAPI's own errors get the documented body too."""
    if isinstance(error, RequestValidationError):
        raise first_error(error.errors())
    assert isinstance(error, HTTPException)
    code = "server.wrong-method" if error.status_code == 405 else "server.not-found"
    return refusal_response(ServerError(code), error.headers)


def create_app(engine: Engine, imported: Callable[[int, int], list[PastGame]] | None = None) -> FastAPI:
    """A server that its own player started, on loopback, is handed a reader of their `imported` hands."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if imported:  # its player is about to press Deal, which should not wait for a process to start
            await app.state.workers.run(answer, "{}")
        async with app.state.registry.running():
            upkeep = (
                direct(engine, app.state.registry),
                app.state.enforcer.run(),
                keep_time(engine),
                deliver(engine),
            )
            tasks = [asyncio.create_task(work) for work in upkeep]
            yield
            for task in tasks:
                task.cancel()
        app.state.workers.close()
        engine.dispose()

    folder = page_folder()
    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.engine, app.state.registry, app.state.workers = engine, Registry(engine), ProcessPool()
    app.state.enforcer = Enforcer(engine, app.state.registry)
    app.state.release = (folder / "release.txt").read_text()
    app.state.imported = imported
    app.add_middleware(Guards)
    for kind in (RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)

    @app.api_route("/api/health", methods=["GET", "HEAD"], include_in_schema=False)
    def health() -> dict[str, str]:
        with engine.connect() as connection:
            connection.execute(select(accounts.c.id).limit(1))
        check_writable(engine)
        if app.state.registry.journal.is_deaf:
            raise ServerError("server.unavailable")
        return {"status": "ok", "release": app.state.release}

    for routes in (
        account_routes,
        safety_routes,
        export,
        result_routes,
        event_routes,
        club_routes,
        season_routes,
        night_routes,
        push_routes,
        table_routes,
        sockets,
        stand_in,
    ):
        app.include_router(routes.router)
    app.router.default = PageFiles(directory=folder, html=True)  # a mount would hide the routes' 405s
    return app
