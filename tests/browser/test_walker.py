"""Someone who does anything at all. `TWOBAD_WALK=5000,7` takes 5,000 steps from seed 7."""

import os
import random
import re
from collections import Counter

import pytest
from driving import YOUR_CHOICE, Player
from playwright.sync_api import expect

STEPS, SEED = map(int, os.environ.get("TWOBAD_WALK", "50,1").split(","))
# How often each comes in every 50 steps.
ACTIONS = {"tap": 23, "tap_twice": 8, "play": 4, "go_back": 3, "reload": 1, "other_tab": 2, "cut_network": 2}
ACTIONS |= {"deal_in_both": 2, "set_in_both": 1, "type_and_switch": 1, "keep_score": 2, "see_coach": 1}
PACES = ["slow", "normal", "fast"]
LEVELS = ["easy", "normal"]
RAW = re.compile(
    r"undefined|NaN|\[object|\bnull\b|Traceback|Error:|\{\w+\}|Something went wrong|does not exist"
)
# Refusals are answered with 4xx, and a cut network fails requests. The browser logs both by itself.
EXPECTED = re.compile(r"net::ERR|WebSocket|status of 4\d\d")
SPOT = """(choice) => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const controls = "button, a:not([download]), label:not(:has([type=file])), summary, select";
  const all = [...root.querySelectorAll(controls)]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest("[inert]"));
  const cards = all.filter((one) => one.closest(".fan, .grid"));
  const some = choice < 0.15 && cards.length ? cards : all.filter((one) => !cards.includes(one));
  const one = some[Math.floor(((choice * 1000) % 1) * some.length)];
  if (!one) return null;
  if (one.options) {
    one.selectedIndex = Math.floor(((choice * 1e6) % 1) * one.options.length);
    one.dispatchEvent(new Event("change", { bubbles: true }));
    return null;
  }
  one.scrollIntoView({ block: "nearest" });
  const { x, y, height } = one.getBoundingClientRect();
  return [x + 12, y + Math.min(20, height / 2)];
}"""
FILL = """(name) => {
  for (const field of document.querySelectorAll("input:not([type], [readonly]), [type=password]")) {
    field.value = field.type === "password" ? "long enough" : name;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}"""
MOVE = """() => {
  const press = (selector) => (document.querySelector(selector)?.click(), document.querySelector(selector));
  if (document.querySelector("dialog[open]")) return;
  const hinted = document.querySelector(`[data-hinted="${document.querySelector("main").dataset.position}"]`);
  if (!hinted && press(".controls [title$='(H)']")) return;
  press(".controls .primary:not([aria-disabled=true])") ?? press(".pass");
}"""


