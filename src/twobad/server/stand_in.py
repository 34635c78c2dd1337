"""Answers a page's requests while the Python on its device is not ready. Nothing is kept."""

import asyncio
import json

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from twobad.app import MAX_REQUEST, answer, solo
from twobad.server.errors import as_refusal
from twobad.server.middleware import address_of
from twobad.server.refusals import ServerError
from twobad.server.websocket import conversation, hello_from, receive
from twobad.table.protocol.codec import parse
from twobad.table.protocol.messages import PROTOCOL
from twobad.table.protocol.refusals import TableError, failure

IDLE_SECONDS = 600
MAX_QUEUED = 64  # requests sent ahead of their answers

router = APIRouter(prefix="/api")
Queue = asyncio.Queue[str | bytes]


async def _reply(socket: WebSocket, request: str | bytes) -> str:
    try:
        message = parse(request, MAX_REQUEST)
        slow = str(message.get("type")) not in solo.HANDLERS or "/grandmaster" in str(message.get("table"))
        reply: str = await socket.app.state.workers.run(answer, request, owner=address_of(socket), slow=slow)
    except Exception as error:
        return json.dumps(failure(as_refusal(error)))
    return reply


async def _answer(socket: WebSocket, asked: Queue) -> None:
    while True:
        await socket.send_text(await _reply(socket, await asyncio.wait_for(asked.get(), IDLE_SECONDS)))


async def _listen(socket: WebSocket, asked: Queue) -> None:
    """Reading on while a job runs is how a visitor who has gone is noticed."""
    while asked.qsize() <= MAX_QUEUED:
        asked.put_nowait(await receive(socket))
        await asyncio.sleep(0)
    raise ServerError("server.too-often", seconds=1)


@router.websocket("/solo")
async def stand_in(socket: WebSocket) -> None:
    async with conversation(socket):
        if (await hello_from(socket)).release not in (None, socket.app.state.release):
            raise TableError("table.outdated")
        await socket.send_json({"type": "hello", "protocol": PROTOCOL})
        asked = Queue()
        try:
            async with asyncio.TaskGroup() as both:
                both.create_task(_listen(socket, asked))
                both.create_task(_answer(socket, asked))
        except* (WebSocketDisconnect, TimeoutError, ServerError) as ended:
            raise ended.exceptions[0] from None
