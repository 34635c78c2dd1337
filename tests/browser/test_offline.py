import json
import re
import shutil
from itertools import product

import pytest
from driving import FLAGS, HAS_SNAPSHOT, NO_WORKERS, PHONE, SNAPSHOTS, Player, prepare, static_host
from playwright.sync_api import expect
from requesting import every_request
from serving import Server
from sitting import Device, requests_of_a_deal
from typer.testing import CliRunner

from twobad.badugi.rules import STRUCTURES
from twobad.bigtwo import PRESETS
from twobad.cli import app
from twobad.server.page import page_folder

# Keeps the workers in reach, and holds their messages back until `release()`.
HELD_WORKER = """
window.workers = [];
const gate = new Promise((resolve) => (window.release = resolve));
window.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.push(this); }
  set onmessage(heard) { super.onmessage = (event) => gate.then(() => heard(event)); }
};
"""


def change_python(folder, python):
    """Has the worker of a copy of the page run a line of Python as it starts."""
    (worker,) = folder.glob("assets/python-*.js")
    start, size = "sys.path.insert(0, '/app')", worker.stat().st_size
    worker.write_text(worker.read_text("utf-8").replace(start, f"{start}; {python}"), "utf-8")
    sizes, entry = (folder / "sw.js").read_text("utf-8"), f'{worker.name}":'
    assert f"{entry}{size}" in sizes and worker.stat().st_size > size
    (folder / "sw.js").write_text(sizes.replace(f"{entry}{size}", f"{entry}{worker.stat().st_size}"), "utf-8")


@pytest.fixture
def launch(playwright, chromium, tmp_path):
    """Starts the browser afresh on one profile, as a phone does."""
    contexts = []

    def start(url):
        for context in contexts:
            context.close()
        options = {"executable_path": chromium, "args": FLAGS, "viewport": PHONE, "reduced_motion": "reduce"}
        contexts[:] = [
            playwright.chromium.launch_persistent_context(tmp_path / "profile", locale="en", **options)
        ]
        prepare(contexts[0])
        player = Player(contexts[0].new_page())
        player.page.goto(url)
        return player

    yield start
    contexts[0].close()


def deal_and_move(player, moves=1):
    player.press("home.deal")
    for _ in range(moves):
        player.await_turn()
        player.follow_hint()
    assert player.await_turn()


def test_one_visit_is_enough_to_play_with_no_server(launch, tmp_path):
    with Server(tmp_path) as server:
        launch(url := server.url).await_offline()
    player = launch(url)
    player.choose("level.expert")
    deal_and_move(player)
    position, hand = player.position, player.hand
    player = launch(url)
    player.await_turn()
    assert (player.position, player.hand) == (position, hand)
    player.skip_to_end()
    player.open("")
    player.choose("game.badugi")
    player.press("home.deal")
    player.skip_to_end()
    assert sorted(bot for game in player.stored() for bot in set(game["bots"]) if bot) == [
        "badugi/expert@2",
        "bigtwo/expert@1",
    ]
    player.press("settings.title")
    player.select("settings.language", "zh-CN")
    expect(player.page.get_by_role("heading", name="设置")).to_be_visible()
    player.forgive_network_errors()
    assert player.errors == []


SPOIL_SNAPSHOT = f"""async () => {{
  const cache = await {SNAPSHOTS};
  const [key] = await cache.keys();
  const kept = await cache.match(key);
  const memory = new Uint8Array(await kept.arrayBuffer());
  await cache.put(key, new Response(memory.fill(7, 100_000), kept));
}}"""


def test_later_launches_start_from_a_snapshot_and_deal_afresh(launch, site):
    def start(is_restored):
        player = launch(url)
        player.open("")
        player.await_offline()
        expect(player.page.locator("[data-restored]")).to_have_attribute("data-restored", is_restored)
        assert player.page.evaluate(HAS_SNAPSHOT)
        return player

    hands = set()
    with static_host(site) as (url, _):
        start("false").select("options.players", 2)
        for _ in range(2):
            player = start("true")
            player.page.evaluate("delete crypto.getRandomValues")  # the tests' seeded one
            player.store("ahead.bigtwo", None)
            deal_and_move(player)
            hands.add(player.stored("table.bigtwo")["events"][0]["seed"])
            player.open("")
            player.store("table.bigtwo", None)
        assert len(hands) == 2
        player.page.evaluate(SPOIL_SNAPSHOT)
        start("false")
        start("true")


