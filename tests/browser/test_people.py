"""Quick matches, the daily challenge and events."""

import re
import secrets

import httpx2
from driving import DESKTOP, LANDSCAPE, NO_WORKERS, PHONE, YOUR_CHOICE, static_host
from phones import EVENT, Phone
from playwright.sync_api import expect


def play_until(reached, *players):
    while not reached():
        for player in players:
            if player.page.locator(YOUR_CHOICE).count():
                player.play_simply()
        players[0].page.wait_for_timeout(100)


def inspect_at_every_size(player, name):
    own = player.page.viewport_size
    for size in (PHONE, LANDSCAPE, DESKTOP):
        player.page.set_viewport_size(size)
        assert player.layout_faults(name) == []
    player.page.set_viewport_size(own)
    player.inspect(name)


def test_a_quick_match_between_strangers(visit):
    ann, guest = visit(script=NO_WORKERS, seed=None), visit(script=NO_WORKERS, seed=None, language="zh-CN")
    ann.sign("up", "Annie")
    ann.open("people")
    guest.press("places.people")
    ann.press("preset.taiwan")
    ann.sees("quick.seeking")
    ann.press("cancel")
    for player in (ann, guest):
        player.press("preset.classic")
        player.sees("quick.seeking")
    expect(ann.page.get_by_text("1 other waiting")).to_be_visible()
    inspect_at_every_size(guest, "seeking")
    ann.press("quick.bots-now")
    for player in (ann, guest):
        expect(player.page.locator(".badge.bot")).to_have_count(2)
    ann.page.reload()
    ann.press("friends.table")
    expect(ann.page.locator("li small").get_by_text(ann.words["quick.guest"], exact=True)).to_have_count(1)
    ann.page.get_by_role("button", name="Mute, block or report").click()
    ann.inspect("safety")
    held = []  # she closes the sheet before the server has answered
    ann.page.route("**/api/blocks", lambda route: held.append(route), times=1)
    ann.press("safety.block")
    ann.press("close")
    expect(ann.page.get_by_role("dialog")).to_have_count(1)
    while not held:
        ann.page.wait_for_timeout(20)
    held[0].continue_()
    expect(ann.page.locator(".toast")).to_contain_text(re.compile(r"\S is blocked\."))
    ann.page.get_by_role("button", name="Mute, block or report").click()
    expect(ann.field("safety.mute")).to_be_checked()
    for still_open in (1, 0):
        ann.press("close")
        expect(ann.page.get_by_role("dialog")).to_have_count(still_open)
    play_until(ann.page.locator(".rating").count, ann, guest)
    expect(ann.page.locator(".rating")).to_contain_text(re.compile(r"\d{4}\? [+−]?\d+"))
    guest.sees("rating.unrated")
    guest.sees("review.open")
    inspect_at_every_size(ann, "rated")
    ann.press("arranged.after-quick")
    ann.sees("quick.seeking")
    ann.open("account")
    expect(ann.page.get_by_role("img", name=ann.words["rating.chart"])).to_be_visible()
    ann.inspect("profile")
    ann.press("safety.unblock")
    expect(ann.button("safety.unblock")).to_have_count(0)
    ann.open("ratings")
    ann.sees("rating.about")
    inspect_at_every_size(ann, "ratings")


def test_a_daily_challenge_left_halfway_and_finished(visit):
    player = visit(script=NO_WORKERS, seed=None, color_scheme="dark")
    player.page.get_by_role("button", name=player.words["tile.daily"]).click()
    player.sees("daily.sign-in")
    player.sign("up", secrets.token_hex(4))
    player.open("daily")
    player.press("daily.play")
    player.await_turn()
    player.play_simply()
    player.open("daily")
    player.press("home.continue")
    player.finish_deal(player.play_simply)
    player.press("arranged.after-daily")
    shared = player.field("daily.share").input_value()
    assert re.fullmatch(r"twobad [\d-]+ 🟩 1 of 1 🔥1 http\S+#/daily", shared)
    expect(player.button("daily.play")).to_have_count(0)
    inspect_at_every_size(player, "daily")
    player.press("daily.earlier")
    expect(player.page.locator(".results")).to_have_count(0)


