"""Load on one server process over loopback: `python benchmarks/load.py --tables 500`.

Every table has four connected players and makes a move a second. A move's time runs from sending it until
the last of the four has the new state. Five more tables each have three Master bots and a client that never
reads. Also times the leaderboard with `--players` accounts on it.
"""

import argparse
import asyncio
import gc
import json
import random
import resource
import secrets
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import httpx2
import psutil
import uvloop
from clubs import add_slow_tables
from sqlalchemy import insert
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from serving import Server
from sitting import simple_move

from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.people import identity
from twobad.server.tables import directory
from twobad.table.friends import opening
from twobad.table.games import read_settings
from twobad.table.participants import Person
from twobad.table.protocol.messages import PROTOCOL

DISTURBING = 5


def make_table(engine, token, **settings):
    """Made directly, since one address may open only so many tables an hour."""
    settings, host = read_settings(settings), Person(identity.device_of(token))
    with engine.begin() as connection:
        return directory.add(connection, settings, opening(settings, host, "Host"))


async def seat_four(url, engine, game):
    tokens = [secrets.token_hex(16) for _ in range(4)]
    code = make_table(engine, tokens[0], game=game, seats=4)
    sockets = []
    for number, token in enumerate(tokens):
        socket = await connect(f"{url.replace('http', 'ws')}api/tables/{code}", ping_interval=None)
        sockets.append(socket)
        await socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": token}))
        await socket.recv()
        if number:
            await exchange(sockets, number, {"type": "sit", "name": f"Guest {number}"})
    return sockets


async def exchange(sockets, sender, message):
    await sockets[sender].send(json.dumps(message))
    return [await socket.recv() for socket in sockets]


async def play(sockets, seconds, ramp, times):
    sender, message, late = 0, {"type": "start"}, ramp * random.random()
    start = time.perf_counter() + late
    for second in range(seconds - int(late)):
        await asyncio.sleep(start + second - time.perf_counter())
        sent = time.perf_counter()
        texts = await exchange(sockets, sender, message)
        times.append(time.perf_counter() - sent)
        sender = json.loads(texts[0])["state"]["turn"]
        if sender is None:
            sender, message = 0, {"type": "start"}
        else:
            state = json.loads(texts[sender])["state"]
            message = {
                "type": "move",
                "move": simple_move(state),
                "deal": state["deal"],
                "step": state["step"],
            }


async def disturb(server, engine):
    """A table of three thinking Masters, whose one person never reads and is moved for by the clock."""
    token = secrets.token_hex(16)
    code = make_table(engine, token, game="bigtwo", level="master", clock=1)
    socket = await connect(
        f"{server.url.replace('http', 'ws')}api/tables/{code}",
        ping_interval=None,
        max_queue=None,
        close_timeout=0,
    )
    for message in (
        {"type": "hello", "protocol": PROTOCOL, "token": token},
        {"type": "fill"},
        {"type": "start"},
    ):
        await socket.send(json.dumps(message))
    socket.transport.pause_reading()
    return socket


async def load(servers, engine, tables, seconds, ramp):
    games = ("bigtwo", "badugi")
    urls = [servers[number // 2 % len(servers)].url for number in range(tables)]
    seated = [await seat_four(url, engine, games[number % 2]) for number, url in enumerate(urls)]
    stalled = [await disturb(servers[0], engine) for _ in range(DISTURBING)]
    processes, times = [psutil.Process(server.process.pid) for server in servers], []
    gc.disable()  # the generator's own pauses are not the server's
    for process in processes:
        process.cpu_percent()
    await asyncio.gather(*(play(sockets, seconds, ramp, times) for sockets in seated))
    family = [one for process in processes for one in (process, *process.children(recursive=True))]
    memory, cuts = sum(one.memory_info().rss for one in family), statistics.quantiles(times, n=100)
    busy = " and ".join(f"{process.cpu_percent():.0f}%" for process in processes)
    print(
        f"{tables} tables, {len(times)} moves: median {1000 * cuts[49]:.1f} ms, 99th percentile "
        f"{1000 * cuts[98]:.1f} ms, {memory / 1e6:.0f} MB, {busy} of a core"
    )
    await asyncio.gather(*(socket.close() for sockets in [*seated, stalled] for socket in sockets))


def time_leaderboard(server, engine, players):
    with engine.begin() as connection:
        people = [
            {"name": f"p{n}", "name_key": f"p{n}", "password_hash": "", "created": 0} for n in range(players)
        ]
        ids = connection.scalars(insert(schema.accounts).returning(schema.accounts.c.id), people).all()
        figures = {"best": 1, "wins": 1, "games": 1, "points": 1}
        rows = [
            {"account": n, "board": board, "score": -n, **figures}
            for n in ids
            for board in ("total", "expert")
        ]
        connection.execute(insert(schema.standings), rows)
        token = identity.open_session(connection, Person.of_account(max(ids)).key, None)
    with httpx2.Client(cookies={"twobad_session": token}) as client:
        replies = [client.get(f"{server.url}api/leaderboard?level=expert") for _ in range(50)]
    median = statistics.median(reply.elapsed.total_seconds() for reply in replies)
    print(
        f"Leaderboard for the player ranked {replies[0].json()['you']['rank']}: median {1000 * median:.1f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--ramp", type=int, default=1, help="seconds over which the tables first deal")
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--slow", type=int, default=0, help="slow tables that wait meanwhile")
    parser.add_argument("--database", help="an empty database; by default a new SQLite file")
    parser.add_argument("--processes", type=int, default=1, help="more than one needs PostgreSQL")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10240), most_files))
    with tempfile.TemporaryDirectory() as home:
        url = options.database or f"sqlite:///{home}/load"
        with ExitStack() as stack:
            server = partial(Server, home, url, TWOBAD_LIMIT_CONNECTIONS="100000")
            servers = [stack.enter_context(server()) for _ in range(options.processes)]
            engine = open_database(url)
            add_slow_tables(engine, options.slow)
            uvloop.run(load(servers, engine, options.tables, options.seconds, options.ramp))
            if options.players:
                time_leaderboard(servers[0], engine, options.players)