def test_a_static_site_works_under_a_sub_path(launch, site, tmp_path):
    shutil.copytree(site, tmp_path / "www/cards/room")
    with static_host(tmp_path / "www") as (host, asked):
        player = launch(f"{host}cards/room/")
        player.await_offline()
        expect(player.page.get_by_text(player.words["tile.friends"])).to_have_count(0)
    assert asked and all(path.startswith("/cards/room/") and "/api/" not in path for path in asked)
    player = launch(f"{host}cards/room/")
    player.choose("level.master")
    deal_and_move(player)
    player.forgive_network_errors()
    assert player.errors == []


def test_a_deal_that_began_on_the_server_survives_losing_it(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(server.url, script=HELD_WORKER)
        with player.page.expect_websocket():
            deal_and_move(player)
        player.page.evaluate("release()")
        player.open("")
        player.await_offline()
        player.page.go_back()
    player.skip_to_end()
    assert player.stored()[0]["ticket"]["counter"] == 0
    player.forgive_network_errors()


def test_the_server_stands_in_where_python_cannot_run_and_through_a_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(server.url, script=NO_WORKERS)
        deal_and_move(player)
        position = player.position
        server.kill()
        player.press("table.hint")
        player.sees("problem.offline")
        player.inspect("disconnected")
        server.start()
        player.press("retry")
        player.page.reload()
        player.await_turn()
        assert player.position == position
        player.skip_to_end()
    player.forgive_network_errors()


def test_a_plain_http_address_still_plays(playwright, chromium, server):
    flags = [*FLAGS, "--host-resolver-rules=MAP home.test 127.0.0.1", "--no-proxy-server"]
    with playwright.chromium.launch(executable_path=chromium, args=flags) as browser:
        player = Player.arrive(browser, f"http://home.test:{server.port}/", seed=None)
        assert not player.page.evaluate("isSecureContext")
        player.await_offline("unavailable")
        player.press("home.deal")
        player.skip_to_end()
        assert (len(player.stored()), player.errors) == (1, [])


def next_release(folder, python):
    """A copy of the built page with new names for the release and its scripts, and changed Python."""
    shutil.copytree(page_folder(), folder)
    renamed = {path.name: path.name[:-11] + path.stem[:-9:-1] + ".js" for path in folder.glob("assets/*.js")}
    release = (folder / "release.txt").read_text()
    renamed[release] = release[::-1]
    names = re.compile("|".join(map(re.escape, renamed)))
    for path in [*folder.rglob("*.js"), folder / "index.html", folder / "release.txt"]:
        text = names.sub(lambda name: renamed[name[0]], path.read_text("utf-8"))
        path.unlink()
        path.with_name(renamed.get(path.name, path.name)).write_text(text, "utf-8")
    change_python(folder, python)


def test_an_update_waits_for_the_end_of_the_deal(visit, site, tmp_path, monkeypatch):
    def running():
        return player.page.get_attribute("script[type=module]", "src")

    change = "from twobad.table import state; blank = state.blank_outcome; "
    change += "state.blank_outcome = lambda *given: blank(*given) | {'hinted': False}"
    next_release(tmp_path / "next", change)
    monkeypatch.setenv("TWOBAD_PAGE", str(tmp_path / "next"))
    shutil.copytree(site, tmp_path / "www")
    with static_host(tmp_path / "www") as (url, _):
        player = visit(url)
        player.await_offline()
        player.select("options.rules", "stakes")
        deal_and_move(player)
        old = running()
        assert CliRunner().invoke(app, ["site", str(tmp_path / "www")]).exit_code == 0
        player.page.evaluate(
            "navigator.serviceWorker.getRegistration().then((one) => one.update()).then(() => 0)"
        )
        while not player.page.evaluate(
            "navigator.serviceWorker.getRegistration().then((one) => !!one.waiting)"
        ):
            player.page.wait_for_timeout(100)
        position = player.position
        player.page.reload()
        player.await_turn()
        assert (running(), player.position) == (old, position)
        player.skip_to_end()
        with player.page.expect_event("load"):
            player.press("bigtwo.again")
    player.skip_to_end()
    assert running() != old
    assert [game["hinted"] for game in sorted(player.stored(), key=lambda it: it["time"])] == [True, False]
    player.forgive_network_errors()


def test_a_half_finished_download_says_so_and_can_be_retried(visit, site, tmp_path):
    shutil.copytree(site, tmp_path / "www")
    (wasm,) = (tmp_path / "www").rglob("python-*.wasm")
    whole = wasm.read_bytes()
    wasm.write_bytes(whole[:100_000])
    with static_host(tmp_path / "www") as (url, _):
        player = visit(url)
        player.await_offline("failed")
        wasm.write_bytes(whole)
        player.press("retry")
        player.await_offline()
    deal_and_move(player)
    player.forgive_network_errors()


def test_a_crashed_worker_is_replaced(visit):
    player = visit(script=f"{HELD_WORKER}; release()")
    player.go_offline()
    deal_and_move(player)
    player.page.evaluate("workers[0].onerror(new ErrorEvent('error'))")
    player.skip_to_end()
    assert player.page.evaluate("workers.length") == 2


def test_pyodide_answers_every_request_and_deals_and_moves_as_cpython_does(visit):
    """So other tests of what a request leads to may leave Pyodide out."""
    player = visit(script=NO_WORKERS)
    player.start_python()
    levels = ["easy", "normal", "expert"] * 2 + ["master"] * 2
    for game, deal in product(["bigtwo", "badugi"], range(8)):
        settings = {"game": game, "level": levels[deal], "seats": 4 if game == "bigtwo" else 2 + deal % 5}
        settings |= (
            {"rules": list(PRESETS)[deal % 6]} if game == "bigtwo" else {"betting": STRUCTURES[deal % 3]}
        )
        requests, answers = zip(*requests_of_a_deal(settings, str(deal)), strict=True)
        replies = player.ask_python([json.dumps(request) for request in requests])
        assert [json.loads(reply).get("answer", reply) for reply, _ in replies] == list(answers)
    replies = player.ask_python([json.dumps(request) for request in every_request()])
    assert {json.loads(reply)["type"] for reply, _ in replies} == {"answer"}


def test_a_bug_on_the_device_is_logged_and_told_plainly_and_the_coach_goes_on(visit, site, tmp_path):
    plant = "from twobad.analysis import bigtwo; study = bigtwo.study; "
    plant += "bigtwo.study = lambda record, seat: [].index(7) if seat else study(record, seat); "
    plant += "bigtwo.review = lambda *_: [].index(7)"
    change_python(shutil.copytree(site, tmp_path / "www"), plant)
    game = Device(seats=2).finish() | {"source": "bots", "time": 0}
    with static_host(tmp_path / "www") as (url, _):
        player = visit(url, script=f"{HELD_WORKER}; release(); delete Navigator.prototype.serviceWorker")
        player.store(None, [game, game | {"id": "bug", "seat": 1}, game | {"id": "damaged", "seat": 7}])
        player.open("coach")
        expect(player.page.locator("main")).to_contain_text(re.compile("finished 1 deal.*2 deals could not"))
        player.inspect("coach-left-out")
        player.open(f"review/{game['id']}")
        player.sees("problem.bug")
    assert "not in list" not in player.page.inner_text("body") and player.page.evaluate("workers.length") == 1
    assert player.errors and all(re.match(r"(?s)A bug.*ValueError.*not in list", it) for it in player.errors)
    player.errors.clear()


def test_a_hand_dealt_ahead_shows_with_no_python_and_no_server(visit):
    player = visit()
    player.await_offline()
    while not player.stored("ahead.bigtwo"):
        player.page.wait_for_timeout(50)
    player.page.add_init_script(HELD_WORKER)
    player.page.context.set_offline(True)
    player.page.reload()
    player.press("home.deal")
    expect(player.page.locator(".fan button")).to_have_count(13)
    player.page.evaluate("release()")
    player.await_turn()
    player.follow_hint()
    player.forgive_network_errors()
