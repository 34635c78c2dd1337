"""One person's games and puzzles on any device, and several people's on one."""

import json
import re
from pathlib import Path

import httpx2
import pytest
from driving import DESKTOP, NO_WORKERS, Player
from owning import exported, has_points, has_uploaded, offer, win
from playwright.sync_api import expect
from sitting import Device

from twobad.bigtwo import PRESETS

FORMAT_1 = """([values, games]) => new Promise((resolve) => {
  const opening = indexedDB.open("twobad", 1);
  opening.onupgradeneeded = ({ target: { result: database } }) => {
    const kept = database.createObjectStore("values");
    for (const [key, value] of Object.entries(values)) kept.put(value, key);
    const played = database.createObjectStore("games", { keyPath: "id" });
    for (const game of games) played.put(game);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def test_points_games_and_puzzles_follow_an_account_to_a_second_device(guest, name):
    first, second = guest(2), guest(size=DESKTOP)
    first.store("puzzles", [1, 2])
    second.store("puzzles", [3])
    first.sign("up", name)
    has_uploaded(first, 20)
    second.sign("in", name, answer="mine")
    has_points(second, 20)
    best = max(game["cards_left"] for game in first.stored())
    second.press("places.you")
    expect(second.page.locator("[data-level=easy] strong")).to_have_text(str(best))
    backup = exported(second)
    expect(second.page.locator(".game")).to_have_count(2)
    assert (len(backup["games"]), backup["values"]["puzzles"]) == (2, [1, 2, 3])
    assert exported(first)["values"]["puzzles"] == [1, 2, 3]


def test_the_next_person_on_a_device_starts_empty_and_the_first_loses_nothing(guest, name):
    player = guest(2)
    player.press("home.deal")
    player.await_turn()
    hand = player.hand
    player.sign("up", f"Alice {name}")
    has_uploaded(player, 20)
    other_tab = Player(player.page.context.new_page())
    other_tab.page.goto(player.page.url)
    has_points(other_tab, 20)
    player.press("account.sign-out")
    player.sign("up", f"Bob {name}")
    has_points(player, 0)
    has_points(other_tab, 0)
    player.sees("home.deal")
    assert exported(player)["games"] == []
    player.open("account")
    player.press("account.sign-out")
    player.sign("in", f"Alice {name}")
    has_points(player, 20)
    player.open("play/bigtwo")
    player.await_turn()
    assert player.hand == hand


def test_a_sign_out_that_another_tab_is_slow_to_send_does_not_end_the_next_session(guest, name):
    player, held = guest(1), []
    player.sign("up", name)
    has_uploaded(player, 10)
    other_tab = Player(player.page.context.new_page())
    other_tab.page.goto(player.page.url)
    has_points(other_tab, 10)
    for page in (player.page, other_tab.page):
        page.route(
            "**/api/session", lambda it: held.append(it) if it.request.method == "DELETE" else it.fallback()
        )
    player.press("account.sign-out")
    while not held:
        player.page.wait_for_timeout(50)
    player.page.wait_for_timeout(500)  # for the second tab's, which would come after the sign-in
    held[0].fallback()
    player.sign("in", name)
    assert len(held) == 1
    has_points(other_tab, 10)


def test_signing_out_while_the_account_is_checked_is_not_told_as_news(guest, name):
    player = guest()
    player.sign("up", name)
    for _ in range(5):
        player.open("games")
        player.sees("data.export")
        player.open("account")  # which asks the server who this is
        player.press("account.sign-out")
        player.sign("in", name)  # a sheet that said so would be in the way


def test_being_signed_out_elsewhere_is_told_and_later_wins_count_for_the_next_account(guest, server, name):
    player = guest(1)
    player.sign("up", name)
    has_uploaded(player, 10)
    with httpx2.Client(base_url=f"{server.url}api/") as elsewhere:
        elsewhere.post("session", json={"name": name, "password": "long enough"})
        elsewhere.post("account/password", json={"password": "long enough", "new_password": "another one"})
    player.page.reload()
    player.sees("account.signed-out")
    player.inspect("signed-out")
    player.confirm("account.as-guest")
    has_points(player, 0)
    win(player, 2)
    player.sign("up", f"New {name}")
    has_uploaded(player, 20)


def test_a_deleted_accounts_wins_can_be_kept_to_count_again_and_no_password_is_left_in_a_form(guest, name):
    player = guest(2)
    player.sign("up", name)
    has_uploaded(player, 20)
    player.press("account.change-password")
    player.field("account.password").fill("long enough")
    player.press("close")
    player.press("account.delete")
    expect(player.field("account.password")).to_have_value("")
    player.field("account.password").fill("long enough")
    player.field("account.keep").check()
    player.confirm("account.delete")
    player.sees("account.deleted")
    has_points(player, 20)
    player.sign("up", name)
    has_uploaded(player, 20)


def test_an_import_joins_puzzles_and_says_which_chips_it_kept(visit):
    player = visit()
    player.store("puzzles", [3])
    player.store("chips", 700)
    backup = {"app": "twobad", "format": 1, "values": {"puzzles": [1, 2], "chips": 1200}, "games": []}
    offer(player, backup, "utf-16-be")  # with no byte-order mark
    expect(player.page.locator(".imported")).to_contain_text("700 chips were kept, not the file’s 1,200")
    assert (player.stored("puzzles"), player.stored("chips")) == ([1, 2, 3], 700)


def test_a_backup_brings_back_the_pad_named_rules_and_drills_and_drills_follow_a_sign_up(guest, name):
    old, new, rules = guest(1), guest(), PRESETS["taiwan"].to_dict()
    deal = {"winner": 0, "cards": [0, 3], "twos": [], "bombs": [], "big_finish": False, "breaker": None}
    notes = {"rules": rules, "deals": [deal | {"order": []}]}
    pad = notes | {"names": ["Ann", "Ben"], "preset": "taiwan", "ended": False, "stamp": "a"}
    named, drills = {"name": "Friday", "rules": rules}, {"game 3": {"streak": 2, "due": 5}}
    for key, value in {"pad": pad, "house-rules": [named], "drills": drills}.items():
        old.store(key, value)
    backup = exported(old)
    offer(new, backup | {"values": backup["values"] | {"drills": {"game 3": None}}})
    expect(new.page.get_by_role("alert")).to_contain_text("damaged")
    assert (new.stored(), new.stored("pad")) == ([], None)
    offer(new, backup)
    expect(new.page.locator(".imported")).to_contain_text("1 game added")
    assert (new.stored("house-rules"), new.stored("drills")) == ([named], drills)

    others = [named | {"rules": PRESETS["classic"].to_dict()}, named | {"name": "Sunday"}]
    offer(new, backup | {"values": {"pad": pad | {"stamp": "b", "deals": []}, "house-rules": others}})
    for note in ("1 was here already", "score pad was kept", "“Friday” were kept"):
        expect(new.page.locator(".imported")).to_contain_text(note)
    assert new.stored("house-rules") == [named, others[1]]
    new.open("pad")
    expect(new.page.locator(".totals strong")).to_have_text(["+3", "−3"])

    new.sign("up", name)
    assert exported(new)["values"]["drills"] == drills


def test_a_deal_from_an_old_backup_never_replaces_its_own_result_or_the_chips_since(guest):
    player = guest()
    player.select("options.rules", "stakes")
    player.press("home.deal")
    player.await_turn()
    backup = exported(player)
    player.open("play/bigtwo")
    player.skip_to_end()
    player.leave()
    games, chips = player.stored(), player.stored("chips")
    offer(player, backup)
    expect(player.page.locator(".imported")).to_contain_text("out of date")
    assert (player.stored("table.bigtwo"), player.stored("chips")) == (None, chips)

    player.open("")
    player.store("table.bigtwo", backup["values"]["table.bigtwo"])  # as on the device that it was taken from
    player.page.reload()
    player.press("home.new-game")
    player.press("home.abandon-yes")
    player.await_turn()
    assert player.stored() == games


@pytest.mark.parametrize("signed_in", [False, True])
def test_the_first_releases_store_opens_whole(visit, server, name, signed_in):
    sample = json.loads((Path(__file__).parents[1] / "stored/device-1.json").read_text())
    # The app takes this first load for an old browser's, and leaves the store alone.
    player = visit(script=f"{NO_WORKERS}; if (!location.hash) delete Array.prototype.toSorted")
    values, games = sample["values"] | {"puzzles": [4]}, sample["games"]
    if signed_in:
        body = {"name": name, "password": "long enough"}
        values |= player.page.request.post(f"{server.url}api/account", data=body).json()
    player.page.evaluate(FORMAT_1, [values, games])
    player.open("")
    player.page.reload()
    has_points(player, 440)
    backup = exported(player)
    assert {game["id"] for game in backup["games"]} == {game["id"] for game in games}
    assert (backup["values"]["chips"], backup["values"]["puzzles"]) == (values["chips"], [4])
    for game in ("bigtwo", "badugi"):
        player.open(f"play/{game}")
        expect(player.page.locator("main")).to_have_attribute("data-position", re.compile("^2 "))


def test_past_games_come_a_page_at_a_time_and_back_returns_to_the_place(guest):
    player = guest()
    page = player.page
    hand = Device(game="badugi").finish() | {"source": "bots"}
    player.store(None, [hand | {"id": str(number), "time": number} for number in range(70)])
    player.open("games")
    player.choose("game.badugi")
    expect(page.locator(".game")).to_have_count(30)
    player.press("games.more")
    page.locator(".game").nth(50).scroll_into_view_if_needed()
    scrolled = page.evaluate("scrollY")
    page.locator(".game").nth(50).click()
    player.press("review.step-through")
    for _ in range(3):
        player.press("review.next")
    player.press("review.play-on")
    player.sees("play.practice")
    page.go_back()
    player.sees("review.summary")
    assert (player.position, page.get_by_role("dialog").count()) == ("1 3", 0)
    player.press("back")
    expect(page.locator(".game")).to_have_count(60)
    page.wait_for_function("(y) => Math.abs(scrollY - y) < 2", arg=scrolled)
