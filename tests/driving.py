"""Plays the page as a person would, for the browser tests and benchmarks."""

import copy
import json
import os
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect
from sitting import Device

from twobad.server.page import page_folder

WEB = Path(__file__).parents[1] / "web"
LANDSCAPE = {"width": 640, "height": 360}
PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
LAYOUT_FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]
# A test's page is closed before optimising its code would pay, and fewer processes cost less.
FLAGS = [
    *QUIET,
    "--js-flags=--liftoff-only --no-maglev --no-turbofan --single-threaded-gc --min-semi-space-size=32",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]

# The same random keys on every run, so that the same cards are dealt.
# The first is the device's token, which would make two tests' guests one person.
SEEDED = """(() => {
  let state = Number(localStorage.state ?? %d);
  const real = crypto.getRandomValues.bind(crypto);
  let calls = 0;
  crypto.getRandomValues = (bytes) => {
    bytes.forEach((_, i) => (bytes[i] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24));
    localStorage.state = state;
    return calls++ ? bytes : real(bytes);
  };
})()"""
# Cuts pauses short, and the waits before the server is asked again. Time-outs keep their length.
HURRIED = """(() => {
  const [wait, polls] = [setTimeout, [1000, 2000, 6000]];
  window.setTimeout = (work, ms, ...rest) =>
    wait(work, polls.includes(ms) ? ms / 4 : ms < 2000 ? ms / 50 : ms, ...rest);
})()"""
# A shared table is pinged after half a second of silence, and not five.
IMPATIENT = """(() => {
  const wait = setTimeout;
  window.setTimeout = (work, ms, ...rest) => wait(work, { 5000: 500, 8000: 3000 }[ms] ?? ms, ...rest);
})()"""
# Without a graphics card, shadows are much of the cost of a frame. No check depends on them.
NO_SHADOWS = """(() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { box-shadow: none !important; text-shadow: none !important }");
  document.adoptedStyleSheets = [sheet];
})()"""
# Keeps the page's connections to its storage and its sound in reach, for a test to do what iOS does to them.
IN_REACH = """
window.connections = new Set();
const transaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
  connections.add(this);
  return transaction.apply(this, given);
};
window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
};
"""
YOUR_CHOICE = "main[data-turn=true]:not(:has([data-automatic]))"  # a losing hand mucks itself
NO_WORKERS = "window.RealWorker = Worker; window.Worker = undefined; delete Navigator.prototype.serviceWorker"
STORED = """(key) => new Promise((resolve) => {
  indexedDB.open("twobad").onsuccess = ({ target: { result: database } }) => {
    const names = [...database.objectStoreNames];
    const change = database.transaction(names);
    const values = change.objectStore("values");
    const answer = (request) => (request.onsuccess = () => resolve(request.result));
    if (key) answer(values.get(key));
    else answer(change.objectStore(names.find((name) => name !== "values")).getAll());
    database.close();
  };
})"""
STORE = """([key, value]) => new Promise((resolve) => {
  indexedDB.open("twobad").onsuccess = ({ target: { result: database } }) => {
    const change = database.transaction(["values", "played"], "readwrite");
    if (key) change.objectStore("values").put(value, key);
    else {
      change.objectStore("values").delete("totals");
      for (const game of value)
        change.objectStore("played").put({ owner: 0, kind: game.settings.game, sync: "unsent", ...game });
    }
    change.oncomplete = () => resolve();
    database.close();
  };
})"""
SNAPSHOTS = "caches.open(`twobad-snapshot ${new URL('assets/', location.href)}`)"
HAS_SNAPSHOT = f"""(async () => {{
  while (!(await (await {SNAPSHOTS}).keys()).length) await new Promise((resolve) => setTimeout(resolve, 50));
  return true;
}})()"""
START_PYTHON = """(file) => new Promise((resolve, reject) => {
  window.python = new RealWorker(file, { type: "module" });
  python.onmessage = ({ data }) => (data.ready ? resolve() : data.failure && reject(data.failure));
})"""
ASK_PYTHON = """async (requests) => {
  const replies = [];
  for (const request of requests) {
    const start = performance.now();
    const reply = await new Promise((resolve, reject) => {
      python.onmessage = ({ data: { reply, failure, bug } }) =>
        (failure || bug ? reject(failure || bug) : reply && resolve(reply));
      python.postMessage(request);
    });
    replies.push([reply, performance.now() - start]);
  }
  return replies;
}"""


