import json
import re

import pytest
from driving import DESKTOP, NO_WORKERS, YOUR_CHOICE
from playwright.sync_api import expect
from sitting import advance, cards_in, seat_friends

from twobad import replay


def test_a_guest_wins_offline_signs_up_and_is_on_the_board_once(visit):
    player = visit()
    page = player.page
    player.go_offline()
    player.choose("level.easy")
    player.press("home.deal")
    player.skip_to_end()
    while not any(game["won"] for game in player.stored()):
        player.moved(lambda: player.press("bigtwo.again"))
        player.skip_to_end()
    played = len(player.stored())
    player.leave()
    expect(page.locator(".points")).to_have_text("10 pts")

    page.context.set_offline(False)
    player.press("places.you")
    player.press_tile("account")
    player.choose("account.sign-up")
    player.field("account.name").fill("<img src=x onerror=alert(1)>")
    player.field("account.choose-password").fill("long enough")
    player.press("account.sign-up")
    expect(page.get_by_role("alert")).to_contain_text("A name is")
    player.errors[:] = [error for error in player.errors if "status of 400" not in error]
    player.inspect("sign-up")
    player.field("account.name").fill("锄大地 Fan")
    player.press("account.sign-up")
    player.sees("account.sign-out")
    player.inspect("account")
    player.press("tile.board")
    for reloads in (True, False):
        # Its rank depends on which other tests have used this server.
        expect(page.locator("tbody tr", has_text="锄大地 Fan").locator("> *")).to_have_text(
            [re.compile("^[1-9]"), "锄大地 Fan", "–", "1", str(played), "10"]
        )
        page.reload() if reloads else player.inspect("board")

    elsewhere = visit(script=NO_WORKERS, size=DESKTOP, seed=2)
    elsewhere.press("places.you")
    elsewhere.press_tile("account")
    elsewhere.field("account.name").fill("锄大地 fan")
    elsewhere.field("account.password").fill("long enough")
    elsewhere.press("account.sign-in")
    elsewhere.press("account.games")
    expect(elsewhere.page.locator(".game")).to_have_count(played)
    elsewhere.inspect("profile")


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_friends_finish_a_deal_with_one_dropping_and_rejoining(visit, game):
    host, guest, heard = visit(script=NO_WORKERS), visit(script=NO_WORKERS, size=DESKTOP, seed=2), []
    guest.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(json.loads(text)))
    )
    host.open("friends")
    host.field("friends.your-name").fill("主人")
    host.choose(f"game.{game}")
    host.select("options.players", 3)
    host.inspect(f"friends-form-{game}")
    host.press("friends.create")
    code = host.page.locator(".code").inner_text()

    guest.open("friends")
    guest.field("friends.code").fill(f" {code.lower()} ")
    guest.page.keyboard.press("Enter")
    guest.sees("friends.sit")
    guest.field("friends.your-name").fill("Guest")
    guest.press("friends.sit")
    expect(host.page.get_by_role("listitem").nth(1)).to_contain_text("Guest")
    assert host.page.locator("img").evaluate("(image) => image.naturalWidth") > 0
    host.inspect("seating")
    host.press("friends.fill")
    host.press("friends.start")

    expect(guest.page.locator(".fan button")).not_to_have_count(0)
    hand, address = guest.hand, guest.page.url
    guest.page.goto("about:blank")
    guest.page.goto(address)
    expect(guest.page.locator(".fan button")).to_have_count(len(hand))
    assert guest.hand == hand
    host.press("friends.table")
    host.press("emote.hello")
    guest.sees("emote.hello")
    host.inspect(f"friends-{game}")

    while not (host.stored() and guest.stored()):
        for player in (host, guest):
            if player.page.locator(YOUR_CHOICE).count():
                player.play_simply()
        host.page.wait_for_timeout(100)
    ours, theirs = (min(player.stored(), key=lambda game: game["time"]) for player in (host, guest))
    assert ours["record"]["payoffs"] == theirs["record"]["payoffs"] == replay(theirs["record"]).payoffs()
    assert "??" in json.dumps(theirs["record"])
    first_deal = [message for message in heard if message.get("state", {}).get("deal") == 1]
    assert cards_in(first_deal) == cards_in(theirs["record"])


def test_an_outdated_page_reloads_and_rejoins_as_a_spectator(visit, server):
    code, friends = seat_friends([server.url] * 3)
    # The first load speaks an older protocol.
    older = """if (!history.state) {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) { send.call(this, text.replace('"protocol":', '"was":')); };
    }"""
    watcher = visit(f"{server.url}#/t/{code}", script=f"{NO_WORKERS}; {older}")
    watcher.sees("friends.watching")
    assert watcher.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    advance(friends)
    expect(watcher.page.locator("main")).to_have_attribute("data-position", "1 1")
    assert watcher.hand == []
    watcher.inspect("spectator")
