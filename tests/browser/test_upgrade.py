"""What people made with the first release, in a browser that has it installed, as its server is upgraded."""

import released
from driving import YOUR_CHOICE
from playwright.sync_api import expect
from serving import Server
from sitting import Friend

from twobad.server.page import page_folder


def test_an_installed_page_plays_on_against_the_new_server_and_then_updates(visit, tmp_path):
    first_release = released.unpack(released.FIRST, tmp_path / "old", page=True)
    with Server(tmp_path, **first_release) as server:
        player = visit(server.url)
        page = player.page
        player.await_offline()
        old = page.get_attribute("script[type=module]", "src")
        player.press("home.deal")
        player.finish_deal()
        player.moved(lambda: player.press("bigtwo.again"))
        player.await_turn()
        solo, games = (player.position, player.hand), player.stored()
        player.open("friends")
        player.field("friends.your-name").fill("Ann")
        player.select("options.players", 2)
        player.press("friends.create")
        code = page.locator(".code").inner_text()
        friend = Friend(server.url, code)
        friend.send(type="sit", name="Ben")
        friend.until(lambda state: state["you"] is not None)
        player.press("friends.start")
        expect(page.locator(".fan button")).not_to_have_count(0)
        hand = player.hand

        server.kill()
        server.environment = Server(tmp_path).environment
        server.start()
        friend = Friend(server.url, code, friend.token)
        expect(page.locator(".lost")).to_have_count(0)
        assert (page.get_attribute("script[type=module]", "src"), player.hand) == (old, hand)
        while friend.state["phase"] == "playing":
            step = friend.state["step"]
            if friend.state["turn"] == friend.state["you"]:
                friend.move()
            else:
                page.wait_for_selector(f"{YOUR_CHOICE}[data-position='1 {step}']")
                player.play_simply()
            friend.until(lambda state, step=step: state["step"] > step)

        page.evaluate("void navigator.serviceWorker.getRegistration().then((one) => one.update())")
        page.wait_for_selector(f"script[type=module]:not([src='{old}'])", state="attached", timeout=120_000)
        assert (page_folder() / page.get_attribute("script[type=module]", "src")).is_file()
        expect(page.locator("[data-chair='1']")).to_contain_text("Ben")
        player.open("play/bigtwo")
        player.await_turn()
        assert (player.position, player.hand) == solo
        player.finish_deal()
        assert {game["id"] for game in games} < {game["id"] for game in player.stored()}
        assert len(player.stored()) == 3
    assert "Traceback" not in server.log.read_text()
    player.forgive_network_errors()
