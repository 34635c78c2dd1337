"""The WebSocket of a table for friends."""

import asyncio
import contextlib
import time
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from sqlalchemy import Engine, select

from twobad.server.clubs import access
from twobad.server.db.schema import nights
from twobad.server.dependencies import Caller
from twobad.server.errors import as_refusal
from twobad.server.people.accounts import check_name
from twobad.server.people.identity import device_of
from twobad.server.people.safety import has_blocked
from twobad.server.refusals import ServerError
from twobad.server.tables import directory
from twobad.server.tables.room import Room, Watcher
from twobad.server.websocket import MAX_MESSAGE, conversation, hello_from, receive
from twobad.table.participants import Person
from twobad.table.protocol import commands
from twobad.table.protocol.codec import parse, read_as
from twobad.table.protocol.refusals import TableError, failure
from twobad.table.seating import free_name

MESSAGES_A_SECOND = 50
EMOTE_SECONDS = 2

router = APIRouter(prefix="/api")


async def _deliver(socket: WebSocket, watcher: Watcher) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while message := await watcher.next_message():
            await socket.send_text(message)
        await socket.close()


async def _admit(engine: Engine, room: Room, person: Person, sit: commands.Sit) -> commands.Sit:
    """What the server knows, and a table does not, of someone who asks for a seat."""
    roster = room.match.roster
    if roster.owner is not None and await asyncio.to_thread(
        has_blocked, engine, roster[roster.owner].key, person
    ):
        raise TableError("table.locked")
    if room.club:
        sit = replace(sit, name=await asyncio.to_thread(access.name_in, engine, room.club["code"], person))
    is_own_name = room.club is not None or await asyncio.to_thread(check_name, engine, person, sit.name)
    if is_own_name:
        await room.direct(partial(free_name, person=person, name=sit.name))
    return sit


async def _listen(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    next_message = next_emote = 0.0
    while True:
        received = await receive(socket)
        now = time.monotonic()
        # A second's worth may come at once. Beyond that a sender is slowed down, and loses nothing.
        next_message = max(next_message, now - 1) + 1 / MESSAGES_A_SECOND
        if next_message > now:
            await asyncio.sleep(next_message - now)
        if watcher.ended:
            raise WebSocketDisconnect
        watcher.unconfirmed, watcher.heard, watcher.seen = [], now, room.position
        try:
            command = read_as(commands.Incoming, parse(received, MAX_MESSAGE))
            if isinstance(command, commands.Ping):
                watcher.send({"type": "pong"})
                continue
            if isinstance(command, commands.Emote):
                if now < next_emote:
                    raise ServerError("server.too-often", seconds=EMOTE_SECONDS)
                next_emote = now + EMOTE_SECONDS
            if isinstance(command, commands.Sit):
                command = await _admit(socket.app.state.engine, room, watcher.person, command)
            await room.handle(watcher.person, command)
            watcher.seen = room.position
        except Exception as error:
            watcher.send(failure(as_refusal(error)))


def is_event(caller: Caller, code: str) -> bool:
    """People type both kinds of code into one box. A guesser is not told."""
    with caller.engine.connect() as connection:
        found = code.isalnum() and connection.scalar(select(nights.c.code).filter_by(code=code))
    return bool(found) and not caller.refusal_if_spent("wrong_codes")


@router.websocket("/tables/{code}")
async def shared_table(socket: WebSocket, code: str) -> None:
    async with conversation(socket):
        hello = await hello_from(socket)
        caller = await asyncio.to_thread(Caller, socket)

        def identify() -> Watcher:
            return Watcher(caller.person(hello.token), caller.cookie, device_of(hello.token), hello.record)

        def refusal_of_guesser() -> ServerError | None:
            spent = caller.refusal_if_spent("wrong_codes")
            return None if spent and directory.is_open_to(caller.engine, code, caller.origin) else spent

        try:
            code = directory.read_code(code)
            spent = await asyncio.to_thread(refusal_of_guesser)
            async with socket.app.state.registry.visit(code, identify, spent) as (room, watcher):
                delivery = asyncio.create_task(_deliver(socket, watcher))
                try:
                    # In a task of its own, or each message would resume every middleware's frame.
                    await asyncio.create_task(_listen(socket, room, watcher))
                finally:
                    delivery.cancel()
        except ServerError as error:
            if error.code == "server.no-table":
                if await asyncio.to_thread(is_event, caller, code):
                    raise ServerError("server.event-code") from None
                await asyncio.to_thread(caller.count, "wrong_codes")
            raise
