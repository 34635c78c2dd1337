"""A client of a shared table or an event, which plays a bot's moves there."""

from __future__ import annotations

import json
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from typing import Any, NamedTuple, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from twobad import replay
from twobad.bots import Bot
from twobad.bots.registry import load_for
from twobad.game import BadInput, Refusal
from twobad.table.protocol.messages import PROTOCOL
from twobad.table.protocol.names import MAX_NAME

RECONNECTS = 30
POLL = 1  # seconds between tries, and between looks at an event
TRANSIENT = ("table.stale", "table.not-your-turn", "table.wait-for-deal", "table.no-rebuy", "table.paused")
T = TypeVar("T")


class Link(NamedTuple):
    api: str
    is_event: bool
    code: str


def read_link(link: str) -> Link:
    with suppress(ValueError):  # from a malformed host or port
        parts = urlsplit(link.strip())
        code = re.fullmatch(r"/([te])/(\w+)", parts.fragment, re.ASCII)
        if parts.scheme in ("http", "https") and code and parts.port != 0:
            return Link(
                f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}/api", code[1] == "e", code[2]
            )
    raise BadInput("A table's link looks like http://HOST:PORT/#/t/CODE, and an event's has /e/ for /t/")


class Client:
    def __init__(self, link: str, bot: str, name: str, seed: int | None, tell: Callable[[str], None]) -> None:
        self._link, self._bot_name, self._tell = read_link(link), bot, tell
        self._name = name or f"Bot {re.split('[:/]', bot)[-1].replace('@', ' ')}"[:MAX_NAME]
        self._seed = secrets.randbits(64) if seed is None else seed
        self._token = secrets.token_hex(16)
        self._bot: Bot | None = None
        self._finished: set[str] = set()
        self._failures = 0

    def play(self, deals: int = 0) -> None:
        """Play until `deals` deals are over, or for good. A lost connection is made again."""
        if not self._link.is_event:
            self._retrying(lambda: self._sit(self._link.code, deals))
            return
        self._load(self._ask("look")["settings"]["game"])
        event = self._ask("join", name=self._name, bot=True)
        try:
            while _is_in(event) and not self._has_played(deals):
                if event["your_table"]:
                    self._retrying(partial(self._sit, event["your_table"], deals))
                time.sleep(POLL)
                event = self._ask("look")
        finally:
            if _is_in(event):
                with suppress(OSError, Refusal):  # whatever stopped it is what the user must hear
                    self._post({"type": "leave"})
        for row in [row for row in event["standings"] if row["name"] == event["you"]]:
            self._tell(f"Placed {row['place']} of {len(event['standings'])}, with {row['net']:+}")
        if not event["you"]:
            raise BadInput("The organiser has removed this bot from the event")

    def _retrying(self, attempt: Callable[[], T]) -> T:
        while True:
            try:
                return attempt()
            except (OSError, HTTPException, WebSocketException) as error:
                self._failures += 1
                if self._bot is None or self._failures > RECONNECTS:
                    raise BadInput(
                        f"Cannot reach the {'event' if self._link.is_event else 'table'}: {error}"
                    ) from None
                time.sleep(POLL)

    def _ask(self, action: str, **fields: object) -> Any:
        event = self._retrying(lambda: self._post({"type": action, **fields}))
        self._failures = 0
        return event

    def _post(self, body: dict[str, object]) -> Any:
        address, data = (
            f"{self._link.api}/events/{self._link.code}",
            json.dumps({"token": self._token, **body}),
        )
        try:
            with urlopen(
                Request(address, data.encode(), {"content-type": "application/json"}), timeout=30
            ) as reply:
                if reply.headers.get_content_type() != "application/json":
                    raise ConnectionError(f"{address} is not a twobad server's")
                return json.load(reply)
        except HTTPError as error:
            with error:
                if error.code >= 500 or error.headers.get_content_type() != "application/json":
                    raise
                raise BadInput(json.load(error).get("message", str(error))) from None

    def _load(self, game: str) -> Bot:
        if self._bot is None:
            self._bot = load_for(self._bot_name, game, self._seed)
            self._tell(f"Joining as {self._name}")
        return self._bot

    def _has_played(self, deals: int) -> bool:
        return 0 < deals <= len(self._finished)

    def _sit(self, code: str, deals: int) -> None:
        with connect(f"{self._link.api.replace('http', 'ws', 1)}/tables/{code}") as socket:
            hello = {"type": "hello", "protocol": PROTOCOL, "token": self._token, "record": True}
            socket.send(json.dumps(hello))
            try:
                self._converse(socket, deals)
            except (KeyboardInterrupt, Refusal):
                socket.send(json.dumps({"type": "leave"}))
                raise
            socket.send(json.dumps({"type": "leave"}))

    def _converse(self, socket: ClientConnection, deals: int) -> None:
        answered = None
        while True:
            message = json.loads(socket.recv())
            if message["type"] == "error":
                if message["code"] == "server.unavailable":
                    raise ConnectionError(message["message"])
                if message["code"] not in TRANSIENT:
                    raise BadInput(message["message"])
                continue
            self._failures = 0
            state, reply = message["state"], self._reply(message)
            if self._has_played(deals) or (self._link.is_event and _is_done_at(state)):
                return
            if state.get("arranged", {}).get("paused"):
                answered = None  # a move that the pause overtook is made again
            elif reply and (asked := (state["deal"], state["step"], reply)) != answered:
                answered = asked
                socket.send(json.dumps(reply))

    def _reply(self, message: dict[str, Any]) -> dict[str, Any] | None:
        state, outcome = message["state"], message.get("outcome")
        bot = self._load(state["settings"]["game"])
        if state["you"] is None:
            return {"type": "sit", "name": self._name, "bot": True}
        you = state["chairs"][state["you"]]
        if outcome and outcome["id"] not in self._finished:
            self._finished.add(outcome["id"])
            self._tell(f"Deal {state['deal']}: {outcome['result']:+}, in all {you['net']:+}")
        if state["turn"] == state["you"]:
            # The record holds only what this seat has seen, so its replay gives exactly the seat's view.
            position = replay(message["record"])
            move = str(bot.act(position.view(position.turn)))
            return {"type": "move", "move": move, "deal": state["deal"], "step": state["step"]}
        if you["broke"] and you["can_rebuy"]:
            return {"type": "rebuy"}
        return {"type": "ready"} if state["phase"] in ("between", "finished") and not you["ready"] else None


def _is_in(event: dict[str, Any]) -> bool:
    """Also while it waits for the organiser to admit it, and so has no row."""
    own = [row["status"] for row in event["standings"] if row["name"] == event["you"]]
    return event["phase"] != "finished" and bool(event["you"]) and own in ([], ["in"])


def _is_done_at(state: dict[str, Any]) -> bool:
    """At an event's table."""
    is_out = state["own"] is not None and state["standings"][state["own"]]["out"]
    return bool(state["phase"] == "finished" or state["company"]["closed"] or state["you"] is None or is_out)
