"""Runs real twobad servers on loopback, for the tests that need one."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path


class Server:
    def __init__(self, home, database=None, options=(), prelude=None, **environment):
        """`prelude` is Python to run in its process first."""
        self.options = options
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
        announced = re.search(r"localhost:(\d+)", self.process.stdout.readline())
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
