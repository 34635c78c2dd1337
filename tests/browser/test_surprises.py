"""Nothing happens behind a player's back."""

import pytest
from driving import DESKTOP, NO_WORKERS, Player
from owning import exported, offer
from phones import Phone
from playwright.sync_api import expect
from sitting import Device

NOTICED = """
window.noticed = [];
navigator.vibrate = () => noticed.push("vibrated");
window.Notification = class {
  static permission = "granted";
  static requestPermission = async () => "granted";
  constructor(title, { body }) { noticed.push(`${title}: ${body}`); }
  close() { noticed.push("closed"); }
};
"""


def second_tab(player):
    tab = Player(player.page.context.new_page())
    tab.page.goto(player.page.url)
    tab.sees("home.deal")
    return tab


def sit_with(player, host, code):
    player.open(f"t/{code}")
    player.field("friends.your-name").fill("Pat")
    player.press("friends.sit")
    host.until(lambda state: any(chair["name"] == "Pat" for chair in state["chairs"]))


def play_until(host, reached):
    while not reached(host.state):
        if host.state["turn"] == 0:
            position = host.position
            host.move()
            host.until(lambda state, before=position: (state["deal"], state["step"]) != before)
        else:
            host.read()


def test_dealing_in_a_stale_tab_asks_before_it_forfeits(visit):
    first = visit(script=NO_WORKERS)
    first.select("options.rules", "stakes")
    second = second_tab(first)
    second.press("home.deal")
    second.await_turn()
    first.press("home.deal")
    first.sees("home.abandon-bigtwo")
    assert (first.stored(), first.stored("chips")) == ([], 990)
    first.press("home.continue")
    first.await_turn()
    assert first.hand == second.hand


@pytest.mark.parametrize("is_frozen", [False, True])
def test_an_older_tab_undoes_no_setting(visit, is_frozen):
    deaf = "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })"
    old = visit(script=f"{NO_WORKERS}; {deaf if is_frozen else ''}")
    new = second_tab(old)
    new.select("options.rules", "taiwan")
    new.press("settings.title")
    new.select("settings.language", "zh-TW")
    for tab in [new] if is_frozen else [new, old]:
        expect(tab.page.locator("html")).to_have_attribute("lang", "zh-TW")
    old.page.get_by_role("radiogroup").nth(1).get_by_role("radio").first.check()
    stored = old.stored("preferences")
    assert (stored["language"], stored["level"], stored["bigtwo"]["preset"]) == ("zh-TW", "easy", "taiwan")


def test_a_backup_changes_the_settings_only_when_told_to(guest):
    old, new = guest(), guest()
    old.choose("level.expert")
    backup = exported(old)
    for answer, note, level in (("no", "kept", "normal"), ("yes", "taken", "expert")):
        offer(new, backup)
        new.sees("data.settings")
        new.inspect("backup-settings")
        new.confirm(f"data.settings-{answer}")
        new.sees(f"data.settings-{note}")
        assert (new.stored("preferences") or {"level": "normal"})["level"] == level


def test_a_name_and_a_report_outlast_the_deal_that_begins(guest, server):
    newcomer, player, phone = guest(), guest(), Phone(server)
    host = phone.visit(code := phone.host("Other", seats=4))
    sit_with(player, host, code)
    player.page.get_by_role("button", name="Mute, block or report Other").click()
    player.select("safety.reason", "stalling")
    newcomer.open(f"t/{code}")
    newcomer.field("friends.your-name").press_sequentially("Ne")
    host.send(type="start")
    expect(newcomer.page.locator("dialog .join input")).to_be_focused()
    newcomer.page.keyboard.type("w\n")
    host.until(lambda state: "New" in [*state["company"]["waiting"], *(it["name"] for it in state["chairs"])])
    expect(player.field("safety.reason")).to_have_value("stalling")
    player.press("safety.report")
    expect(player.page.locator(".toast")).to_contain_text("Your report of Other")


