"""Double taps, stale tabs, sleep, and browsers that lack something."""

import base64
import copy
import json
import zlib

import pytest
from driving import IMPATIENT, IN_REACH, NO_WORKERS, Player
from playwright.sync_api import expect
from relaying import Relay
from sitting import Device, Friend, open_table, simple_move

TOKEN = "a token of the test's"


def tap_twice(player, control, is_done=None):
    """Two taps in one place, 200 ms apart by the page's clock, however slow this machine is."""
    page = player.page
    control.click(trial=True)
    box, position = control.bounding_box(), player.position
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.touchscreen.tap(*spot)
    while not (is_done() if is_done else player.position != position):
        page.wait_for_timeout(20)
    page.clock.run_for(200)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(300)


def before_a_move(wanted, choose=simple_move, **settings):
    """A table at the player's turn, such that the state after their move is as wanted."""
    for key in range(200):
        device = Device(str(key), level="easy", **settings)
        while device.to_own_turn():
            before, move = copy.copy(device), choose(device.state)
            device.send("move", move=move)
            if wanted(move, device.state):
                return before, move
    raise AssertionError("no such table")


@pytest.fixture
def at_table(visit, server):
    def resume(device):
        player = visit("about:blank", script=NO_WORKERS, hurried=False)
        player.page.clock.install()
        player.page.goto(server.url)
        player.resume(device)
        player.await_turn()
        return player

    return resume


def test_checking_twice_does_not_also_stand_pat(at_table):
    def draws_next(move, state):
        return move == "check" and "pat" in state["badugi"]["actions"]

    device, _ = before_a_move(draws_next, game="badugi", seats=2)
    player = at_table(device)
    tap_twice(player, player.button("action.check"))
    assert player.position == f"1 {device.state['step'] + 1}"
    expect(player.button("action.pat")).to_be_visible()


def test_folding_twice_does_not_leave_a_sit_and_go(at_table):
    def ends(move, state):
        return state["phase"] == "between" and state["step"] == 1

    device, _ = before_a_move(ends, lambda state: "fold", game="badugi", seats=2, format="sit-and-go")
    player = at_table(device)
    tap_twice(player, player.button("action.fold"))
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert player.stored("table.badugi")["state"]["phase"] == "between"


def test_topping_up_twice_does_not_also_deal(visit, server):
    device = next(
        it for n in range(99) if (it := Device(str(n), rules="stakes", chips=260)).finish()["result"] < 0
    )
    player = visit("about:blank", script=NO_WORKERS, hurried=False)
    player.page.clock.install()
    player.page.goto(server.url)
    player.resume(device)
    control = player.button("table.top-up")
    tap_twice(player, control, lambda: not control.count())
    assert (player.stored("chips"), player.stored("table.bigtwo")["state"]["phase"]) == (1000, "between")


def test_the_winning_play_twice_shows_the_result_and_deals_nothing(at_table):
    device, move = before_a_move(lambda move, state: state["bigtwo"]["winner"] == 0)
    player = at_table(device)
    for card in move.split():
        player.tap(card)
    tap_twice(player, player.page.locator(".play"))
    assert player.stored("table.bigtwo")["state"]["phase"] == "between"


def test_leaving_and_a_new_game_ask_first_and_a_stale_tab_deletes_nothing(visit):
    device, first = Device(deals=4), visit(script=NO_WORKERS)
    device.finish()
    first.resume(device)
    first.press("table.leave")
    first.confirm("cancel")
    first.press("home")
    first.press("home.new-game")
    first.sees("home.abandon-match")
    first.press("home.continue")
    first.sees("bigtwo.again")
    second = Player(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.moved(lambda: second.press("bigtwo.again"))
    second.await_turn()
    first.leave()
    assert first.stored("table.bigtwo")["state"]["deal"] == 2


def test_a_house_rule_keeps_master(visit):
    player = visit(script=NO_WORKERS)
    player.choose("level.master")
    player.store("preferences", {"level": "master", "bigtwo": {"rules": {"lock_out": True}}})
    player.page.reload()
    player.press("home.deal")
    player.await_turn()
    assert player.stored("table.bigtwo")["state"]["settings"]["level"] == "master"


def test_a_silent_socket_is_noticed_and_a_move_is_sent_late_or_refused_in_sight(visit, server):
    code = open_table(server.url, TOKEN, seats=2, game="badugi")
    host = Friend(server.url, code, TOKEN)
    with Relay(server.port) as relay:
        player = visit(f"{relay.url}#/t/{code}", script=f"{NO_WORKERS}; {IMPATIENT}")
        player.field("friends.your-name").fill("Sleeper")
        player.press("friends.sit")
        host.until(lambda state: not state["chairs"][1]["empty"])
        host.send(type="start")

        def to_sleepers_turn():
            while host.until(lambda state: state["turn"] is not None)["turn"] == 0:
                step = host.state["step"]
                host.move()
                host.until(lambda state, step=step: state["step"] > step)
            player.page.wait_for_selector(f"[data-turn=true][data-position='1 {host.state['step']}']")
            relay.silence()
            return host.state["step"]

        step = to_sleepers_turn()
        relay.wake()
        player.page.locator(".controls .primary").click()
        host.until(lambda state: state["step"] > step)
        assert not host.state["chairs"][1]["away"]

        step = to_sleepers_turn()
        player.sees("friends.reconnecting")
        player.page.locator(".controls .primary").click()
        player.sees("friends.move-waits")
        relay.hang_up()
        host.until(lambda state: state["step"] > step)
        relay.wake()
        player.sees("friends.move-late")
        player.forgive_network_errors()
        player.page.goto("about:blank")


def test_closed_storage_is_opened_again_and_the_sound_comes_back(visit):
    player = visit(script=f"{NO_WORKERS}; {IN_REACH}")
    player.press("home.deal")
    player.await_turn()
    player.follow_hint()
    player.await_turn()
    player.page.evaluate("connections.forEach((one) => one.close()), audio.suspend()")
    player.follow_hint()
    player.skip_to_end()
    assert (len(player.stored()), player.page.evaluate("audio.state")) == (1, "running")


def test_a_mistyped_address_gets_plain_words(visit):
    player = visit(script=NO_WORKERS)
    broken = {"app": "twobad", "format": 1, "shared": {"record": {"moves": []}, "seat": 0, "names": []}}
    link = base64.urlsafe_b64encode(zlib.compress(json.dumps(broken).encode(), wbits=-15)).decode().strip("=")
    words = player.words | {"no-day": "no challenge on that day", "no-table": "no table with that code"}
    for route, key in [
        ("daily/foo", "no-day"),
        ("puzzles/1.5", "puzzle.about"),
        ("drill/theme/foo", "problem.unusable"),
        ("review/%", "review.missing"),
        ("drill/chess", "problem.unusable"),
        ("drill/deal/%E0", "review.missing"),
        (f"shared/{link}", "problem.unusable"),
        ("t/!", "no-table"),
        (f"analyse/{link}", "problem.unusable"),
    ]:
        player.open(route)
        expect(player.page.locator("body")).to_contain_text(words[key])
    player.errors[:] = [error for error in player.errors if "status of 40" not in error]


def test_an_old_browser_and_an_in_app_one_are_told_what_to_do(visit):
    old = visit(script="delete Array.prototype.toSorted", language="zh-TW")
    expect(old.page.get_by_role("alert")).to_contain_text("太舊")
    expect(old.page.get_by_role("button")).to_have_count(0)
    visit(script="delete Navigator.prototype.serviceWorker").sees("offline.in-app")
