"""The WebSocket of a table for friends."""

import asyncio
import contextlib
import time

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from twobad.server.accounts.safety import has_blocked
from twobad.server.dependencies import account_of
from twobad.server.errors import as_refusal
from twobad.server.limits import count_try, refusal_if_spent
from twobad.server.middleware import address_of
from twobad.server.refusals import ServerError
from twobad.server.tables import directory
from twobad.server.tables.room import Room, Watcher
from twobad.server.websocket import MAX_MESSAGE, conversation, hello_from, receive
from twobad.table.protocol import commands
from twobad.table.protocol.codec import parse, read_as
from twobad.table.protocol.refusals import TableError, failure

MESSAGES_A_SECOND = 50
EMOTE_SECONDS = 2

router = APIRouter(prefix="/api")


async def _deliver(socket: WebSocket, watcher: Watcher) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_text(await watcher.next_message())


async def _listen(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    next_message = next_emote = 0.0
    while True:
        received = await receive(socket)
        now = time.monotonic()
        # A second's worth may come at once. Beyond that a sender is slowed down, and loses nothing.
        next_message = max(next_message, now - 1) + 1 / MESSAGES_A_SECOND
        if next_message > now:
            await asyncio.sleep(next_message - now)
        try:
            command = read_as(commands.Incoming, parse(received, MAX_MESSAGE))
            if isinstance(command, commands.Ping):
                watcher.send({"type": "pong"})
                continue
            if isinstance(command, commands.Emote):
                if now < next_emote:
                    raise ServerError("server.too-often", seconds=EMOTE_SECONDS)
                next_emote = now + EMOTE_SECONDS
            if isinstance(command, commands.Sit) and (owner := room.match.roster.owner) is not None:
                pair = (room.match.roster[owner].key, watcher.visitor)
                if await asyncio.to_thread(has_blocked, socket.app.state.engine, *pair):
                    raise TableError("table.locked")
            await room.handle(watcher.visitor, command)
        except Exception as error:
            watcher.send(failure(as_refusal(error)))


@router.websocket("/tables/{code}")
async def shared_table(socket: WebSocket, code: str) -> None:
    async with conversation(socket):
        hello = await hello_from(socket)
        guesses = (socket.app.state.engine, "wrong_codes", address_of(socket))
        account, spent = await asyncio.to_thread(lambda: (account_of(socket), refusal_if_spent(*guesses)))
        watcher = Watcher(directory.visitor_of(hello.token, account), hello.record)
        delivery = asyncio.create_task(_deliver(socket, watcher))
        try:
            async with socket.app.state.registry.visit(directory.read_code(code), watcher, spent) as room:
                # In a task of its own, or each message would resume every middleware's frame on its way here.
                await asyncio.create_task(_listen(socket, room, watcher))
        except ServerError as error:
            if error.code == "server.no-table":
                await asyncio.to_thread(count_try, *guesses)
            raise
        finally:
            delivery.cancel()