def test_a_queue_can_be_left_and_its_sheet_stays_through_a_new_deal(guest, server):
    player, phone = guest(), Phone(server)
    host = phone.visit(code := phone.host("Other", seats=2))
    host.send(type="fill")
    host.send(type="start")
    play_until(host, lambda state: state["phase"] == "between")
    player.open(f"t/{code}")
    player.press("friends.sit")
    player.field("friends.your-name").fill("Pat")
    host.send(type="start")
    player.page.wait_for_selector("main[data-phase=playing]")
    player.confirm("friends.sit")
    player.sees("admission.promised")
    player.inspect("queue")
    player.press("friends.leave-queue")
    player.sees("friends.watching")
    play_until(host, lambda state: state["deal"] == 2 and state["phase"] == "between")
    assert host.state["chairs"][1]["bot"]


def test_a_rematch_says_whom_it_waits_for_and_whoever_missed_the_end_is_told(guest, server):
    player, phone = guest(), Phone(server)
    host = phone.visit(code := phone.host("Other", seats=2, deals=1))
    sit_with(player, host, code)
    host.send(type="start")
    while player.page.get_attribute("main", "data-phase") != "finished":
        play_until(host, lambda state: state["turn"] == 1 or state["phase"] == "finished")
        if player.await_turn():
            position = host.position
            player.play_simply()
            host.until(lambda state, before=position: (state["deal"], state["step"]) != before)
    player.press("table.rematch")
    expect(player.page.locator(".controls .primary")).to_have_text("Waiting for Other")
    host.close()
    player.page.get_by_role("button", name="Start without Other").click()
    player.page.wait_for_selector("main[data-phase=playing]")
    player.press("table.history")
    expect(player.page.locator(".last-match tr")).to_have_count(2)
    player.inspect("last-match")


def test_a_hidden_tab_is_called_to_its_turn(visit, server):
    player, phone = visit(script=f"{NO_WORKERS}; {NOTICED}", seed=None), Phone(server)
    page = player.page
    player.press("settings.title")
    player.field("settings.notify").check()
    player.inspect("settings")
    player.press("close")
    host = phone.visit(code := phone.host("Other", seats=2, game="badugi"))
    sit_with(player, host, code)
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    host.send(type="start")
    play_until(host, lambda state: state["turn"] == 1)
    expect(page).to_have_title("Your turn · Badugi")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "icon-turn.svg")
    assert page.request.get(f"{server.url}icon-turn.svg").ok
    page.wait_for_function("noticed.join() === 'vibrated,Your turn: Badugi'")
    player.press("action.fold")
    if page.get_by_role("dialog").count():
        player.confirm("badugi.fold-anyway")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "icon.svg")
    page.wait_for_function("noticed.at(-1) === 'closed'")


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_the_keys_work_without_the_hand_being_clicked(visit, game):
    player = visit(script=NO_WORKERS, size=DESKTOP)
    player.resume(Device(game=game, seats=2))
    keys = player.page.keyboard
    player.await_turn()
    keys.press("ArrowRight")
    expect(player.page.locator(".fan :focus")).to_have_count(1)
    for _ in range(5):
        if player.await_turn():
            player.page.evaluate("document.activeElement.blur()")
            player.take_hint(lambda: keys.press("h"))
            expect(player.page.locator(".controls :focus")).to_have_count(1)
            player.moved(lambda: keys.press("Enter"))


@pytest.mark.parametrize("fault", ["BroadcastChannel = undefined", "Intl.Locale = null", "assets"])
def test_no_failure_at_start_leaves_a_blank_page(visit, server, fault):
    player = visit(
        "about:blank", script=f"{NO_WORKERS}; {fault if fault != 'assets' else ''}", language="zh-HK"
    )
    if fault == "assets":
        player.page.route("**/assets/**", lambda route: route.abort())
    player.page.goto(server.url)
    expect(player.page.get_by_role("alert")).to_contain_text("未能啟動")
    expect(player.page.get_by_role("button")).to_have_text("再試一次")
    player.errors.clear()


def test_work_that_ends_after_the_player_has_left_does_not_pull_them_back(visit):
    player = visit(script=NO_WORKERS)
    player.open("improve")
    player.page.wait_for_selector(".game")
    player.page.evaluate("document.querySelector('.tiles button').click(); location.hash = '#/you'")
    while not player.stored("table.lesson"):
        player.page.wait_for_timeout(50)
    player.page.wait_for_timeout(200)
    assert player.page.url.endswith("#/you")
