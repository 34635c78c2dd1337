"""A server whose clock a test can move, and people who use a club on it."""

import struct
import time
from contextlib import suppress

import httpx2
from phones import Phone, eventually
from serving import CHEAP_PASSWORDS, QUICK_CLOCKS, SHORT_HANDS

HOUSE = {"game": "bigtwo", "deals": 1, "clock": 30, "level": "easy"}
DAY = 86400
# No pause that a test would have to sit through.
BRISK = f"""{QUICK_CLOCKS}{CHEAP_PASSWORDS}{SHORT_HANDS}
from twobad.server.clubs import calendar
from twobad.server.events import director
from twobad.server.notifications import sending
from twobad.table import games
calendar.BEAT_SECONDS = director.BEAT_SECONDS = sending.BEAT_SECONDS = sending.WATCHING_SECONDS = 0.05
games.bigtwo.PAUSE = schedule.ARRANGED_PAUSE = 0.05
"""


class Clock:
    """The time of every process that runs its `prelude`."""

    def __init__(self, path):
        self.path, self.ahead = path, 0
        path.write_bytes(bytes(8))
        self.prelude = (
            f"import mmap, os, struct, time\nahead = mmap.mmap(os.open({str(path)!r}, os.O_RDWR), 8)\n"
            "time.time = lambda real=time.time: real() + struct.unpack_from('d', ahead)[0]\n"
        )

    @property
    def now(self):
        return time.time() + self.ahead

    def move_to(self, moment):
        self.ahead = moment - time.time()
        with self.path.open("r+b") as file:
            file.write(struct.pack("d", self.ahead))

    def move_on(self, seconds):
        self.move_to(self.now + seconds)


class Clubber(Phone):
    def __init__(self, server, name, club=None):
        super().__init__(server)
        self.name, self.club = name, club

    def call(self, path, method="POST", **body):
        """Once more if the connection was to a process that has since been killed."""
        with suppress(httpx2.TransportError):
            return super().call(path, method, **body)
        return super().call(path, method, **body)

    def found(self, **facts):
        body = {"title": "Friday club", "settings": HOUSE, "approves": False, **facts}
        self.club = self.call("clubs", name=self.name, **body)["code"]
        return self

    def ask(self, path="", **body):
        return self.call(f"clubs/{self.club}/{path}".rstrip("/"), **body)

    def join(self):
        self.ask("members", type="join", name=self.name)
        return self

    @property
    def id(self):
        return self.ask()["you"]["id"]

    def points(self, **body):
        return {row["name"]: row["points"] for row in self.ask("season", **body)["rows"]}

    def send_pad(self, players, *deals, key="pad"):
        """Each deal is the cards that each player had left."""
        blank = {"twos": [], "bombs": [], "big_finish": False, "breaker": None, "order": []}
        entries = [blank | {"winner": cards.index(0), "cards": cards} for cards in deals]
        pad = {"players": len(players), "rules": {}, "deals": entries}
        return self.ask("pads", key=key, pad=pad, players=[getattr(one, "id", one) for one in players])

    def on_turn(self):
        return [
            it["code"] for it in self.call("seats")["tables"] if it.get("slow", {}).get("seconds") is not None
        ]

    def move_at(self, code):
        """Opens a slow table, moves, and goes."""
        friend = self.visit(code)
        before = friend.position
        friend.move()
        friend.until(lambda state: friend.position != before)
        friend.close()
        return friend


def slow_table(host, *others, clock=DAY):
    code = host.ask("tables", clock=clock)["code"]
    for one in others:
        friend, refusal = one.sit(code, "anything")
        assert refusal is None
        friend.close()
    friend = host.visit(code)
    if len(others) < 3:
        friend.send(type="start")
    friend.until(lambda state: state["deal"])
    friend.close()
    return code


def mover(people, code):
    """Whoever must move at a slow table; None once its match is over."""

    def look():
        found = [one for one in people if code in one.on_turn()]
        if not found:
            friend = people[0].visit(code)
            friend.close()
            return [None] if friend.state["phase"] == "finished" else []
        return found

    (one,) = eventually(look)
    return one


def play_slowly(people, code):
    while one := mover(people, code):
        last = one.move_at(code)
    return last.state