@contextmanager
def static_host(folder):
    """A plain file server. Yields its address and the list of paths that it has been asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *message):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/", asked
        finally:
            host.shutdown()


def drop(page, files):
    page.evaluate(
        """(files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        files,
    )


def prepare(context, seed=1, hurried=True, script=None):
    flat = "PYTEST_VERSION" in os.environ and "TWOBAD_SHOTS" not in os.environ  # never in a benchmark
    for source in (seed and SEEDED % seed, hurried and HURRIED, flat and NO_SHADOWS, script):
        if source:
            context.add_init_script(f"if (location.protocol.startsWith('http')) {{ {source} }}")


class Player:
    def __init__(self, page, language="en"):
        self.page, self.errors = page, []
        self.words = json.loads((WEB / "generated/sentences.json").read_bytes())
        self.words |= json.loads((WEB / f"src/locales/{language}.json").read_bytes())
        page.set_default_timeout(45_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        # A request may be on its way as the session ends.
        if message.type == "error" and "status of 401" not in message.text:
            self.errors.append(f"{message.text} {message.location['url']}")

    @classmethod
    def arrive(cls, browser, url, size=PHONE, language="en", seed=1, hurried=True, script=None, **options):
        options = {"reduced_motion": "reduce", "locale": language, "has_touch": size == PHONE} | options
        context = browser.new_context(viewport=size, **options)
        prepare(context, seed, hurried, script)
        player = cls(context.new_page(), language)
        player.page.goto(url)
        return player

    def button(self, key):
        name = self.words[key]
        role = self.page.get_by_role
        return role("button", name=name, exact=True).or_(role("link", name=name, exact=True)).last

    def press(self, key):
        self.button(key).click()

    def press_tile(self, name):
        self.page.get_by_role("button", name=self.words[f"tile.{name}"]).first.click()

    def confirm(self, key):
        self.page.get_by_role("dialog").last.get_by_role("button", name=self.words[key], exact=True).click()

    def leave(self):
        self.press("table.leave")
        self.confirm("table.leave")
        self.page.wait_for_selector(".points")

    def choose(self, key):
        self.page.get_by_role("radio", name=self.words[key], exact=True).check()

    def field(self, key):
        return self.page.get_by_label(self.words[key], exact=True).last

    def select(self, key, value):
        self.field(key).select_option(str(value))

    def sees(self, key):
        expect(self.page.get_by_text(self.words[key]).filter(visible=True).first).to_be_visible()

    def open(self, route):
        self.page.evaluate("(route) => (location.hash = '#/' + route)", route)

    def stored(self, key=None):
        """A value that the device keeps, or with no key the past games of everyone who uses it."""
        return self.page.evaluate(STORED, key)

    def store(self, key, value):
        """With no key, `value` is a list of the guest's games."""
        self.page.wait_for_selector(".points")
        self.page.evaluate(STORE, [key, value])

    def resume(self, device):
        """Opens a table that was played up to here in Python."""
        game = device.state["settings"]["game"]
        self.store(f"table.{game}", device.saved())
        self.open(f"play/{game}")

    def start_python(self):
        """A worker of the app's own for `ask_python`, on a page opened with NO_WORKERS."""
        (script,) = page_folder().glob("assets/python-*.js")
        self.page.evaluate(START_PYTHON, f"assets/{script.name}")

    def ask_python(self, requests):
        """Each request's reply, and the milliseconds that it took."""
        return self.page.evaluate(ASK_PYTHON, requests)

    def await_offline(self, status="ready"):
        self.page.wait_for_selector(f"[data-offline={status}]", timeout=120_000)

    def go_offline(self):
        self.await_offline()
        self.page.context.set_offline(True)

    def forgive_network_errors(self):
        self.errors[:] = [
            error for error in self.errors if "net::ERR" not in error and "WebSocket" not in error
        ]

    @property
    def position(self):
        return self.page.get_attribute("main", "data-position")

    @property
    def hand(self):
        return self.page.locator(".fan button").evaluate_all("(all) => all.map((card) => card.dataset.card)")

    @property
    def selected(self):
        chosen = self.page.locator(".fan [aria-pressed=true]")
        return chosen.evaluate_all("(all) => all.map((card) => card.dataset.card)")

    def tap(self, card):
        self.page.locator(f".fan [data-card='{card}']").click(position={"x": 8, "y": 30})

    def await_turn(self):
        """False once the deal is over."""
        main = self.page.wait_for_selector(
            f"{YOUR_CHOICE}, main[data-phase=between], main[data-phase=finished]"
        )
        return main.get_attribute("data-phase") == "playing"

    def moved(self, act):
        before = self.position
        act()
        expect(self.page.locator("main")).not_to_have_attribute("data-position", before)

    def take_hint(self, ask=None):
        (ask or self.button("table.hint").click)()
        expect(self.page.locator(f"[data-hinted='{self.position}']")).to_be_attached()

    def follow_hint(self):
        self.take_hint()
        self.play_selection()

    def play_selection(self):
        """Presses the gold button, or passes where nothing is selected in Big Two."""
        passes = self.page.locator(".pass").count() and not self.selected
        self.moved(
            self.page.locator(".pass" if passes else ".controls .primary:not([aria-disabled=true])").click
        )

    def play_simply(self):
        """The lowest playable set in Big Two; check, call, stand pat and show in Badugi."""
        if self.page.locator(".pass").count():
            lit = self.page.locator(".fan button:not(:has(.dim))")
            if lit.count():
                self.tap(lit.first.get_attribute("data-card"))
                if self.page.locator(".play[aria-disabled=true]").count():
                    sets = self.page.locator(".tools button[aria-pressed]:not(.closed)")
                    sets.first.click() if sets.count() else self._highest_instead(lit)
        self.play_selection()

    def _highest_instead(self, lit):
        self.page.keyboard.press("Escape")
        self.tap(lit.last.get_attribute("data-card"))

    def finish_deal(self, turn=None):
        while self.await_turn():
            (turn or self.follow_hint)()

    def skip_to_end(self, choose=None):
        """Plays an open deal against bots in Python, by `choose` or by the hints, and its last turn here."""
        if not self.await_turn():
            return
        slot = self.page.url.partition("#/play/")[2].partition("/")[0]
        saved = self.stored(f"table.{slot}")
        device = Device.resume(saved)
        while device.to_own_turn():
            move = choose(device.state) if choose else device.send("hint")["hint"]
            last = copy.copy(device)
            device.send("move", move=move)
        self.page.evaluate(STORE, [f"table.{slot}", saved | {"events": last.events, "state": last.state}])
        screen = self.page.query_selector("main")
        self.open(f"play/{slot}/{last.state['deal']}")  # at another address, the screen reads its table again
        screen.wait_for_element_state("hidden")
        self.finish_deal(choose and self.play_simply)

    def layout_faults(self, name):
        """Also takes a picture, if TWOBAD_SHOTS names a folder."""
        self.page.wait_for_function(
            "() => document.getAnimations().every((one) => one.playState !== 'running')"
        )
        if folder := os.environ.get("TWOBAD_SHOTS"):
            self.page.screenshot(path=f"{folder}/{name}-{self.page.viewport_size['width']}.png")
        return self.page.evaluate(LAYOUT_FAULTS)

    def sign(self, way, name, password="long enough", answer=None):
        """`way` is `up` or `in`. `answer` is for the question about a guest's games."""
        self.open("account")
        self.choose(f"account.sign-{way}")
        self.field("account.name").fill(name)
        self.field("account.choose-password" if way == "up" else "account.password").fill(password)
        self.press(f"account.sign-{way}")
        if answer:
            self.confirm(f"account.{answer}")
        self.sees("account.change-password")

    def inspect(self, name):
        """No serious accessibility finding, and no fault of layout."""
        assert not (faults := self.layout_faults(name)), faults
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not serious, [
            (node["html"], node["failureSummary"]) for one in serious for node in one["nodes"]
        ]
