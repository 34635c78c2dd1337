"""Two phones as commit dc1e581 left them, beside the database that it wrote. Ann has an account."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from driving import NO_WORKERS
from owning import exported, has_points, offer
from padding import radio, totals
from playwright.sync_api import expect
from serving import Server

STORED = Path(__file__).parents[1] / "stored"
FACTS, DEVICES = (json.loads((STORED / f"{name}.json").read_bytes()) for name in ("database-3", "device-2"))
FORMAT_2 = """({ values, played }) => new Promise((resolve) => {
  const opening = indexedDB.open("twobad", 2);
  opening.onupgradeneeded = ({ target: { result: database } }) => {
    const kept = database.createObjectStore("values");
    for (const [key, value] of Object.entries(values)) kept.put(value, key);
    const games = database.createObjectStore("played", { keyPath: ["owner", "id"] });
    games.createIndex("newest", ["owner", "kind", "time"]);
    games.createIndex("sync", ["owner", "sync"]);
    for (const game of played) games.put(game);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with closing(sqlite3.connect(home / "twobad.sqlite3")) as connection, connection:
        connection.executescript((STORED / "database-3.sql").read_text())
        for column in ("tables SET active", "nights SET changed", "sessions SET expires"):
            connection.execute(f"UPDATE {column} = ?", [time.time() + 600])  # or they have long expired
    # Nobody's cards are played for them while the phones start.
    with Server(home, prelude="from twobad.table import schedule; schedule.BOT_PAUSE = 600") as running:
        yield running


@pytest.fixture
def phone(visit, server):
    def restore(name):
        # The app takes this first load for an old browser's, and leaves the store alone.
        player = visit(script=f"{NO_WORKERS}; if (!location.hash) delete Array.prototype.toSorted")
        player.page.evaluate(FORMAT_2, DEVICES[name])
        cookies = FACTS["cookies"][name].items()
        player.page.context.add_cookies(
            [{"name": key, "value": it, "url": server.url} for key, it in cookies]
        )
        player.open("")
        player.page.reload()
        player.page.wait_for_url(f"**/t/{FACTS['event_table']}")  # the event calls them to their seat
        player.page.wait_for_selector(".fan button")
        return player

    return restore


@pytest.mark.parametrize(("name", "game"), [("Ann", "badugi"), ("Ben", "bigtwo")])
def test_games_seats_blocks_and_places_are_still_their_owners(phone, name, game):
    player, device = phone(name), DEVICES[name]
    has_points(player, sum(it["points"] for it in device["played"]))
    assert {it["id"] for it in exported(player)["games"]} >= {it["id"] for it in device["played"]} != set()
    for route, hand in ((f"play/{game}", device["hand"]), (f"t/{FACTS['table']}", FACTS["hands"][name])):
        player.open(route)
        expect(player.page.locator(".fan button")).to_have_count(len(hand))
        assert player.hand == hand
    player.open("account")
    expect(player.button("safety.unblock")).to_have_count(int(name == "Ann"))


@pytest.mark.parametrize("way", ["store", "backup"])
def test_a_pad_and_named_rules_open_whole_and_a_correction_keeps_every_fact(phone, guest, way):
    player = phone("Ben") if way == "store" else guest()
    page = player.page
    if way == "backup":
        offer(player, backup := json.loads((STORED / "backup-1-pad.json").read_bytes()))
        player.confirm("data.settings-yes")
        player.sees("data.settings-taken")
        assert {it["id"] for it in player.stored()} == {it["id"] for it in backup["games"]} != set()
    player.open("play/bigtwo")
    expect(page.locator("header p")).to_contain_text("Grandma\N{RIGHT SINGLE QUOTATION MARK}s")
    player.open("pad")
    totals(player, "−91", "−3", "−8", "+102")
    for doubles, expected in ((False, ["0", "−3", "−8", "+11"]), (True, ["−91", "−4", "−8", "+103"])):
        player.press("pad.settings")
        player.press("options.house-rules")
        player.field("rule.double_per_two").set_checked(doubles)
        player.press("close")
        player.press("named.save")
        totals(player, *expected)
        page.get_by_role("button", name="Correct deal 1").click()
        radio(player, "Bo", 3)
        player.confirm("named.save")
