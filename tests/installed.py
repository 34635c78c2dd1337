"""Plays a deal on an installed copy, run from outside the checkout: `installed.py PATH/twobad`."""

import os
import re
import shutil
import subprocess
import sys
import tempfile

from driving import FLAGS, Player
from playwright.sync_api import sync_playwright

with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
    # BROWSER is what Python opens addresses with. Here it reports the address instead.
    environment = {"TWOBAD_HOME": home, "BROWSER": "echo opened %s", "PATH": os.defpath}
    server = subprocess.Popen(
        [sys.argv[1], "--port", "0"], cwd=home, env=environment, stdout=subprocess.PIPE, text=True
    )
    try:
        print(server.stdout.readline(), end="")
        url = re.fullmatch(r"opened (\S+)\n", server.stdout.readline())[1]
        player = Player.arrive(
            playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"), args=FLAGS),
            url,
        )
        player.await_offline()
        player.choose("level.master")
        player.press("home.deal")
        player.finish_deal()
        assert (len(player.stored()), player.errors) == (1, [])
        print("A whole deal was played")
    finally:
        server.terminate()
        server.wait()
