"""Scripted players of an event, who follow it from table to table through any restart."""

import asyncio
import json
import random
from collections import defaultdict
from contextlib import suppress

import httpx2
from sitting import all_in_or_raise, cards_in, simple_move
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

LOST = (OSError, httpx2.TransportError, WebSocketException)


class Member:
    def __init__(self, client, servers, event, name):
        self.client, self.servers, self.event, self.name = client, servers, event, name
        self.token, self.dice = f"the token of {name}".ljust(16), random.Random(name)
        self.moves_left = None  # for one who drops out
        self.heard, self.cards = [], defaultdict(set)

    async def ask(self, kind, **fields):
        while True:
            with suppress(*LOST):
                url = f"{self.dice.choice(self.servers).url}api/events/{self.event}"
                reply = await self.client.post(url, json={"token": self.token, "type": kind, **fields})
                if reply.status_code != 503:
                    self.heard.append(reply.text)
                    return reply.raise_for_status().json()
            await asyncio.sleep(0.3)

    async def attend(self):
        while self.moves_left != 0:
            event = await self.ask("look")
            if event["phase"] == "finished" or any(
                row["name"] == self.name and row["status"] != "in" for row in event["standings"]
            ):
                return
            if event["your_table"]:
                with suppress(*LOST):
                    await self._play(event["your_table"])
            await asyncio.sleep(0.7)

    async def _play(self, code):
        url, answered = self.dice.choice(self.servers).url.replace("http", "ws"), None
        async with connect(f"{url}api/tables/{code}") as socket:
            await socket.send(json.dumps({"type": "hello", "protocol": 1, "token": self.token}))
            async for text in socket:
                self.heard.append(text)
                if not (state := (message := json.loads(text)).get("state")):
                    answered = None
                    continue
                self.cards[code, state["deal"]] |= cards_in(message)
                is_out = state["own"] is not None and state["standings"][state["own"]]["out"]
                if state["phase"] == "finished" or is_out or state["you"] is None or self.moves_left == 0:
                    return
                position = {"deal": state["deal"], "step": state["step"]}
                if (
                    answered == position
                    or state["arranged"]["paused"]
                    or state["turn"] not in (None, state["you"])
                ):
                    continue
                answered = position
                await socket.send(json.dumps(self._reply(state) | position))

    def _reply(self, state):
        if state["turn"] is None:
            return {"type": "ready"}
        self.moves_left = self.moves_left and self.moves_left - 1
        is_bold = "badugi" in state and self.dice.random() < 0.5
        return {"type": "move", "move": (all_in_or_raise if is_bold else simple_move)(state)}
