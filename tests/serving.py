"""Runs real twobad servers on loopback, for the tests that need one."""

import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

# One group, so that a restart of the database never lands in another test.
ON_POSTGRES = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]
QUICK_CLOCKS = """
from twobad.server.tables import registry
from twobad.table import schedule
schedule.BOT_PAUSE, registry.BEAT_SECONDS, registry.GRACE_SECONDS = 0.02, 0.1, 0.3
schedule.RETURN_SECONDS = 0.05
"""
# At a shared table, Big Two's hands are cut to four cards.
SHORT_HANDS = """
from twobad.bigtwo import Game
from twobad.table import games
whole = games.bigtwo.deal
games.bigtwo.deal = lambda settings, deal: Game(
    [hand.split()[::4] for hand in whole(settings, deal).record()["hands"]], settings["rules"]
)
"""
CHEAP_PASSWORDS = """
from argon2 import PasswordHasher
from twobad.server.people import accounts, enforcement
accounts._hasher, enforcement.POLL_SECONDS = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1), 0.05
"""


class Server:
    def __init__(self, home, database=None, options=(), prelude=None, **environment):
        """`prelude` is Python to run in its process first."""
        self.options, self.prelude = options, prelude
        self.program = (
            ["-c", f"{prelude}\nfrom twobad.cli import main; main()"] if prelude else ["-m", "twobad"]
        )
        self.home, self.port, self.process = Path(home), 0, None
        self.environment = {**os.environ, "TWOBAD_HOME": str(home), **environment}
        self.environment["TWOBAD_DATABASE"] = database or ""
        self.log = Path(tempfile.mkstemp(".log", dir=home)[1])

    def start(self):
        """Starts it, on the same port as before if it has run already."""
        command = [sys.executable, *self.program, "serve", "--port", str(self.port), *self.options]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        return self._announced(self.process.stdout.readline())

    def _announced(self, line):
        announced = re.search(r"localhost:(\d+)", line)
        assert announced, self.log.read_text()
        self.port = int(announced[1])
        self.url = f"http://127.0.0.1:{self.port}/"
        return self

    @property
    def complaints(self):
        """Its log, less the lines that only inform."""
        return [line for line in self.log.read_text().splitlines() if " INFO " not in line]

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


def _serve(arguments, environment, prelude, log, announcer):
    os.environ.update(environment)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), 2)
    os.dup2(announcer.fileno(), 1)
    exec(prelude or "", {})
    from twobad.cli import app

    app(arguments)


class ForkedServer(Server):
    """Forked from a process that has done the imports, which are most of a server's start."""

    def start(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(
            [
                "twobad.cli",
                "twobad.server.run",
                "psycopg",
                "sqlalchemy.dialects.postgresql.psycopg",
                "uvloop",
                "serving",
            ]
        )
        reader, announcer = context.Pipe(duplex=False)
        arguments = ["serve", "--port", str(self.port), *self.options]
        self.process = context.Process(
            target=_serve, args=(arguments, self.environment, self.prelude, self.log, announcer)
        )
        self.process.start()
        announcer.close()
        self._output = reader
        return self._announced(os.read(reader.fileno(), 999).decode())

    def kill(self):
        self.process.kill()
        self.process.join()
        self._output.close()
