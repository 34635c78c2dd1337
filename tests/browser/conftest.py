import os
import shutil
from pathlib import Path

import pytest
from driving import FLAGS, Player
from playwright.sync_api import expect, sync_playwright
from serving import Server

BROWSERS = [
    "chromium-headless-shell",  # opens a page four times as fast
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    """The path of a browser."""
    candidates = [os.environ.get("TWOBAD_BROWSER", ""), *BROWSERS, playwright.chromium.executable_path]
    found = next(filter(None, map(shutil.which, candidates)), None)
    if found is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no browser: install Chromium or Chrome, or run `uv run playwright install chromium`")
    return Path(found)


@pytest.fixture(scope="session")
def browser(playwright, chromium):
    launched = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory, chromium):
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def visit(browser, server):
    """Opens the page in a browser of its own. Any console error fails the test.

    Starting Python costs seconds, so tests of something else pass `script=NO_WORKERS`.
    """
    players = []

    def open_page(url=None, **options):
        players.append(Player.arrive(browser, url or server.url, **options))
        return players[-1]

    yield open_page
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.page.context.close()
    assert errors == []
