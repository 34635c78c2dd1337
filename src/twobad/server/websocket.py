"""What the two kinds of WebSocket share: the hello, and how a conversation ends."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import AsyncIterator

from fastapi import WebSocket, WebSocketDisconnect

from twobad.server.errors import as_refusal
from twobad.table.protocol.codec import one_of, parse, read
from twobad.table.protocol.commands import Hello
from twobad.table.protocol.messages import PROTOCOL
from twobad.table.protocol.refusals import TableError, failure

MAX_MESSAGE = 2048
HELLO_SECONDS = 10


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


@contextlib.asynccontextmanager
async def conversation(socket: WebSocket) -> AsyncIterator[None]:
    """An error that ends the conversation is told before the socket closes."""
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            yield
        except TimeoutError:
            pass
        except WebSocketDisconnect:
            return
        except Exception as error:
            await socket.send_json(failure(as_refusal(error)))
        await socket.close()


async def hello_from(socket: WebSocket) -> Hello:
    message = parse(await asyncio.wait_for(receive(socket), HELLO_SECONDS), MAX_MESSAGE)
    one_of(message.get("type"), "type", ("hello",))
    if message.get("protocol") != PROTOCOL:
        raise TableError("table.outdated")
    return read(Hello, message)
