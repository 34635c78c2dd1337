import copy

import pytest
from driving import DESKTOP, HURRIED, NO_WORKERS, PHONE
from playwright.sync_api import expect
from sitting import Device, all_in_or_raise, simple_move

from twobad import replay


def table_with_a_side_pot(betting):
    """A table on which the player is short of chips, and raising at every turn ends in side pots."""
    for key in range(200):
        device = Device(
            str(key), game="badugi", betting=betting, seats=8 if betting == "pot" else 4, level="easy"
        )
        device.events[0]["chips"][0] = 9
        device.send("look")
        dealt = copy.copy(device)
        outcome = device.finish(all_in_or_raise)
        if (
            outcome
            and len(device.state["badugi"]["pots"]) > 1
            and device.state["badugi"]["seats"][0]["shown"]
        ):
            return dealt, outcome
    raise AssertionError("no such deal")


@pytest.mark.parametrize(("size", "betting"), [(PHONE, "limit"), (PHONE, "pot"), (DESKTOP, "half-pot")])
def test_an_all_in_reaches_a_showdown_with_a_side_pot(visit, size, betting):
    device, expected = table_with_a_side_pot(betting)
    player = visit(script=NO_WORKERS, size=size, color_scheme="dark" if betting == "pot" else "light")
    page = player.page
    player.resume(device)
    player.await_turn()
    player.inspect(f"badugi-{betting}")

    def turn():
        wager = page.locator("[data-action=bet], [data-action=raise]")
        if not wager.count():
            return player.play_selection()
        if betting != "limit":
            page.get_by_role("slider").press("End")
        return player.moved(wager.click)

    player.finish_deal(turn)
    player.inspect(f"showdown-{betting}")
    assert player.stored()[0]["record"] == expected["record"]
    expect(page.locator(".award")).to_have_count(len(replay(expected["record"]).view(0).awards))
    expect(page.locator(".award").nth(1)).to_contain_text("Side pot 1")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_betting_drawing_and_their_guards(visit):
    player = visit()
    page = player.page
    player.choose("game.badugi")
    player.choose("level.easy")
    player.select("options.betting", "pot")
    player.select("options.players", 2)
    player.press("home.deal")
    player.await_turn()
    before = player.position
    for amount in ("-4", "4.5", "99999", ""):
        player.field("badugi.amount").fill(amount)
        expect(page.locator(".refused")).to_contain_text(" to ")
        page.keyboard.press("Enter")
    assert player.position == before

    while not page.locator("[data-action=draw]").count():
        player.play_selection()
        player.await_turn()
    hand = player.hand
    player.tap(hand[0])
    expect(page.locator("[data-action=draw]")).to_have_text("Discard 1 card")
    player.play_selection()
    assert set(hand) - set(player.hand) == {hand[0]}

    while not (player.await_turn() and page.locator("[data-action=check]").count()):
        player.play_selection()
    player.press("action.fold")
    player.sees("badugi.fold-free")
    player.press("badugi.fold-anyway")
    player.sees("pot.uncontested")
    player.press("help.title")
    player.sees("help.rankings")
    player.inspect("help-badugi")


def test_check_fold_chosen_ahead_acts_when_the_turn_comes(visit):
    devices = (Device(str(key), game="badugi", level="easy") for key in range(50))
    device = next(one for one in devices if "button" in one.state["badugi"]["seats"][0]["marks"])
    player = visit(script=NO_WORKERS, hurried=False)
    player.resume(device)
    player.press("badugi.check-fold")
    player.page.evaluate(HURRIED)
    expect(player.page.locator("[data-chair='0']")).to_contain_text("Folded")


def test_a_beaten_player_may_still_show(visit):
    for key in range(200):
        device = Device(str(key), game="badugi", level="easy", seats=2)
        while device.to_own_turn() and device.state["badugi"]["stage"] != "showdown":
            device.send("move", move=simple_move(device.state))
        if device.state["badugi"]["beaten"]:
            break
    for automatic, shown in ((True, "muck"), (False, "show")):
        player = visit(script=NO_WORKERS)
        player.press("settings.title")
        player.field("settings.auto-muck").set_checked(automatic)
        player.press("close")
        player.resume(device)
        if not automatic:
            player.press("action.show")
        player.sees("badugi.again")
        assert player.stored()[0]["record"]["moves"][-1] == shown
