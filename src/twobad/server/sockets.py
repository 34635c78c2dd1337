"""The two WebSockets: a shared table, and the stand-in for a device whose Python is not ready."""

import asyncio
import contextlib
import json
import time
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from sqlalchemy.exc import SQLAlchemyError

from twobad.server import directory
from twobad.server.accounts import fingerprint
from twobad.server.guards import address_of
from twobad.server.limits import count_try, refuse_if_spent
from twobad.server.refusals import ServerError
from twobad.server.room import Watcher
from twobad.table import requests
from twobad.table.fields import Message, one_of, parse, text
from twobad.table.messages import PROTOCOL
from twobad.table.refusals import TableError, failure

MAX_MESSAGE = 2048
MESSAGES_A_SECOND = 50
EMOTE_SECONDS = 2
HELLO_SECONDS = 10
IDLE_SECONDS = 600

router = APIRouter(prefix="/api")


def player_of(message: Message) -> str:
    """A player is whoever holds a token of their own making. Only its hash is kept."""
    token = text(message, "token", 200)
    if len(token) < 16:
        raise ValueError("a token is at least 16 random characters")
    return fingerprint(token)[:32]


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


@contextlib.asynccontextmanager
async def _conversation(socket: WebSocket) -> AsyncIterator[None]:
    """An error that ends the conversation is told before the socket closes."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            yield
        except TimeoutError:
            pass
        except (ValueError, SQLAlchemyError) as error:
            told = error if isinstance(error, ValueError) else ServerError("server.unavailable")
            await socket.send_json(failure(told))
        await socket.close()


async def _hello(socket: WebSocket) -> dict[str, Any]:
    hello = parse(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), MAX_MESSAGE)
    one_of(hello, "type", ("hello",))
    if hello.get("protocol") != PROTOCOL:
        raise TableError("table.outdated")
    return hello


@router.websocket("/solo")
async def stand_in(socket: WebSocket) -> None:
    async with _conversation(socket):
        release = socket.app.state.release
        if (await _hello(socket)).get("release", release) != release:
            raise TableError("table.outdated")
        await socket.send_json({"type": "hello", "protocol": PROTOCOL})
        while True:
            request = await asyncio.wait_for(_receive(socket), IDLE_SECONDS)
            if len(request) > requests.MAX_REQUEST:
                reply = json.dumps(failure(TableError("table.too-large", limit=requests.MAX_REQUEST)))
            else:
                reply = await socket.app.state.thinkers.run(requests.answer, request)
            await socket.send_text(reply)


async def _deliver(socket: WebSocket, watcher: Watcher) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await watcher.next_message())


async def _sit_at(socket: WebSocket, code: str, watcher: Watcher) -> None:
    async with socket.app.state.rooms.visit(directory.read_code(code), watcher) as room:
        next_message = next_emote = 0.0
        while True:
            received = await _receive(socket)
            now = time.monotonic()
            # A second's worth may come at once. Beyond that a sender is slowed down, and loses nothing.
            next_message = max(next_message, now - 1) + 1 / MESSAGES_A_SECOND
            if next_message > now:
                await asyncio.sleep(next_message - now)
            try:
                message = parse(received, MAX_MESSAGE)
                if message.get("type") == "emote":
                    if now < next_emote:
                        raise ServerError("server.too-often", seconds=EMOTE_SECONDS)
                    next_emote = now + EMOTE_SECONDS
                await room.handle(watcher.player, message)
            except ValueError as error:
                watcher.send(failure(error))


@router.websocket("/tables/{code}")
async def shared_table(socket: WebSocket, code: str) -> None:
    async with _conversation(socket):
        hello = await _hello(socket)
        watcher = Watcher(player_of(hello), hello.get("record") is True)
        guesses = (socket.app.state.engine, "wrong-code", address_of(socket))
        await asyncio.to_thread(refuse_if_spent, *guesses)
        delivery = asyncio.create_task(_deliver(socket, watcher))
        try:
            await _sit_at(socket, code, watcher)
        except ServerError as error:
            if error.code == "server.no-table":
                await asyncio.to_thread(count_try, *guesses)
            raise
        finally:
            delivery.cancel()
