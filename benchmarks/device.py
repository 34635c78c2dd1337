"""The app's size, start-up and bots' speed in Chromium: `python benchmarks/device.py`."""

import gzip
import json
import shutil
import statistics
import sys
import tempfile
from itertools import product
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from driving import HAS_SNAPSHOT, NO_WORKERS, QUIET, WEB, Player, static_host
from sitting import Device, requests_of_a_deal

from twobad import replay
from twobad.badugi.rules import STRUCTURES
from twobad.server.page import page_folder, write_site

RUNS = 7
DEALS = 30
BARE = """() => new Promise((resolve) => {
  const start = performance.now();
  const code = `await (await import("${location.href}pyodide.mjs")).loadPyodide(); postMessage(0);`;
  const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(script, { type: "module" });
  worker.onmessage = () => resolve(performance.now() - start);
})"""
# Notes when cards are first drawn, makes a move at once, and notes when the table shows it.
WATCH = """
window.times = {};
new MutationObserver(() => {
  const position = document.querySelector("main[data-turn=true], main[data-phase]")?.dataset.position;
  if (!times.seen && document.querySelector(".fan button")) {
    times.seen = position;
    requestAnimationFrame(() => setTimeout(() => {
      times.cards = performance.now();
      document.querySelector(".pass").click();
    }));
  } else if (times.seen && position !== times.seen) times.move ??= performance.now();
}).observe(document, { childList: true, subtree: true, attributes: true });
"""


def compressed(files):
    return sum(len(gzip.compress(file.read_bytes())) for file in files)


def first_screen(browser, site, language):
    with static_host(site) as (url, asked):
        player = Player.arrive(browser, url, language=language, script=NO_WORKERS)
        player.sees("home.deal")
        player.page.context.close()
    return compressed({site / (urlsplit(path).path[1:] or "index.html") for path in asked})


def sizes(browser, site):
    for language in ("en", "zh-HK"):
        print(f"The first screen in {language}: {first_screen(browser, site, language) / 1e3:.0f} KB")
    files = [file for file in page_folder().rglob("*") if file.is_file()]
    weights = [file for file in files if file.suffix == ".bin"]
    listed = json.loads((WEB / "generated/python.json").read_text())["weights"].values()
    newest = [page_folder() / "assets" / entry["file"] for entry in listed if not entry["replaced"]]
    app = compressed(set(files) - set(weights))
    print(f"The whole app {app / 1e6:.2f} MB; weights {compressed(newest) / 1e6:.2f} MB")


def start_up(playwright, site, profile):
    device = next(one for n in range(99) if (one := Device(str(n))).to_own_turn() and one.state["step"])
    saved = device.saved()

    def launch():
        context = playwright.chromium.launch_persistent_context(profile, executable_path=CHROMIUM, args=QUIET)
        return context, Player(context.pages[0])

    with static_host(site) as (url, _):
        context, player = launch()
        player.page.goto(url)
        player.await_offline()
        player.page.evaluate(HAS_SNAPSHOT)
        player.store("table.bigtwo", saved)
        context.close()
    bare, cards, moves = [], [], []
    for _ in range(RUNS):
        with static_host(WEB / "node_modules/pyodide") as (pyodide, _):
            context, player = launch()
            player.page.goto(pyodide)
            bare.append(player.page.evaluate(BARE))
            context.close()
        context, player = launch()
        player.page.add_init_script(WATCH)
        player.page.goto(url)
        times = player.page.wait_for_function("times.move && times").json_value()
        cards.append(times["cards"])
        moves.append(times["move"])
        player.open("")
        player.store("table.bigtwo", saved)
        context.close()
    bare, cards, moves = map(statistics.median, (bare, cards, moves))
    print(
        f"Bare Pyodide {bare:.0f} ms; offline, cards at {cards:.0f} ms ({cards / bare:.2f} of that), ", end=""
    )
    print(f"a move taken at {moves:.0f} ms ({moves / bare:.2f})")


def advising(player, game, outcomes):
    """At a seat's first turn of each deal, where play-outs are longest, and at its middle one."""
    first, figures, whole_times = [], [], []
    for outcome, share in product(outcomes, (0, 0.5)):
        seat, whole = outcome["seat"], outcome["record"]
        turns = [at for at in range(len(whole["moves"])) if replay(whole, at).turn == seat]
        if not turns:
            continue
        record = replay(whole, turns[int(share * len(turns))]).record(seat)
        request = {"type": "advise", "record": record, "seat": seat}
        advice, times = {"trials": None}, []
        while not times or advice["options"][0]["expected"] is None:
            ((reply, time),) = player.ask_python([json.dumps(request | {"trials": advice["trials"]})])
            advice = json.loads(reply)["answer"]
            times.append(time)
        first.append(times[0])
        figures.append(sum(times))
        while not advice["done"]:
            ((reply, time),) = player.ask_python([json.dumps(request | {"trials": advice["trials"]})])
            advice = json.loads(reply)["answer"]
            times.append(time)
        whole_times.append(sum(times))
    print(f"{game} advice: Master's moves in at most {max(first):.0f} ms, and the first figures in ", end="")
    print(f"{statistics.median(figures):.0f} ms (median) to {max(figures):.0f} ms")
    print(f"All of it in {statistics.median(whole_times):.0f} ms (median) to {max(whole_times):.0f} ms")


def thinking(browser, site):
    with static_host(site) as (url, _):
        player = Player.arrive(browser, url, script=NO_WORKERS)
        player.start_python()
        for game, seats in (("bigtwo", 4), ("badugi", 6), ("badugi", 2)):
            print(f"{seats} players")
            outcomes = []
            for level in ("expert", "master", "grandmaster")[: 3 if game == "bigtwo" else 2]:
                times = []
                for deal in range(DEALS):
                    table = {"game": game, "level": level, "seats": seats}
                    if game == "badugi":
                        table["betting"] = STRUCTURES[deal % 3]
                    pairs = list(requests_of_a_deal(table, str(deal)))
                    steps = [json.dumps(request) for request, _ in pairs if request["type"] == "step"]
                    times += [time for _, time in player.ask_python(steps)]
                    outcomes.append({key: pairs[-1][1]["outcome"][key] for key in ("record", "seat")})
                cut = statistics.quantiles(times, n=100)[98]
                print(
                    f"{game}/{level} in the worker: {cut:.0f} ms at the 99th percentile of {len(times)} moves"
                )
            replies = player.ask_python([json.dumps({"type": "review", **it}) for it in outcomes])
            assert all("decisions" in reply for reply, _ in replies)
            print(
                f"{game} review: at most {max(time for _, time in replies):.0f} ms over {len(replies)} deals"
            )
            advising(player, game, outcomes[-10:])


if __name__ == "__main__":
    CHROMIUM = shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        write_site(site)
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        sizes(browser, site)
        start_up(playwright, site, Path(folder, "profile"))
        thinking(browser, site)
