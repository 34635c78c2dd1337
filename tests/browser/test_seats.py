"""Seats changing hands at a table for friends."""

import pytest
from driving import DESKTOP, NO_WORKERS, YOUR_CHOICE
from playwright.sync_api import expect


def host_table(host, game, seats, name="Ann", listed=False):
    host.open("friends")
    host.field("friends.your-name").fill(name)
    host.choose(f"game.{game}")
    host.choose("level.easy")
    host.select("options.players", seats)
    host.field("friends.listed").set_checked(listed)
    host.press("friends.create")
    host.sees("friends.start")
    return host.page.url


def sit(player, name):
    player.sees("friends.sit")
    if not player.field("friends.your-name").count():
        player.press("friends.sit")
    player.field("friends.your-name").fill(name)
    player.press("friends.sit")


def play_out(*players):
    """Until the first of them has one more finished game."""
    games = len(players[0].stored())
    while len(players[0].stored()) == games:
        for player in players:
            if player.page.locator(YOUR_CHOICE).count():
                player.play_simply()
        players[0].page.wait_for_timeout(100)


def totals(player, inspect=False):
    player.press("table.history")
    rows = player.page.locator(".scores tbody tr")
    found = rows.evaluate_all(
        "(rows) => rows.map((row) => [row.cells[1].firstChild.data.trim(), row.lastElementChild.innerText])"
    )
    if inspect:
        player.inspect("scores")
    player.press("close")
    return {name: int(total.replace("−", "-")) for name, total in found}


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_totals_stay_with_people_as_seats_change_hands(visit, game):
    ann = visit(script=NO_WORKERS)
    link = host_table(ann, game, 2)
    ben, cat = visit(link, script=NO_WORKERS, seed=2), visit(link, script=NO_WORKERS, seed=3, size=DESKTOP)
    sit(ben, "Ben")
    cat.sees("admission.full")
    ann.press("friends.start")
    play_out(ann, ben)
    ben.leave()
    ann.sees("friends.too-few")
    ann.inspect(f"too-few-{game}")
    before = totals(ann)
    assert before["You"] == -before["Ben"] == sum(game["result"] for game in ann.stored())

    ann.press("friends.fill")
    expect(cat.page.locator("[data-chair='1']")).to_contain_text("Fox")
    while not ann.page.locator(YOUR_CHOICE).count():  # the bot may fold at once
        ann.moved(lambda: ann.press(f"{game}.again"))
        ann.await_turn()
    sit(cat, "Cat")
    cat.sees("admission.promised")
    cat.inspect(f"promised-{game}")
    play_out(ann)
    expect(ann.page.locator("[data-chair='1']")).to_contain_text("Cat")
    after = totals(cat, inspect=True)
    assert after["Ben"] == before["Ben"] and sum(after.values()) == 0
    assert after["Fox"] == before["You"] - sum(game["result"] for game in ann.stored())
    assert cat.stored() == [] and cat.page.get_by_text(cat.words["pot.you-win"][:7]).count() == 0
    cat.inspect(f"newcomer-{game}")


def test_the_host_manages_a_table_and_a_wanderer_finds_the_way_back(visit):
    game = "badugi"
    ann = visit(script=NO_WORKERS, seed=4)
    ben = visit(script=NO_WORKERS, seed=5)
    ben.open("friends")
    ben.sees("friends.create")
    link = host_table(ann, game, 3, listed=True)
    listed = ben.page.locator(f"[data-code='{link[-6:]}']")
    expect(listed).to_contain_text("Ann")
    ben.inspect("lobby")
    listed.get_by_role("link").click()
    sit(ben, "Ben")
    ben.sees("friends.leave")
    ben.press("places.home")
    expect(ann.page.get_by_role("listitem").nth(1)).to_contain_text(ann.words["seat.away"])
    ben.inspect("way-back")
    listed.get_by_role("link", name=ben.words["friends.return"]).click()

    ann.page.get_by_role("button", name=ann.words["friends.hand-over"].format(name="Ben")).click()
    ann.confirm("friends.hand-over-yes")
    ben.field("friends.lock").click()
    ben.inspect(f"hosting-{game}")
    ben.page.get_by_role("button", name=ben.words["friends.remove"].format(name="Ann")).click()
    ben.confirm("friends.remove-yes")
    ann.sees("admission.barred")
    ben.press("friends.close")
    ben.confirm("friends.close")
    expect(ann.page.get_by_role("status").first).to_contain_text("closed this table")
    ann.press("places.home")
    ann.sees("home.deal")
    assert (ann.stored("preferences")["game"], ann.stored("preferences")["level"]) == ("bigtwo", "normal")
