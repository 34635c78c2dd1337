"""A client of a shared table, which plays a bot's moves there."""

from __future__ import annotations

import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from twobad import replay
from twobad.bots import Bot
from twobad.bots.registry import load_for
from twobad.game import BadInput, Refusal
from twobad.table.protocol.messages import PROTOCOL
from twobad.table.protocol.names import MAX_NAME

RECONNECTS = 30
TRANSIENT = ("table.stale", "table.not-your-turn", "table.wait-for-deal", "table.no-rebuy")


def socket_address(link: str) -> str:
    with suppress(ValueError):  # from a malformed host or port
        parts = urlsplit(link.strip())
        code = re.fullmatch(r"/t/(\w+)", parts.fragment)
        if parts.scheme in ("http", "https") and code and parts.port != 0:
            scheme = parts.scheme.replace("http", "ws")
            return f"{scheme}://{parts.netloc}{parts.path.rstrip('/')}/api/tables/{code[1]}"
    raise BadInput("A table's link looks like http://HOST:PORT/#/t/CODE")


class Client:
    def __init__(self, link: str, bot: str, name: str, seed: int | None, tell: Callable[[str], None]) -> None:
        self._address, self._bot_name, self._tell = socket_address(link), bot, tell
        self._name = name or f"Bot {re.split('[:/]', bot)[-1].replace('@', ' ')}"[:MAX_NAME]
        self._seed = secrets.randbits(64) if seed is None else seed
        self._token = secrets.token_hex(16)
        self._bot: Bot | None = None
        self._finished: set[str] = set()
        self._failures = 0

    def play(self, deals: int = 0) -> None:
        """Play until `deals` deals are over, or for good. A lost connection is made again."""
        while True:
            try:
                with connect(self._address) as socket:
                    return self._converse(socket, deals)
            except (OSError, WebSocketException) as error:
                self._failures += 1
                if self._bot is None or self._failures > RECONNECTS:
                    raise BadInput(f"Cannot reach the table: {error}") from None
                time.sleep(1)

    def _converse(self, socket: ClientConnection, deals: int) -> None:
        socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": self._token, "record": True}))
        answered = None
        try:
            while not deals or len(self._finished) < deals:
                message = json.loads(socket.recv())
                if message["type"] == "error":
                    if message["code"] == "server.unavailable":
                        raise ConnectionError(message["message"])
                    if message["code"] not in TRANSIENT:
                        raise BadInput(message["message"])
                    continue
                self._failures = 0
                state, reply = message["state"], self._reply(message)
                asked = (state["deal"], state["step"], reply)
                if reply and asked != answered and len(self._finished) != (deals or -1):
                    answered = asked
                    socket.send(json.dumps(reply))
        except (KeyboardInterrupt, Refusal):
            socket.send(json.dumps({"type": "leave"}))
            raise
        socket.send(json.dumps({"type": "leave"}))

    def _reply(self, message: dict[str, Any]) -> dict[str, Any] | None:
        state, outcome = message["state"], message.get("outcome")
        game = state["settings"]["game"]
        if self._bot is None:
            self._bot = load_for(self._bot_name, game, self._seed)
            self._tell(f"Joining as {self._name}")
        if state["you"] is None:
            return {"type": "sit", "name": self._name}
        you = state["chairs"][state["you"]]
        if outcome and outcome["id"] not in self._finished:
            self._finished.add(outcome["id"])
            self._tell(f"Deal {state['deal']}: {outcome['result']:+}, in all {you['net']:+}")
        if state["turn"] == state["you"]:
            # The record holds only what this seat has seen, so its replay gives exactly the seat's view.
            position = replay(message["record"])
            move = str(self._bot.act(position.view(position.turn)))
            return {"type": "move", "move": move, "deal": state["deal"], "step": state["step"]}
        if you["broke"] and you["can_rebuy"]:
            return {"type": "rebuy"}
        return {"type": "ready"} if state["phase"] in ("between", "finished") and not you["ready"] else None
