"""House rules."""

from driving import DESKTOP, NO_WORKERS
from playwright.sync_api import expect
from sitting import Device, simple_move


def test_own_rules_are_named_kept_and_shared(visit):
    player = visit(script=NO_WORKERS)
    page, name = player.page, "<b>阿嬤</b> 100%/"
    player.select("options.rules", "taiwan")
    player.select("options.players", 17)
    player.press("options.house-rules")
    player.inspect("rules-calm")
    player.select("rule.multipliers", "own")
    for _ in range(3):
        player.press("steps.add")
    for step, cards in ((3, 13), (2, 12), (1, 10)):
        page.get_by_label(player.words["steps.from"]).nth(step).select_option(str(cards))
    player.field("rule.double_per_two").check()
    player.field("rule.penalty_cap").fill("0")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("A cap is a whole number")
    player.field("rule.penalty_cap").fill("90")
    player.field("named.name").fill(name)
    player.press("named.save")
    player.sees("named.forget")
    player.inspect("rules-own")
    link = player.field("link.label").input_value()
    player.press("close")
    player.select("options.rules", "capsa")
    page.reload()
    player.field("options.rules").select_option(label=name)
    player.inspect("rules-named")

    friend = visit(link, script=NO_WORKERS, size=DESKTOP, language="zh-TW")
    expect(friend.page.get_by_role("heading", name=name)).to_be_visible()
    friend.inspect("rules-link")
    friend.press("named.use")
    friend.press("home.deal")
    friend.await_turn()
    settings = friend.stored("table.bigtwo")["state"]["settings"]
    assert settings["rules"] == player.stored("house-rules")[0]["rules"] and settings["seats"] == 3
    assert settings["rules"]["multipliers"] == [[8, 2], [10, 3], [12, 4], [13, 5]]
    friend.page.reload()
    expect(friend.page.locator("header p")).to_contain_text(name)
    friend.press("help.title")
    friend.sees("help.double_per_two")
    friend.page.goto(link[:-9])
    friend.sees("review.bad-link")


def played_to(wanted, rules, move=simple_move):
    """A device at the first state that is wanted, in any game."""
    for key in range(200):
        device = Device(str(key), rules=rules, level="easy")
        while device.state["phase"] == "playing" and not wanted(device.state):
            is_own = device.state["turn"] == 0
            device.send("move", move=move(device.state)) if is_own else device.send("step")
        if wanted(device.state):
            return device
    raise AssertionError("no such game")


def test_the_result_shows_how_a_penalty_came_about(visit):
    def has_the_96(state):
        own = state["bigtwo"]["costs"][0]
        return own and (own["cards"], own["twos"]) == (12, 2)

    def hoard(state):
        return state["bigtwo"]["sets"][0]["cards"][0] if state["bigtwo"]["pass_refusal"] else "pass"

    player = visit(script=NO_WORKERS)
    player.resume(played_to(has_the_96, {"multipliers": [[10, 2]], "double_per_two": True}, hoard))
    expect(player.page.get_by_text("12 cards × 2 × two 2s = 96")).to_be_visible()
    player.inspect("result-working")


def test_play_for_places_goes_on_without_the_player(visit):
    def is_late(state):
        return state["turn"] == 0 and max(state["bigtwo"]["places"]) == 1 and state["bigtwo"]["counts"][0] < 3

    player = visit(script=NO_WORKERS)
    player.resume(played_to(is_late, {"play_for_places": True}))
    expect(player.page.locator(".tag", has_text="1st")).to_be_visible()
    player.inspect("places")
    player.finish_deal()
    expect(player.page.locator("section tbody th .soft")).to_have_text(["1st", "2nd", "3rd", "4th"])
    player.inspect("places-result")


def test_a_move_that_risks_paying_for_all_asks_first(visit):
    device = played_to(
        lambda it: it["turn"] == 0 and it["bigtwo"]["pass_risky"], {"duties": "next", "pay_for_all": True}
    )
    player = visit(script=NO_WORKERS)
    player.resume(device)
    player.await_turn()
    before = player.position
    player.press("bigtwo.pass")
    player.inspect("risky")
    player.confirm("cancel")
    assert player.position == before
    player.press("bigtwo.pass")
    player.moved(lambda: player.confirm("bigtwo.risk-pass"))
