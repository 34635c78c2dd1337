"""The first screen and Past games on a device with many games: `python benchmarks/library.py`."""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from driving import NO_WORKERS, QUIET, Player, static_host
from sitting import ranked_game

from twobad.server.page import write_site

RUNS = 9
SHOWN = {
    "": "/[1-9]/.test(document.querySelector('.points')?.innerText)",
    "games": "document.querySelector('.game')",
}
WATCH = "new MutationObserver(() => (%s) && (window.shown ??= performance.now()))"
WATCH += ".observe(document, { childList: true, subtree: true, characterData: true })"

if __name__ == "__main__":
    game = ranked_game("key", won=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(site := Path(folder, "site"))
        for count in (500, 5000):
            options = {"executable_path": shutil.which("chromium"), "args": QUIET, "locale": "en"}
            context = playwright.chromium.launch_persistent_context(Path(folder, str(count)), **options)
            context.add_init_script(f"{NO_WORKERS}; {WATCH % ' || '.join(SHOWN.values())}")
            with static_host(site) as (url, _):
                player = Player(context.pages[0])
                player.page.goto(url)
                player.store(None, [game | {"id": str(number), "time": number} for number in range(count)])
                for route in SHOWN:
                    player.open(route)
                    times = []
                    for _ in range(RUNS):
                        player.page.reload()
                        times.append(player.page.wait_for_function("window.shown").json_value())
                    print(
                        f"{count} games: {route or 'the first screen'} in {statistics.median(times):.0f} ms"
                    )
            context.close()
