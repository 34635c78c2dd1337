"""Safari's engine and Firefox, with stand-ins for what an iPhone does to a page."""

import shutil

import engines
import pytest
from driving import HAS_SNAPSHOT, HURRIED, IMPATIENT, IN_REACH, NO_SHADOWS, NO_WORKERS
from relaying import Relay
from searching import replay_script
from serving import Server
from sitting import Friend, open_table

from twobad.server.page import page_folder

TOKEN = "a token of the test's"
# These drivers cannot run a script ahead of the page's own, so the page that is served loads this one.
PRELUDE = f"""{IN_REACH}; {HURRIED}; {IMPATIENT}; {NO_SHADOWS};
if (location.search) delete Navigator.prototype.serviceWorker;
if (location.search === "?no-python") {{ {NO_WORKERS} }}
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
window.one = (selector) => document.querySelector(selector);
window.playOn = () => {{
  const {{ turn, position, phase }} = one("main")?.dataset ?? {{}};
  if (turn !== "true") return phase === "between";
  if (!one(`[data-hinted="${{position}}"]`)) one(".controls [title$='(H)']").click();
  else (one(".controls .primary:not([aria-disabled=true])") ?? one(".pass")).click();
}};
"""
TWO_PLAYERS = """
const players = one("section option[value='3']").closest("select");
players.value = "2";
players.dispatchEvent(new Event("change", { bubbles: true }));
"""
# A machine with no sound card never leaves `suspended`, so what is checked is that the page asks to resume.
INTERRUPTION = """
connections.forEach((connection) => connection.close());
audio.suspend();
window.resumed = false;
audio.resume = () => ((window.resumed = true), AudioContext.prototype.resume.call(audio));
"""
# Keeps the page's next transaction busy, so that it is still open when the page is left.
STALL = """
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (stores, mode) {
  const made = transaction.call(this, stores, mode);
  const again = () => (made.objectStore("values").get("").onsuccess = again);
  if (mode === "readwrite" && !window.stalled) window.stalled = again();
  return made;
};
one("[role=radiogroup] input:not(:checked)").click();
"""


@pytest.fixture
def server(tmp_path):
    page = shutil.copytree(page_folder(), tmp_path / "page")
    (page / "supported.js").write_text(PRELUDE + (page / "supported.js").read_text("utf-8"), "utf-8")
    with Server(tmp_path, TWOBAD_PAGE=str(page)) as running:
        yield running


def play(browser, game, interruption=""):
    browser.run("location.hash = '#/'")
    browser.until(f"one('.points') && one('[role=radiogroup] label:nth-child({game}) input')")
    browser.run(f"one('[role=radiogroup] label:nth-child({game}) input').click()")
    browser.run(TWO_PLAYERS)
    browser.until("one('section button.primary') && !('settling' in document.documentElement.dataset)")
    browser.click("section button.primary")
    if interruption:
        browser.until("(playOn(), !!window.audio)")
        browser.run(interruption)
    browser.until("playOn()")
    browser.run("one('.controls button').click()")
    browser.until("one('dialog .bad')")
    browser.run("one('dialog .bad').click()")
    browser.until("!!one('.points')")


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_both_games_online_and_offline_and_what_an_iphone_does(engine, server, tmp_path):
    (tmp_path / "home").mkdir()
    with engine(tmp_path / "home") as browser:
        browser.goto(f"{server.url}?in-app")
        script, results = replay_script()
        assert browser.run(script) == results
        play(browser, 1)
        assert "Safari or Chrome" in browser.until("one('[data-offline=in-app]')?.innerText")

        host = Friend(server.url, code := open_table(server.url, TOKEN, seats=2), TOKEN)
        with Relay(server.port) as relay:
            browser.goto(f"{relay.url}?no-python#/t/{code}")
            browser.until("!!one('.join')")
            relay.silence()
            browser.until("!!one('.lost')")
            relay.wake()
            host.send(type="fill")
            browser.until("!one('.lost') && document.body.innerText.includes('Fox')")

        browser.goto(server.url)
        browser.until("!!one('[data-offline=ready]')")
        play(browser, 2, INTERRUPTION)
        assert browser.run("return resumed")
        assert browser.run("return errors") == []

        browser.run(f"{HAS_SNAPSHOT}.then(() => (window.hasSnapshot = true))")
        browser.until("!!window.hasSnapshot")
        server.kill()
        browser.run(STALL)
        browser.until("!!window.stalled")
        browser.goto("about:blank")
        browser.goto(server.url)
        for game in (1, 2):
            play(browser, game)
        assert browser.until("one('[data-offline=ready]')?.dataset.restored") == "true"
        browser.run("location.hash = '#/games'")
        assert browser.until("document.querySelectorAll('.game').length") == 2
        browser.run("location.hash = '#/position'")
        browser.until("one('[role=radiogroup] input')?.click() ?? !!one('[data-pick=Ks]')")
        browser.until("document.querySelectorAll('[role=radiogroup]').length > 1")
        browser.run("one('[data-pick=Ks]').click(); one('[data-pick=\"4d\"]').click()")
        browser.until("one('button.primary:enabled')?.click() ?? one('.advice')?.innerText.includes('±')")
        assert browser.run("return errors") == []
