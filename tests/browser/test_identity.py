"""A phone that changes hands, a second device, and getting back in."""

import json
import re

import httpx2
import pytest
from driving import DESKTOP, Player, drop
from owning import exported, has_points, has_uploaded, offer, win
from phones import EVENT, PASSWORD, Phone, eventually
from playwright.sync_api import expect
from typer.testing import CliRunner

from twobad import badugi
from twobad.analysis import histories
from twobad.cli import app

HELD_WORKER = """
const gate = new Promise((resolve) => (window.release = resolve));
window.Worker = class extends Worker {
  set onmessage(heard) { super.onmessage = (event) => gate.then(() => heard(event)); }
};
delete Navigator.prototype.serviceWorker;
"""


def command(server, *words):
    done = CliRunner().invoke(app, [*words, "--database", f"sqlite:///{server.home}/twobad.sqlite3"])
    assert done.exit_code == 0, done.output
    return done.output


def deal_with(player, other, name=None, **settings):
    """Seats the browser at a table that `other` hosts, and deals. Gives the host's socket and the code."""
    code = other.host("Other", seats=2, **settings)
    host = other.visit(code)
    player.open(f"t/{code}")
    if name:
        player.field("friends.your-name").fill(name)
    player.press("friends.sit")
    host.until(lambda state: not state["chairs"][1]["empty"])
    host.send(type="start")
    host.until(lambda state: state["deal"])
    expect(player.page.locator(".fan button")).to_have_count(4)
    return host, code


def has_no_seat(player, code):
    player.open(f"t/{code}")
    player.sees("friends.watching")
    assert player.hand == []


def is_refused(player, button, text):
    player.press(button)
    expect(player.page.get_by_role("alert")).to_contain_text(text)
    player.errors[:] = [error for error in player.errors if "status of 4" not in error]


def test_a_shared_phone_changes_hands(guest, server, name):
    phone, laptop = guest(2), guest(size=DESKTOP, color_scheme="dark")
    _, code = deal_with(phone, Phone(server), "Pat")
    hand = phone.hand
    phone.sign("up", f"Ann {name}")
    has_uploaded(phone, 20)
    phone.press("account.sign-out")
    expect(phone.field("account.name")).to_have_value("")
    phone.sign("up", f"Ben {name}")
    has_points(phone, 0)
    has_no_seat(phone, code)
    laptop.sign("in", f"Ann {name}")
    laptop.open(f"t/{code}")
    expect(laptop.page.locator(".fan button")).to_have_count(4)
    assert laptop.hand == hand

    phone.open("account")
    phone.press("account.sign-out")
    win(phone, 1)
    phone.open("account")
    phone.field("account.name").fill(f"Ben {name}")
    phone.field("account.password").fill(PASSWORD)
    phone.press("account.sign-in")
    phone.sees("account.yours")
    phone.inspect("are-these-yours")
    phone.confirm("account.not-mine")
    has_points(phone, 0)
    phone.open("account")
    phone.page.get_by_role("button", name="Claim the guest’s 1 game").click()
    phone.confirm("account.mine")
    has_uploaded(phone, 10)
    phone.press("account.sign-out")
    has_points(phone, 0)


def test_a_deleted_account_is_erased_here_and_its_other_device_is_told(guest, name):
    phone, tablet = guest(2), guest()
    phone.sign("up", name)
    has_uploaded(phone, 20)
    tablet.sign("in", name)
    has_points(tablet, 20)
    phone.press("account.delete")
    phone.field("account.password").fill(PASSWORD)
    phone.inspect("delete-account")
    phone.confirm("account.delete")
    phone.sees("account.deleted")
    for _ in range(2):  # unanswered, it is asked again
        tablet.page.reload()
        tablet.sees("server.deleted")
    tablet.inspect("deleted-elsewhere")
    tablet.confirm("account.erase-them")
    for device in (phone, tablet):
        has_points(device, 0)
        assert (device.stored(), device.stored("account"), device.stored("preferences")["name"]) == (
            [],
            None,
            "",
        )
    phone.sign("up", f"Next {name}")
    has_points(phone, 0)