class Walker:
    def __init__(self, player, url):
        self.tabs, self.url, self.dice = [player], url, random.Random(SEED)
        self.context, self.is_offline = player.page.context, False
        self.errors, self.points, self.done, self.deck = player.errors, {}, Counter(), []

    @property
    def page(self):
        return self.tabs[0].page

    def tap(self, times=1):
        self.page.evaluate(FILL, f"Walker {SEED} {self.dice.randrange(2)}")
        if spot := self.page.evaluate(SPOT, self.dice.random()):
            for _ in range(times):
                self.page.touchscreen.tap(*spot)

    def tap_twice(self):
        self.tap(2)

    def play(self):
        """Up to a deal's worth of moves, or few games would ever end."""
        if not self.page.locator(".felt main").count():
            self.tabs[0].open("")
            self.page.evaluate("document.querySelector('section .primary')?.click()")
        for _ in range(self.dice.randrange(60)):
            if self.page.locator(YOUR_CHOICE).count():
                self.page.evaluate(MOVE)
            elif self.page.locator("[data-phase=between], [data-phase=finished], dialog").count():
                return
            self.page.wait_for_timeout(40)

    def reload(self):
        self.page.reload()

    def go_back(self):
        self.page.go_back()
        if not self.page.url.startswith(self.url):
            self.page.goto(self.url)

    def other_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(Player(self.context.new_page()))
            self.tabs[1].errors = self.errors
            self.tabs[1].page.goto(self.page.url)
        elif self.dice.random() < 0.4:
            self.tabs.pop().page.close()
        self.tabs.reverse()
        self.page.bring_to_front()

    def cut_network(self):
        self.is_offline = not self.is_offline and self.dice.random() < 0.7
        self.context.set_offline(self.is_offline)

    def both_at(self, route):
        """Two tabs, freshly on one screen."""
        while len(self.tabs) == 1:
            self.other_tab()
        for tab in self.tabs:
            self.clear(tab)
            tab.open(route)
        return self.tabs

    def clear(self, tab):
        tab.page.bring_to_front()
        tab.page.evaluate("document.querySelectorAll('dialog').forEach((one) => one.close())")
        tab.open("you")
        tab.page.wait_for_selector("#best")

    def deal_in_both(self):
        """Neither tap may end a game, so at most one ante is paid."""
        tabs = self.both_at("")
        if tabs[0].stored("preferences")["game"] == "bigtwo":
            tabs[0].page.locator("select").first.select_option("stakes")
        games, chips = len(tabs[0].stored()), tabs[0].stored("chips")
        for tab in tabs:
            tab.page.wait_for_selector(".go .primary")
        for tab in tabs:
            tab.page.evaluate("document.querySelector('.go .primary').click()")
        for tab in tabs:
            tab.page.wait_for_selector(":is(.fan, dialog, [role=alert], .controls):visible")
        assert [it for it in tabs[0].stored() if not it["record"]] == self.given_up
        if len(tabs[0].stored()) == games and chips is not None:
            saved = tabs[0].stored("table.bigtwo") or {"state": {"settings": {}}}
            assert tabs[0].stored("chips") >= chips - saved["state"]["settings"].get("ante", 0)

    def set_in_both(self):
        first, second = self.both_at("")
        pace, level = self.dice.choice(PACES), self.dice.choice(LEVELS)
        before = first.stored("preferences")
        first.page.locator(".tools button").last.click()
        first.page.locator("dialog [role=radiogroup]").last.locator("input").nth(PACES.index(pace)).check()
        second.page.locator("[role=radiogroup]").nth(1).locator("input").nth(LEVELS.index(level)).check()
        assert second.stored("preferences") == before | {"pace": pace, "level": level}

    def type_and_switch(self):
        """What is typed stays while the other tab is used and the network comes or goes."""
        typist, other = self.both_at("")
        typist.open("people")
        (field := typist.page.locator("main input")).fill(text := f"Typed {self.dice.random()}")
        other.page.locator("[role=radiogroup] input:not(:checked)").first.check()
        self.cut_network()
        expect(field).to_have_value(text)

    def keep_score(self):
        """A deal is tapped in on both tabs. The second to save is told, and overwrites nothing."""
        tabs = self.both_at("pad")
        page = tabs[0].page
        page.wait_for_selector(".names, .totals, .standings")
        if not page.locator(".totals").count():
            page.locator("form .primary, main > .fields > :first-child").click()
            page.wait_for_selector(".totals, [role=alert]")
            return
        before = tabs[0].stored("pad")["deals"]
        for tab in tabs:
            tab.page.locator("main > .primary").click()
            for number, group in enumerate(tab.page.locator("dialog [role=radiogroup]").all()):
                group.locator("input").nth(number).check()
        for tab in tabs:
            tab.page.locator("dialog .primary").click()
            expect(tab.page.get_by_role("dialog")).to_have_count(0)
        assert tabs[0].stored("pad")["deals"][:-1] == before

    def see_coach(self):
        self.clear(self.tabs[0])
        self.tabs[0].open("coach")
        self.page.wait_for_selector("main section h2")

    def step(self):
        self.deck = self.deck or self.dice.sample(list(ACTIONS), counts=ACTIONS.values(), k=50)
        action = self.deck.pop()
        self.done[action] += 1
        self.given_up = [game for game in self.tabs[0].stored() if not game["record"]]
        getattr(self, action)()
        # Wherever it has got to, there is something to press.
        self.page.wait_for_selector("button:visible")
        assert not RAW.findall(self.page.inner_text("body")), (self.page.url, self.page.inner_text("body"))
        assert [error for error in self.errors if not EXPECTED.search(error)] == [], self.page.url

    def check_nothing_is_lost(self):
        now = {game["id"]: game["points"] for game in self.tabs[0].stored()}
        assert {key: now.get(key) for key in self.points} == self.points
        self.points = now

    def check_it_is_not_stuck(self):
        """Nothing waits for ever, and the first screen has the points of the games that are kept."""
        player = self.tabs[0]
        if not self.is_offline and not self.page.get_by_role("dialog").count():
            expect(self.page.locator("main > .loading")).to_have_count(0)
        player.open("")
        self.page.reload()
        self.page.wait_for_selector("section .primary")
        owner = (player.stored("account") or {}).get("id", 0)
        points = sum(game["points"] for game in player.stored() if game["owner"] == owner)
        expect(self.page.locator(".points")).to_contain_text(re.compile(rf"^{points:,}\D"))


@pytest.mark.timeout(400 + STEPS)
def test_a_random_walk_meets_no_error_and_loses_nothing(visit, server):
    player = visit(seed=SEED)
    player.await_offline()
    player.choose("level.easy")
    walker = Walker(player, server.url)
    for step in range(1, STEPS + 1):
        walker.step()
        if step % 10 == 0:
            walker.check_nothing_is_lost()
        if step % 50 == 0:
            walker.check_it_is_not_stuck()
    print(dict(walker.done), f"{len(walker.points)} games, {sum(walker.points.values())} points")
    assert len(walker.done) == len(ACTIONS)
    player.errors.clear()
