"""Plays tables through their messages, as a page would."""

import json
import re
import secrets

import httpx2
from websockets.sync.client import connect

from twobad.app import answer
from twobad.table import ranked
from twobad.table.protocol.messages import PROTOCOL, STATE_VERSION


def ask(**request):
    reply = json.loads(answer(json.dumps(request)))
    return reply.get("answer", reply)


def cards_in(message):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", json.dumps(message)))


def simple_move(state):
    """A legal move, from nothing but what a page is told."""
    if "bigtwo" in state:
        playable = [held for held in state["bigtwo"]["sets"] if not held["refusal"]]
        return " ".join(max(playable, key=lambda held: len(held["cards"]))["cards"]) if playable else "pass"
    return next(move for move in ("check", "call", "pat", "show") if move in state["badugi"]["actions"])


def all_in_or_raise(state):
    view = state["badugi"]
    wager = "bet" if "bet" in view["actions"] else "raise"
    return f"{wager} {view['raise_range'][1]}" if view["raise_range"] else simple_move(state)


class Device:
    """Keeps a game against bots."""

    def __init__(self, key="key", counter=0, chips=None, **settings):
        self.key, self.counter = key, counter
        self._keep(ask(type="new", settings={"game": "bigtwo", **settings}, chips=chips, **self._shuffle()))

    @classmethod
    def resume(cls, saved):
        """From a table as a browser stores it."""
        device = cls.__new__(cls)
        device.events, device.state = saved["events"], saved["state"]
        device.send("look")
        return device

    def _shuffle(self):
        self.counter += 1
        return {
            "seed": f"{self.key} {self.counter}",
            "ticket": {"key": self.key, "counter": self.counter - 1},
        }

    def _keep(self, update):
        if "events" in update:
            dealt = update["events"] and update["events"][0]["type"] == "deal"
            self.events = update["events"] if dealt else self.events + update["events"]
            self.state = update["state"]
            self.outcome, self.update = update.get("outcome"), update
        return update

    def send(self, kind, **fields):
        table = {"settings": self.state["settings"], "events": self.events}
        position = {"deal": self.state["deal"], "step": self.state["step"]}
        return self._keep(ask(**{"type": kind, "table": table, **position, **fields}))

    def saved(self):
        """The table as a browser stores it."""
        saved = {"stamp": "", "version": STATE_VERSION, "events": self.events, "state": self.state}
        return saved | {"forfeit": self.update.get("forfeit"), "finished": None}

    def next(self):
        return self.send("next", **self._shuffle())

    def to_own_turn(self):
        while self.state["turn"] not in (0, None):
            assert "events" in self.send("step")
        return self.state["turn"] == 0

    def finish(self, choose=simple_move):
        while self.to_own_turn():
            assert "events" in self.send("move", move=choose(self.state))
        return self.outcome


def ranked_game(key, *, won, start=0, level="easy"):
    """The first game from counter `start` on that ends as asked, as a device uploads it."""
    for counter in range(start, start + 200):
        outcome = Device(key, counter, level=level).finish()
        if outcome["won"] == won:
            return outcome | {"time": 1000 * counter, "source": "bots"}
    raise AssertionError("no such game")


def checked(game):
    """What the server's check makes of an uploaded game."""
    return ranked.check(game["settings"], game["ticket"], game["bots"], game["record"])


def requests_of_a_deal(settings, seed):
    """Each request of a deal in which the player's seat follows the hints, with CPython's answer."""
    request = {"type": "new", "settings": settings, "seed": seed, "ticket": {"key": seed, "counter": 0}}
    events, hints = [], settings["level"] == "master"
    while True:
        yield request, (update := ask(**request))
        events, state = events + update["events"], update["state"]
        request = {
            "table": {"settings": state["settings"], "events": events},
            "deal": 1,
            "step": state["step"],
        }
        if state["turn"] is None:
            return
        if state["turn"]:
            request["type"] = "step"
        elif hints and "hint" not in update:
            request["type"] = "hint"
        else:
            request |= {"type": "move", "move": update.get("hint") or simple_move(state)}


def open_table(url, token, listed=False, **settings):
    body = {"settings": {"game": "bigtwo", **settings}, "name": "Host", "token": token, "listed": listed}
    return httpx2.post(f"{url}api/tables", json=body).raise_for_status().json()["code"]


class Friend:
    """One socket at a shared table."""

    def __init__(self, url, code, token=None, cookies=None, headers=None):
        self.token, self.received, self.state = token or secrets.token_hex(16), [], None
        headers = dict(headers or {})
        if cookies:
            headers["cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
        address = f"{url.replace('http', 'ws')}api/tables/{code}"
        self._connection = connect(address, max_queue=None, additional_headers=headers)
        self.socket = self._connection.__enter__()
        self.send(type="hello", protocol=PROTOCOL, token=self.token)
        self.first = self.read()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self, timeout=30):
        message = json.loads(self.socket.recv(timeout))
        self.received.append(message)
        self.state = message.get("state", self.state)
        return message

    def until(self, reached):
        while not reached(self.state):
            self.read()
        return self.state

    def refusal(self):
        while (message := self.read())["type"] != "error":
            pass
        return message["code"]

    @property
    def position(self):
        return self.state["deal"], self.state["step"]

    def move(self, move=None, **more):
        deal, step = self.position
        self.send(type="move", move=move or simple_move(self.state), deal=deal, step=step, **more)

    def close(self):
        self.socket.close()


def seat_friends(urls, **settings):
    """A started table with a player for each URL. Returns its code and the players by chair."""
    token = secrets.token_hex(16)
    code = open_table(urls[0], token, **{"seats": len(urls), **settings})
    friends = [Friend(urls[0], code, token)]
    for number, url in enumerate(urls[1:]):
        friends.append(Friend(url, code))
        friends[-1].send(type="sit", name=f"Guest {number}")
        friends[-1].until(lambda state: state["you"] is not None)
    friends[0].send(type="start")
    for friend in friends:
        friend.until(lambda state: state["deal"])
    return code, friends


def advance(friends):
    """One move, or the next deal, seen by everyone."""
    before, turn = friends[0].position, friends[0].state["turn"]
    if turn is None:
        friends[0].send(type="start")
    else:
        friends[turn].move()
    for friend in friends:
        friend.until(lambda state: (state["deal"], state["step"]) > before)