def test_signing_out_needs_no_network_and_ends_the_session_once_there_is_one(guest, server, name):
    player = guest(1)
    player.sign("up", name)
    has_uploaded(player, 10)
    context = player.page.context
    cookies = {it["name"]: it["value"] for it in context.cookies()}
    context.set_offline(True)
    player.press("account.sign-out")
    player.sees("account.forgot")
    player.open("blank")
    expect(player.page.locator(".points")).to_have_text("0 pts")
    context.clear_cookies(name="twobad_signed_out")  # as Safari does after a week
    player.page.goto("about:blank")
    context.set_offline(False)
    player.page.goto(server.url)
    eventually(lambda: not httpx2.get(f"{server.url}api/account", cookies=cookies).json()["account"])
    has_points(player, 0)
    player.sign("in", name)
    player.page.reload()
    has_uploaded(player, 10)
    player.forgive_network_errors()


@pytest.mark.parametrize("how", ["password", "ban"])
def test_a_device_at_a_table_loses_the_cards_at_once_and_is_told(guest, server, name, how):
    player, elsewhere = guest(), Phone(server)
    player.sign("up", name)
    deal_with(player, Phone(server))
    if how == "ban":
        command(server, "admin", "ban", name)
    else:
        elsewhere.sign_in(name)
        elsewhere.call("account/password", password=PASSWORD, new_password="another one")
    player.sees("server.banned" if how == "ban" else "account.signed-out")
    assert player.hand == []
    player.inspect(f"ended-by-{how}")
    player.page.goto("about:blank")
    player.errors[:] = [error for error in player.errors if "status of 403" not in error]


def test_a_second_tab_keeps_its_seat_through_a_new_password(guest, server, name):
    player = guest()
    player.sign("up", name)
    tab = Player(player.page.context.new_page())
    tab.page.goto(server.url)
    _host, _ = deal_with(tab, Phone(server))
    player.press("account.change-password")
    player.field("account.password").fill(PASSWORD)
    player.field("account.new-password").fill("another one")
    with tab.page.expect_websocket():
        player.confirm("account.change-password")
    player.sees("account.password-changed")
    expect(tab.page.locator(".fan button")).to_have_count(4)
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


def test_a_guest_takes_their_place_in_an_event_to_a_second_phone_by_a_link(guest, server, name):
    first, second = guest(), guest(language="zh-HK", color_scheme="dark")
    event = Phone(server).call("events", **EVENT)["code"]
    first.open(f"e/{event}")
    first.field("friends.your-name").fill("Pat")
    first.press("friends.join")
    first.press("link.another")
    link = first.page.locator("dialog input").input_value()
    first.inspect("device-link")
    second.page.goto(link)
    second.sees("link.follow-about")
    second.inspect("follow-link")
    second.button("account.sign-in").dblclick()
    second.sees("link.done-guest")
    second.open(f"e/{event}")
    expect(second.page.locator("tr.you")).to_contain_text("Pat")
    second.open("account")
    second.inspect("linked-guest")
    second.press("account.sign-out")
    second.page.goto(link)
    is_refused(second, "account.sign-in", second.words["server.bad-link"])

    first.press("close")
    first.sign("up", name)
    first.press("link.another")
    code = first.page.locator("strong.secret").inner_text()
    second.open("link")
    second.field("link.code").fill(code.lower().replace("-", " "))
    second.page.keyboard.press("Enter")
    second.sees("home.deal")
    second.open(f"e/{event}")
    expect(second.page.locator("tr.you")).to_contain_text("Pat")
    assert second.stored("account")["name"] == name


