"""Nobody's clock runs out because the server, its database or their own network was away."""

import time

import pytest
from relaying import Relay
from serving import ForkedServer
from sitting import Friend, seat_friends

pytestmark = pytest.mark.slow
# The database refuses every step while this file exists.
BREAKABLE = """
import os
from twobad.server.refusals import ServerError
from twobad.server.tables.journal import Journal
async def refusing(self, step, append=Journal.append, error=ServerError):
    if os.path.exists(os.environ["TWOBAD_HOME"] + "/away"):
        raise error("server.unavailable")
    return await append(self, step)
Journal.append = refusing
"""


def has_time_again(friend):
    while (friend.received[-1].get("seconds") or 0) < 20:
        friend.read()
        assert friend.position == (1, 0)


def test_after_a_restart(tmp_path):
    with ForkedServer(tmp_path) as server:
        code, friends = seat_friends([server.url] * 2, game="badugi", clock=15)
        server.kill()
        server.start()
        has_time_again(Friend(server.url, code, friends[0].token))


def test_after_the_database_was_away(tmp_path):
    with ForkedServer(tmp_path, prelude=BREAKABLE) as server:
        _, friends = seat_friends([server.url] * 2, game="badugi", clock=2)
        (tmp_path / "away").touch()
        time.sleep(3)
        (tmp_path / "away").unlink()
        has_time_again(friends[0])


def test_when_a_connection_has_gone_silent(tmp_path, database):
    prelude = "from twobad.server.tables import room; room.SILENT_SECONDS = 0.5"
    with ForkedServer(tmp_path, database, prelude=prelude) as server, Relay(server.port) as relay:
        code, friends = seat_friends([relay.url] * 2, game="badugi", clock=2)
        relay.silence()
        has_time_again(Friend(server.url, code))
        for friend in friends:
            friend.socket.close_timeout = 0
