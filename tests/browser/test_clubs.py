"""Clubs and slow games, on phones."""

import json
import re
from datetime import datetime
from shutil import which

import pytest
from driving import DESKTOP, NO_WORKERS, PHONE, QUIET, YOUR_CHOICE, Player
from membership import Clock, Clubber
from padding import add_deal, start_pad
from phones import eventually
from playwright.sync_api import expect
from pushing import push_service
from serving import SHORT_HANDS, Server


@pytest.fixture(scope="module")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock") / "ahead")


@pytest.fixture(scope="module")
def push():
    with push_service() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, clock, push, chromium):
    prelude = f"""{clock.prelude}{SHORT_HANDS}
from twobad.server.clubs import calendar
from twobad.server.tables import registry
from twobad.table import schedule
schedule.BOT_PAUSE = calendar.BEAT_SECONDS = registry.BEAT_SECONDS = 0.05
schedule.CALL_SECONDS, games.bigtwo.PAUSE = 5, 600
"""
    with Server(tmp_path_factory.mktemp("home"), prelude=prelude, TWOBAD_PUSH_STAND_IN=push.url) as running:
        yield running
    assert running.complaints == []


def look(player, name):
    for size in (DESKTOP, PHONE):
        player.page.set_viewport_size(size)
        player.inspect(name)


def play_until(reached, *players):
    while not reached.count():
        for player in players:
            if player.page.locator(YOUR_CHOICE).count():
                player.play_simply()
        players[0].page.wait_for_timeout(100)


def points_shown(player):
    rows = player.page.locator(".standings tbody tr")
    return {
        it.locator(".name").inner_text(): int(it.locator(".score").inner_text().replace("−", "-"))
        for it in rows.all()
    }


def test_from_making_a_club_to_its_seasons_champion(visit, server, clock):
    ann = visit(script=NO_WORKERS, seed=None, timezone_id="Europe/London")
    ann.press("places.people")
    ann.press_tile("clubs")
    ann.field("club.title").fill("<b>Friday</b> club")
    ann.field("friends.your-name").fill("Ann")
    look(ann, "new-club")
    ann.button("club.create").dblclick()
    code = ann.page.locator(".code").inner_text()
    look(ann, "club-new")
    ben = visit(
        ann.field("link.label").input_value(),
        script=NO_WORKERS,
        seed=None,
        language="zh-HK",
        timezone_id="Asia/Hong_Kong",
        color_scheme="dark",
    )
    ben.field("friends.your-name").fill("阿明")
    look(ben, "club-outside")
    ben.press("club.ask")
    ben.sees("club.withdraw")
    ann.press("places.home")
    ann.press("club.answer")
    look(ann, "club-members")
    ann.press("event.admit")

    ben.press("club.start-table")
    ben.page.get_by_role("button", name="Ann", exact=True).click()
    expect(ben.page.get_by_role("button", name="Ann", exact=True)).to_have_attribute("aria-pressed", "true")
    look(ben, "club-table")
    ann.press("places.home")
    ann.page.get_by_text("You are invited").wait_for()
    look(ann, "invited")
    ann.press("friends.join")
    ann.press("friends.sit")
    ann.sees("friends.leave")
    ben.press("friends.start")
    play_until(ann.page.locator("main[data-phase=between]"), ann, ben)
    for player in (ann, ben):
        player.press("table.leave")
        player.confirm("table.leave")

    ann.press("night.plan")
    ann.press("night.plan")
    day = datetime.fromtimestamp(clock.now + 2 * 86400).date()
    ann.page.locator("[type=datetime-local]").fill(f"{day}T12:00")
    ann.select("event.rounds", 1)
    ann.select("event.deals", 1)
    look(ann, "plan-night")
    ann.press("night.add")
    ann.press("night.coming")
    ben.press("night.coming")
    expect(ann.page.get_by_text("Coming (2)")).to_be_visible()
    expect(ben.page.get_by_text(re.compile(r"下午[78]:00"))).to_be_visible()
    look(ann, "club-calendar")
    look(ben, "club-front")
    others = [Clubber(server, name, code).join() for name in ("Cat", "Dan")]
    organiser = Clubber(server, "Ann", code)
    organiser.token = ann.stored("token")
    night = organiser.ask("members", type="approve") and organiser.ask()["front"]["night"]
    for one in others:
        one.ask("night", type="coming", night=night["id"], next=night["next"])
    ann.press("club.tab-front")
    clock.move_to(night["next"] / 1000 - 600)
    ann.press("event.see")
    ann.sees("event.leave-yes")
    look(ann, "night-open")
    clock.move_on(600)
    play_until(ann.button("arranged.after-event"), ann, ben)

    ann.open("pad")
    ann.sees("pad.about")
    start_pad(ann, "ann", "Ming", "Cat", "Gran")
    add_deal(ann, Ming=3, Cat=2, Gran=1)
    ann.confirm("named.save")
    ann.press("pad.finish")
    for _ in range(2):
        ann.press("pad.to-club")
        ann.page.get_by_role("dialog").get_by_label("Ming").select_option(label="阿明")
        look(ann, "pad-to-club")
        ann.press("pad.send")
        ann.sees("club.void")
        look(ann, "club-pad")
        ann.open("pad")

    ben.open(f"c/{code}/results")
    expect(ben.page.locator(".result")).to_have_count(3)
    look(ben, "club-results")
    ben.page.locator(".result").last.click()
    look(ben, "club-result")
    ben.page.locator(".deal").click()
    ben.sees("review.step-through")
    ann.open(f"c/{code}/standings")
    ann.page.wait_for_selector(".form")
    points, dealt = points_shown(ann), sum(game["result"] for game in ann.stored())
    assert (points["Ann"], sum(points.values())) == (dealt + 6, 1)  # Gran is no member
    look(ann, "club-standings")
    ann.page.get_by_role("button", name="阿明").click()
    ann.sees("season.against")
    look(ann, "head-to-head")
    ann.press("close")
    ann.press("season.close")
    ann.confirm("season.close")
    expect(ann.page.locator(".champion")).to_contain_text(max(points, key=points.get))
    look(ann, "champion")
    with ann.page.expect_download() as download:
        ann.press("event.csv")
    assert "阿明" in download.value.path().read_text("utf-8-sig")

    cat = visit(script=NO_WORKERS, seed=None)
    cat.store("token", others[0].token)
    cat.open(f"deal/{code}.{organiser.ask('results', season=1)['results'][-1]['id']}.1")
    cat.press("review.next")
    look(cat, "spectated")

    ben.open(f"c/{code}")
    ben.sees("club.start-table")
    ann.press("club.tab-members")
    ann.page.get_by_role("button", name="Manage 阿明").click()
    ann.press("event.remove-yes")
    ann.confirm("event.remove-yes")
    ben.sees("server.club-removed")
    expect(ben.page.get_by_text("Ann")).to_have_count(0)
    ann.press("club.edit")
    ann.page.get_by_role("dialog").locator("select").first.select_option("taiwan")
    ann.confirm("named.save")
    ann.press("club.tab-front")
    ann.page.get_by_text("Taiwan · 3 members").wait_for()


