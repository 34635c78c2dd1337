"""The way round the app."""

import pytest
from driving import NO_WORKERS
from playwright.sync_api import expect
from sitting import Device

# By place, what a person would look for there, and what shows that they have found it.
FEATURES = {
    "people": {
        "Play friends": "friends.create",
        "Clubs": "club.create",
        "Tournament": "event.create",
        "Classic": "quick.seeking",
        "Daily challenge": "daily.sign-in",
        "Player ratings": "rating.about",
        "Wins against bots": "board.about-total",
    },
    "improve": {
        "Learn to play": "bigtwo.pass",
        "Rules": "help.a-trick",
        "Coach": "skill.about",
        "Drills": "drill.none",
        "Analysis": "analyse.hand",
        "Puzzles": "puzzle.about",
        "Odds calculator": "odds.title",
        "Opening charts": "chart.about",
        "Leak report": "leaks.none",
    },
    "you": {
        "Past games": "games.none",
        "Backups": "data.export",
        "Sign in": "account.forgot",
        "Another device": "link.warning",
        "Settings": "settings.text-size",
    },
    "home": {"Score pad": "pad.about", "House rules": "rule.penalty_cap"},
}
# Every route of commit dc1e581 that needs nothing stored, and some words of its screen.
LINKS = {
    "friends": "friends.create",
    "events": "event.create",
    "ratings/classic": "rating.about",
    "daily": "daily.sign-in",
    "board": "board.about-total",
    "account": "account.forgot",
    "games": "data.export",
    "coach": "skill.about",
    "drill/bigtwo": "drill.none",
    "position": "analyse.hand",
    "puzzles": "puzzle.about",
    "puzzles/3": "puzzle.task",
    "pad": "pad.about",
    "equity": "odds.title",
    "charts": "chart.about",
    "leaks": "leaks.none",
    "quick/classic": "quick.seeking",
    "review/gone": "review.missing",
    "rules/%5B%22Ours%22%2C%7B%22lock_out%22%3Atrue%7D%5D": "named.use",
}


@pytest.mark.parametrize("place", FEATURES)
def test_every_feature_is_two_taps_away_and_back_returns(visit, place):
    player = visit(script=NO_WORKERS, seed=None)
    page, tab = player.page, player.words[f"places.{place}"]
    for name, found in FEATURES[place].items():
        page.get_by_role("navigation").get_by_role("link", name=tab, exact=True).click()
        page.locator("main").get_by_text(name, exact=True).click()
        player.sees(found)
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator("[aria-current=page]")).to_have_text(tab)
        page.wait_for_selector(".points")
    player.inspect(place)


def test_the_last_releases_links_open_their_screens(visit):
    player = visit(script=NO_WORKERS, seed=None)
    for route, found in LINKS.items():
        player.open(route)
        player.sees(found)


def test_tools_follow_the_game_and_what_is_waiting_comes_first(visit):
    player = visit(script=NO_WORKERS)
    page = player.page
    for key in ("home.deal", "options.deals", "options.target"):
        expect(player.field(key) if "options" in key else player.button(key)).to_be_in_viewport(ratio=1)
    player.store("table.bigtwo", Device().saved())
    player.choose("game.badugi")
    expect(page.get_by_text("Score pad")).to_have_count(0)
    player.press("places.improve")
    expect(page.get_by_role("region", name="Tools for Badugi")).to_contain_text("Odds calculator")
    expect(page.get_by_role("region", name="Tools for Badugi")).not_to_contain_text("Puzzles")
    player.press("places.home")
    expect(page.locator("main > :first-child")).to_contain_text("Waiting for you Big Two · Classic")
    expect(player.button("home.deal")).to_be_in_viewport(ratio=1)
    player.inspect("waiting")
    player.press("home.resume")
    player.await_turn()


def test_back_closes_a_sheet_and_one_that_was_closed_by_hand_costs_no_step(visit):
    player = visit(script=NO_WORKERS)
    player.press("places.you")
    for close in (player.page.go_back, lambda: player.press("close")):
        player.press("help.title")
        player.sees("help.a-trick")
        close()
        expect(player.page.get_by_role("dialog")).to_have_count(0)
        player.sees("you.record")
    player.page.go_back()
    player.sees("home.deal")
