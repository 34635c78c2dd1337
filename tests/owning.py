"""Gives the person at a browser some games, and looks at what they have."""

import json
import secrets

from playwright.sync_api import expect
from sitting import ranked_game


def win(player, count):
    """With the device's own key, as playing would."""
    player.open("")
    player.sees("home.deal")
    ticket = player.stored("ticket") or {"key": secrets.token_hex(8), "counter": 0}
    games = []
    for _ in range(count):
        games.append(ranked_game(ticket["key"], won=True, start=ticket["counter"]))
        ticket["counter"] = games[-1]["ticket"]["counter"] + 1
    player.store(None, games)
    player.store("ticket", ticket)
    player.page.reload()


def has_points(player, points):
    player.open("")
    expect(player.page.locator(".points")).to_have_text(f"{points} pts")


def has_uploaded(player, points):
    player.open("account")
    expect(player.page.locator("tbody td").last).to_have_text(str(points))


def exported(player):
    player.open("games")
    with player.page.expect_download() as download:
        player.press("data.export")
    return json.loads(download.value.path().read_text(encoding="utf-8"))


def offer(player, backup, encoding="utf-8"):
    player.open("games")
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode(encoding)}
    player.page.locator("input[type=file]").set_input_files(file)
