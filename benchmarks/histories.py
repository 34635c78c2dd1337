"""Importing and reporting on hands that all differ: `python benchmarks/histories.py [HANDS...]`."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from operator import sub
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from driving import QUIET, Player, static_host

from twobad import badugi, bots
from twobad.analysis.histories import to_phh

LEVELS = ("easy", "normal", "expert")
SITTING, FILE = 100, 5000  # hands at one table, and in one file, which the page takes up to 20 MB


def hands(count):
    """As PHH: Normal's view of `limit` cash tables of two to eight bots, whose stacks all differ."""
    random, levels = Random(0), {level: bots.load(f"badugi/{level}", 0) for level in LEVELS}
    for number in range(count):
        if not number % SITTING:
            others = random.sample(range(60), random.choice([1, 2, 3, 4, 5, 5, 6, 7]))
            seated = [("Hero", "normal"), *[(f"Bot {it}", LEVELS[it % 3]) for it in others]]
            blind = random.choice([10, 50, 100])
        seated.append(seated.pop(0))
        stacks = [random.randint(5 * blind, 80 * blind) for _ in seated]
        game = badugi.Game.deal(stacks, (blind // 2, blind), max_raises=3, seed=number)
        while not game.over:
            game.play(levels[seated[game.turn][1]].act(game.view(game.turn)))
        names, when = [name for name, _ in seated], datetime(2024, 1, 1) + timedelta(minutes=number)
        origin = {"unit": {"symbol": "$", "decimals": 2}, "time": when.isoformat()}
        hero = names.index("Hero")
        yield f"[{number + 1}]\n{to_phh(game.record(hero), names, hero, origin)}\n"


def run(settings, *arguments):
    command, before = [sys.executable, "-m", "twobad", *arguments], os.times()
    subprocess.run(command, env=os.environ | settings, stdout=subprocess.DEVNULL, check=True)
    *_, user, system, passed = map(sub, os.times(), before)
    return f"{passed:.2f} s ({user + system:.2f} s of processor)"


def in_terminal(path, source):
    cores = os.sched_getaffinity(0)
    one, every = (source | {"TWOBAD_HOME": str(path.with_name(home))} for home in ("one", "every"))
    os.sched_setaffinity(0, {max(cores)})
    print(f"  On one core: import {run(one, 'import', path)}", end="", flush=True)
    shutil.copytree(one["TWOBAD_HOME"], every["TWOBAD_HOME"])
    print(f", first report {run(one, 'report')}, again {run(one, 'report')}", flush=True)
    os.sched_setaffinity(0, cores)
    print(f"  On {len(cores)} cores: first report {run(every, 'report')}", flush=True)


def in_renderers():
    """The processor time of the page and its worker."""
    renderers = [it for it in psutil.Process().children(True) if "--type=renderer" in " ".join(it.cmdline())]
    return sum(it.cpu_times().user + it.cpu_times().system for it in renderers)


def on_device(path, source):
    """From picking the file, and from opening the report, until each is shown. Python has already started."""
    run(source, "site", site := path.with_name("site"))
    with sync_playwright() as playwright, static_host(site) as (url, _):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        player = Player.arrive(browser, url, hurried=False)
        player.await_offline()
        player.open("games")
        files = sorted(path.iterdir())
        for name, begin, shown in (
            (
                "import",
                lambda: player.page.locator("[type=file]").set_input_files(files),
                f".imported >> nth={len(files) - 1}",
            ),
            ("first report", lambda: player.open("leaks"), "section.panel h2 ~ table"),
        ):
            player.page.wait_for_timeout(5000)  # for the work that follows a start, or an import
            start, before = time.perf_counter(), in_renderers()
            begin()
            player.page.wait_for_selector(shown, timeout=1_800_000)
            passed, used = time.perf_counter() - start, in_renderers() - before
            print(f"  In Chromium: {name} {passed:.1f} s ({used:.1f} s of processor)", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hands", type=int, nargs="*", default=[2000, 20_000])
    parser.add_argument("--device", action="store_true", help="on the page, in place of the command line")
    parser.add_argument("--source", help="the `src` folder of another checkout, whose page is built")
    given = parser.parse_args()
    for count in given.hands:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "hands")).mkdir()
            texts = list(hands(count))
            for first in range(0, count, FILE):
                (path / f"{first}.phhs").write_text("".join(texts[first : first + FILE]), "utf-8")
            print(f"{count:,} hands", flush=True)
            (on_device if given.device else in_terminal)(
                path, {"PYTHONPATH": given.source} if given.source else {}
            )