def test_a_slow_game_on_two_devices_that_are_never_there_together(visit, clock):
    ann, ben = (visit(script=NO_WORKERS, seed=None) for _ in range(2))
    ann.open("friends")
    ann.field("friends.your-name").fill("Ann")
    ann.select("options.players", 2)
    ann.select("options.deals", 2)
    ann.choose("slow.pace-slow")
    look(ann, "new-slow")
    ann.press("friends.create")
    code = ann.page.locator(".code").inner_text()
    look(ann, "slow-waiting")
    ann.open("")
    ben.open(f"t/{code}")
    ben.field("friends.your-name").fill("Ben")
    ben.press("friends.sit")
    ben.sees("friends.leave")
    ben.open("")
    seen = set()

    def take_turn(player):
        """Whether the match goes on."""
        player.page.goto(player.page.url.partition("#")[0] + "#/")
        player.page.reload()
        player.page.wait_for_selector(".points")
        player.page.wait_for_selector(f"[data-code='{code}']")
        if not player.button("slow.play").count():
            return True
        if "since you looked" in player.page.locator("[data-code]").inner_text() and "row" not in seen:
            seen.add("row")
            look(player, "slow-home")
        player.press("slow.play")
        player.page.wait_for_selector(YOUR_CHOICE)
        if player.button("slow.to-table").count():
            if "news" not in seen and player.page.locator("dialog li").count():
                seen.add("news")
                look(player, "slow-news")
            player.press("slow.to-table")
        player.play_simply()
        if "ahead" not in seen and player.button("bigtwo.pass-trick").count():
            seen.add("ahead")
            player.press("bigtwo.pass-trick")
            expect(player.button("bigtwo.pass-trick")).to_have_attribute("aria-pressed", "true")
            look(player, "slow-table")
        is_over = player.page.locator("main[data-phase=finished]").count()
        player.open("")
        return not is_over

    while True:
        clock.move_on(3 * 3600)
        if not (take_turn(ann) and take_turn(ben)):
            break
    assert seen == {"row", "news", "ahead"}
    for player in (ann, ben):
        player.open(f"t/{code}")
        player.sees("result.settlement")
        player.page.reload()
        while len(player.stored()) < 2:
            player.page.wait_for_timeout(50)
    assert sum(game["result"] for player in (ann, ben) for game in player.stored()) == 0


# Chromium forgets a notification if `getNotifications` is called while it is being shown.
NOTE_SHOWN = """() => {
  const show = registration.showNotification.bind(registration);
  registration.showNotification = (title, options) =>
    show(title, options).then(() => (self.shown = [title, options.data]));
}"""


def test_a_device_subscribes_when_asked_and_words_what_is_pushed(playwright, chromium, server, push):
    """A test cannot reach the browser's push service, so the stand-in gives the subscription."""
    browser = playwright.chromium.launch(executable_path=which("chromium") or chromium, args=QUIET)
    given = f"""window.Worker = undefined;
    const subscription = {json.dumps(push.subscription("Ben"))};
    PushManager.prototype.subscribe = async () => ({{ toJSON: () => subscription }})"""
    ben = Player.arrive(
        browser, server.url, language="zh-TW", seed=None, script=given, permissions=["notifications"]
    )
    ben.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    ben.press("settings.title")
    with ben.page.expect_response(lambda it: it.url.endswith("/push") and it.request.method == "POST"):
        ben.field("settings.notify").check()
    ann = Clubber(server, "Olive").found()
    member = Clubber(server, "Ben", ann.club)
    member.token = ben.stored("token")
    ann.ask("invitations", table=(table := ann.ask("tables")["code"]), members=[member.join().id])
    (message,) = eventually(lambda: push.shown["Ben"])
    tools, registrations = ben.page.context.new_cdp_session(ben.page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: ben.page.wait_for_timeout(20) or registrations)
    delivery = {
        "origin": server.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }
    (worker,) = ben.page.context.service_workers
    worker.evaluate(NOTE_SHOWN)
    tools.send("ServiceWorker.deliverPushMessage", delivery)
    assert eventually(lambda: worker.evaluate("self.shown")) == [
        "Olive邀請你入座",
        f"{server.url}#/t/{table}",
    ]
    with ben.page.expect_response(lambda it: it.request.method == "DELETE"):
        ben.field("settings.notify").uncheck()
    browser.close()