def test_an_event_from_its_link_to_its_final_standings(visit, server):
    organiser = visit(script=NO_WORKERS, seed=None, size=DESKTOP)
    organiser.press("places.people")
    organiser.press_tile("events")
    organiser.field("event.title").fill("<i>Friday</i> night")
    organiser.select("event.rounds", 2)
    organiser.select("event.deals", 1)
    organiser.page.get_by_role("radio", name="60 s").check()
    inspect_at_every_size(organiser, "new-event")
    organiser.page.route(
        "**/api/events",
        lambda route: route.continue_(post_data=(route.request.post_data_json or {}) | {"break_seconds": 1}),
    )
    organiser.press("event.create")
    code = organiser.page.locator(".code").inner_text()
    player = visit(f"{server.url}#/events", script=NO_WORKERS, seed=None, language="zh-HK")
    player.field("event.code").fill(organiser.field("link.label").input_value())
    player.press("friends.join")
    player.field("friends.your-name").fill("阿明")
    player.press("friends.join")
    for name in ("Ben", "Cat", "Bartholomew the 23rd"):
        body = {"token": name.ljust(16), "type": "join", "name": name}
        httpx2.post(f"{server.url}api/events/{code}", json=body).raise_for_status()
    expect(organiser.page.locator(".standings tbody tr")).to_have_count(4)
    inspect_at_every_size(player, "event-open")
    player.open("games")  # the app calls them from any screen
    organiser.press("event.start")
    player.await_turn()
    inspect_at_every_size(player, "event-table")
    organiser.press("event.pause")
    expect(player.page.locator(".notice")).to_contain_text("暫停")
    inspect_at_every_size(organiser, "event-paused")
    player.open(f"e/{code}")
    player.sees("event.paused")
    organiser.press("event.resume")
    player.await_turn()
    expect(player.page.locator(".notice")).to_have_count(0)
    organiser.press("event.projector")
    play_until(organiser.page.get_by_text(organiser.words["event.finished"]).count, player)
    organiser.inspect("projector")
    expect(player.page.locator(".notice")).to_contain_text("冠軍")
    inspect_at_every_size(player, "event-table-over")
    player.press("arranged.after-event")
    player.sees("event.finished")
    player.inspect("event-finished")
    own = player.page.locator(".you td").last.inner_text()
    assert int(own.replace("−", "-")) == sum(game["result"] for game in player.stored())
    assert len(player.stored()) == 2
    with player.page.expect_download() as download:
        player.press("event.csv")
    assert "阿明" in download.value.path().read_text("utf-8-sig")


def test_an_organiser_is_called_from_another_table_and_answers_late_arrivals_while_playing(visit, server):
    organiser, late = (visit(script=NO_WORKERS, seed=None) for _ in range(2))
    organiser.open("friends")
    organiser.field("friends.your-name").fill("Olive")
    organiser.press("friends.create")
    organiser.sees("friends.fill")
    phone = Phone(server)
    phone.token = organiser.stored("token")
    code = phone.call("events", **EVENT)["code"]
    phone.act(code, "join", name="Olive")
    for name in ("Ben", "Cat", "Dan"):
        Phone(server).act(code, "join", name=name)
    organiser.page.reload()
    organiser.sees("friends.fill")
    phone.act(code, "start")
    organiser.sees("event.called")
    organiser.inspect("event-called")
    organiser.confirm("event.called-yes")
    organiser.await_turn()
    late.open("people")
    late.field("people.code").fill(code.lower())
    late.press("friends.join")
    late.field("friends.your-name").fill("Lee")
    late.press("friends.join")
    organiser.sees("event.refuse")
    inspect_at_every_size(organiser, "event-latecomer")
    organiser.press("event.refuse")
    late.sees("event.turned-away")
    expect(organiser.button("event.refuse")).to_have_count(0)


def test_two_hundred_players_fit_a_projector(visit, server):
    with httpx2.Client(base_url=f"{server.url}api/") as client:
        body = {
            "token": "o" * 16,
            "title": "Big night",
            "settings": {"game": "bigtwo", "deals": 1, "clock": 30},
        }
        code = client.post("events", json=body).json()["code"]
        for number in range(201):
            body = {"token": f"{number:16}", "type": "join", "name": f"Player {number}"}
            reply = client.post(f"events/{code}", json=body).json()
    assert reply["code"] == "server.event-full"
    wall = visit(f"{server.url}#/screen/{code}", script=NO_WORKERS, size={"width": 1920, "height": 1080})
    expect(wall.page.get_by_role("listitem")).to_have_count(200)
    expect(wall.page.get_by_role("listitem").last).to_be_in_viewport(ratio=1)
    wall.inspect("projector-full")


def test_with_no_server_or_no_network_these_are_out_of_the_way(visit, site):
    with static_host(site) as (url, asked):
        player = visit(f"{url}#/quick/classic", script=NO_WORKERS, size=DESKTOP)
        player.sees("home.deal")
        player.inspect("serverless")
        for key in ("places.people", "tile.friends", "tile.daily"):
            expect(player.page.get_by_text(player.words[key])).to_have_count(0)
    assert not [path for path in asked if "/api/" in path]
    player = visit(script=NO_WORKERS)
    player.press("places.people")
    player.sees("quick.title")
    player.page.context.set_offline(True)
    player.sees("home.needs-network")
    player.page.context.set_offline(False)
    expect(player.page.get_by_text(player.words["home.needs-network"])).to_have_count(0)
    player.forgive_network_errors()