def test_a_recovery_code_or_the_hosts_link_sets_a_new_password_once(guest, server, name):
    old, new = guest(1), guest(language="zh-CN")
    old.sign("up", name)
    code = old.field("recovery.copy").input_value()
    has_uploaded(old, 10)
    old.inspect("recovery-code")
    old.press("recovery.saved")
    new.open("account")
    new.inspect("sign-in")
    new.press("account.forgot")
    new.field("recovery.code").fill(code)
    new.field("account.new-password").fill("short")
    is_refused(new, "recovery.set", "8")
    new.inspect("recover")
    new.field("account.new-password").fill("a new password")
    new.press("recovery.set")
    assert new.field("recovery.copy").input_value() != code
    has_uploaded(new, 10)

    old.page.reload()
    old.confirm("account.as-guest")
    old.open(f"recover/{code}")
    old.field("account.new-password").fill("a third password")
    is_refused(old, "recovery.set", "has been used")
    old.page.goto(command(server, "reset-password", name, "--url", server.url).split()[-1])
    old.field("account.new-password").fill("a third password")
    old.press("recovery.set")
    old.sees("recovery.saved")
    assert Phone(server).sign_in(name, "a third password")["account"]["name"] == name


def test_another_accounts_export_earns_nothing_and_the_page_says_why(guest, server, name):
    first, second = guest(6), guest()
    first.sign("up", name)
    has_uploaded(first, 60)
    offer(second, first.page.request.get(f"{server.url}api/account/export").json())
    expect(second.page.locator(".imported")).to_contain_text("6 games added")
    second.sign("up", f"New {name}")
    expect(second.page.locator(".panel").get_by_text("60 points were not counted")).to_be_visible()
    has_points(second, 0)


def test_a_deal_that_was_left_is_in_past_games_and_its_players_can_still_be_reported(guest, server, name):
    player = guest()
    player.sign("up", name)
    host, code = deal_with(player, Phone(server), deals=1)
    player.press("friends.table")
    player.press("friends.leave")
    player.confirm("table.leave")
    player.sees("home.deal")
    while host.until(lambda state: state["turn"] != 1)["phase"] == "playing":
        host.move()
        host.read()
    (game,) = exported(player)["games"]
    assert game["result"] == next(row["net"] for row in host.state["standings"] if row["name"] == name) != 0
    player.open("account")
    player.page.locator("summary").click()
    player.inspect("finished-matches")
    player.page.get_by_role("button", name="Mute, block or report Other").click()
    player.press("safety.report")
    expect(player.page.locator(".toast")).to_contain_text("Your report of Other")
    assert re.search(f"{code} .* Other .* by {name}", command(server, "admin", "reports"))


def test_an_organiser_locks_an_event(guest, server):
    organiser, late = guest(), guest()
    organiser.open("events")
    organiser.field("event.title").fill("👨‍👩‍👧‍👦" * 6)
    organiser.press("event.create")
    organiser.field("event.lock").click()
    late.page.goto(organiser.page.url)
    late.sees("server.event-locked")
    expect(late.page.get_by_role("heading", level=1)).to_have_text("👨‍👩‍👧‍👦" * 6)
    organiser.inspect("event-locked")
    organiser.field("event.lock").click()
    late.sees("friends.join")


def test_a_history_never_goes_to_the_server_even_while_python_is_loading(visit, server):
    game = badugi.Game.deal([200, 200], seed=7)
    game.play("fold")
    text = histories.to_phh(game.record(1), names=["Secretive", "Bo"])
    player, sent = visit("about:blank", script=HELD_WORKER), []
    player.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    player.page.goto(server.url)
    player.press("home.deal")
    player.await_turn()
    drop(player.page, [["a.phh", list(text.encode())]])
    expect(player.page.get_by_role("progressbar")).to_be_visible()
    player.page.evaluate("release()")
    expect(player.page.locator(".imported")).to_contain_text("1 game added")
    player.page.goto(f"{server.url}#/review/{player.stored()[0]['id']}")
    player.page.reload()
    player.sees("loading")
    player.page.evaluate("release()")
    player.sees("review.step-through")
    assert {json.loads(frame)["type"] for frame in sent} - {"step"} == {"hello", "new"}
