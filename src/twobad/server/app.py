"""Puts the server together."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine, select
from sqlalchemy.exc import SQLAlchemyError

from twobad.server import account_routes, sockets, table_routes
from twobad.server.guards import Guards, refusal_response
from twobad.server.journal import log
from twobad.server.page import page_folder, page_routes
from twobad.server.refusals import ServerError
from twobad.server.rooms import Rooms
from twobad.server.schema import accounts
from twobad.server.thinking import Thinkers
from twobad.table.requests import answer


def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = ValueError("; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors()))
    if isinstance(error, ValueError):
        return refusal_response(error)
    log.warning("The database did not answer: %s", type(error).__name__)
    return refusal_response(ServerError("server.unavailable"))


def create_app(engine: Engine, *, personal: bool = False) -> FastAPI:
    """A `personal` server is one that its own player started, on loopback."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if personal:  # its player is about to press Deal, which should not wait for a process to start
            await app.state.thinkers.run(answer, "{}")
        async with app.state.rooms.running():
            yield
        app.state.thinkers.close()
        engine.dispose()

    folder = page_folder()
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.engine, app.state.rooms, app.state.thinkers = engine, Rooms(engine), Thinkers()
    app.state.release = (folder / "release.txt").read_text()
    app.state.is_personal = personal
    app.add_middleware(Guards)
    for kind in (ValueError, RequestValidationError, SQLAlchemyError):
        app.add_exception_handler(kind, _refuse)

    @app.get("/api/health")
    def health() -> dict[str, str]:
        with engine.connect() as connection:
            connection.execute(select(accounts.c.id).limit(1))
        return {"status": "ok", "release": app.state.release}

    for router in (account_routes.router, table_routes.router, sockets.router, page_routes(folder)):
        app.include_router(router)
    return app
