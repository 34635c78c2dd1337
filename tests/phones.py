"""A browser as the server sees it: a token, a cookie jar and an address, behind a proxy on loopback."""

import secrets
import time

import httpx2
from sitting import Friend
from websockets.exceptions import ConnectionClosed

PASSWORD = "long enough"
EVENT = {
    "title": "Club",
    "settings": {"game": "bigtwo", "deals": 1, "clock": 30},
    "rounds": 2,
    "break_seconds": 0,
}


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def last_word(friend):
    """The code of the last message on a socket that the server closes."""
    try:
        while True:
            friend.read(10)
    except ConnectionClosed:
        return friend.received[-1].get("code")


class Phone:
    def __init__(self, server, address=None):
        self.url, self.token = server.url, secrets.token_hex(16)
        self.headers = {"x-forwarded-for": address or "10." + ".".join(map(str, secrets.token_bytes(3)))}
        self.http = httpx2.Client(headers=self.headers, verify=False, timeout=30)

    def get(self, path):
        return self.http.get(f"{self.url}api/{path}")

    def call(self, path, method="POST", **body):
        return self.http.request(method, f"{self.url}api/{path}", json={"token": self.token, **body}).json()

    def sign_up(self, name):
        return self.call("account", name=name, password=PASSWORD)

    def sign_in(self, name, password=PASSWORD):
        return self.call("session", name=name, password=password)

    def sign_out(self):
        self.http.delete(f"{self.url}api/session").raise_for_status()

    def host(self, name, **settings):
        return self.call("tables", name=name, settings={"game": "bigtwo", **settings})["code"]

    def visit(self, code):
        return Friend(self.url, code, self.token, dict(self.http.cookies), self.headers)

    def sit(self, code, name):
        """The socket, and the refusal's code if there was one."""
        friend = self.visit(code)
        if friend.state is None:
            return friend, friend.first["code"]
        friend.send(type="sit", name=name)
        friend.send(type="ping")
        while friend.read()["type"] != "pong":
            pass
        return friend, next((it["code"] for it in friend.received if it["type"] == "error"), None)

    def seats(self):
        return {table["code"] for table in self.call("seats")["tables"]}

    def act(self, event, kind, **fields):
        return self.call(f"events/{event}", type=kind, **fields)
