import os
import secrets
import shutil
from pathlib import Path

import pytest
from driving import FLAGS, NO_WORKERS, Player
from owning import win
from playwright.sync_api import expect, sync_playwright
from serving import SHORT_HANDS, Server
from typer.testing import CliRunner

from twobad.cli import app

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

# One game of each game. Every other test here is slow.
QUICK = ("test_a_whole_game[classic]", "test_betting_drawing_and_their_guards")
# Short matches with quick bots, and no deal that a test has not asked for.
# Games against bots are dealt in other processes, and keep all their cards.
BRISK = f"""{SHORT_HANDS}
from twobad.server.events import daily, pairing
from twobad.server.results.pools import POOLS
from twobad.table import schedule
daily.SETTINGS["deals"] = POOLS["classic"]["deals"] = 1
POOLS["classic"]["clock"] = pairing.BOTS_AFTER = 300
schedule.BOT_PAUSE, games.bigtwo.PAUSE, games.badugi.PAUSE = 0.02, 600, 600
schedule.ARRANGED_PAUSE, schedule.RETURN_SECONDS, schedule.CALL_SECONDS = 3, 0.5, 8
"""


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent == Path(__file__).parent and item.name not in QUICK:
            item.add_marker(pytest.mark.slow)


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
    with Server(tmp_path_factory.mktemp("home"), prelude=BRISK) as running:
        yield running
    assert running.complaints == []


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """What `twobad site` writes. A test that changes it takes a copy."""
    folder = tmp_path_factory.mktemp("site")
    assert CliRunner().invoke(app, ["site", str(folder)]).exit_code == 0
    return folder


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


@pytest.fixture
def name():
    return secrets.token_hex(4)


@pytest.fixture
def guest(visit):
    """Opens a device on which a guest has won so many games on Easy."""

    def with_wins(count=0, **options):
        player = visit(script=NO_WORKERS, seed=None, **options)
        if count:
            win(player, count)
        return player

    return with_wins
