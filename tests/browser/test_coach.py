import json
import re

from driving import NO_WORKERS, drop
from playwright.sync_api import expect
from searching import replay_script
from sitting import Device, ask, simple_move

from twobad import badugi, bigtwo, bots
from twobad.analysis import histories

# The board stops refining at its first figures, and leaves the processor to the test.
SETTLED = """
const parse = JSON.parse;
JSON.parse = (text) => {
  const value = parse(text);
  if (value?.answer?.options?.[0].expected != null) value.answer.done = true;
  return value;
};
"""


def pick(player, *cards):
    for card in cards:
        player.page.locator(f"[role=group] [data-pick='{card}']").click()


def await_figures(player):
    expect(player.page.locator("button.option").first).to_contain_text("±", timeout=45_000)


def test_from_a_lost_deal_to_its_drill(visit):
    player = visit(script=f"{NO_WORKERS}; {SETTLED}", seed=3)
    page = player.page
    player.press("home.deal")
    player.skip_to_end(simple_move)
    assert player.stored()[0]["result"] < 0
    player.press("review.open")
    player.press("review.step-through")
    player.press("holdings.title")
    expect(page.locator("dialog table").first).to_contain_text("%")
    page.keyboard.press("Escape")
    player.press("review.summary")
    player.press("drill.deal")
    player.await_turn()
    player.inspect("drill")
    if page.locator(".fan button:not(:has(.dim))").count():
        player.tap(page.locator(".fan button:not(:has(.dim))").first.get_attribute("data-card"))
    page.locator(".controls .play:not([aria-disabled=true]), .pass").last.click()
    expect(page.locator(".verdict")).to_contain_text("Master:")
    player.inspect("drill-marked")
    ((key, kept),) = player.stored("drills").items()
    assert key.startswith(player.stored()[0]["id"])
    assert kept["streak"] == 1 - page.locator(".verdict.wrong").count()
    player.press("analyse.open")
    await_figures(player)
    page.go_back()
    expect(page.locator(".verdict")).to_contain_text("Master:")
    player.open("coach")
    player.sees("skill.too-few")
    player.inspect("coach-new")


def test_accuracy_stays_on_its_scale_and_a_result_against_master_is_given_without_luck(visit):
    def kept(game, deals):
        player = visit(script=NO_WORKERS)
        player.store(
            None, [it | {"id": f"{game}{n}", "time": n, "source": "bots"} for n, it in enumerate(deals)]
        )
        player.open("coach")
        player.choose(f"game.{game}")
        return player, ask(type="progress", studies=[study(game, deal) for deal in deals])

    def study(game, deal):
        return ask(type="study", game=game, deals=[deal])["found"][0]

    device = Device(level="master")
    perfect = device.finish(lambda _: device.send("hint")["hint"])
    poor = min([Device("b", n).finish() for n in range(5)], key=lambda it: study("bigtwo", it)["accuracy"])
    for deals in ([poor] * 9 + [perfect], [perfect] * 9 + [poor]):
        player, skill = kept("bigtwo", deals)
        (point,) = skill["curve"]
        assert abs(point["mean"] - 50) + point["margin"] > 51  # so its band must be cut off
        top, bottom = player.page.wait_for_selector("figure svg").query_selector_all("text")[:2]
        assert 0 <= float(bottom.text_content().replace("−", "-")) < float(top.text_content()) == 100

    hands = [Device("coach", n, game="badugi", level="master").finish() for n in range(10)]
    player, skill = kept("badugi", hands)
    found = skill["against_master"]
    figures = [
        f"{abs(round(found[name][part])):,}" for name in ("won", "adjusted") for part in ("mean", "margin")
    ]
    expect(player.page.locator(".luck")).to_have_text(
        re.compile(r"In 10 .*{}\s±\s{} .*{}\s±\s{}\.".format(*figures))
    )
    player.inspect("coach-luck")


def test_from_a_typed_position_to_its_advice_and_its_link(visit):
    player = visit(script=f"{NO_WORKERS}; {SETTLED}")
    page = player.page
    player.open("position")
    pick(player, "Ks", "Kh", "9d", "5c", "4d")
    player.choose("analyse.pile")
    pick(player, "3d", "6c")
    player.press("analyse.open")
    expect(page.get_by_role("alert")).to_contain_text("not a set")
    pick(player, "3d")
    page.get_by_label("Owl holds").select_option("13")
    player.press("analyse.open")
    expect(page.get_by_role("alert")).to_contain_text("Owl would have held 14")
    page.get_by_label("Owl holds").select_option("5")
    page.reload()
    expect(page.get_by_text("You play now, and then Fox → Panda → Owl.")).to_be_visible()
    player.inspect("position-bigtwo")
    player.press("analyse.open")
    await_figures(player)
    expect(page.locator("button.option")).to_have_count(4)
    expect(page.locator(".verdict")).to_contain_text(re.compile("Best: |Too close to call: "))
    player.inspect("board-bigtwo")
    player.press("holdings.title")
    expect(page.locator("dialog thead").first).to_have_text(re.compile(r"Can beat\s*Fox\s*Panda\s*Owl\s*Any"))
    player.inspect("holdings")
    page.keyboard.press("Escape")
    link = page.url
    page.locator("button.option", has_text="K♠").click()
    expect(page.locator(".fan button")).to_have_count(4)
    page.goto(link)
    expect(page.locator(".fan button")).to_have_count(5)

    player.open("position")
    player.choose("game.badugi")
    pick(player, "Ac", "2d", "3h", "Ks")
    page.get_by_role("button", name="Raise to 4").click()
    expect(page.get_by_text("Big blind to act")).to_be_visible()
    player.inspect("position-badugi")
    player.press("analyse.open")
    await_figures(player)
    expect(page.locator("button.option", has_text="Fold")).to_contain_text("−2 ±0")
    player.inspect("board-badugi")
    player.press("holdings.title")
    expect(page.locator("dialog table").first).to_contain_text(re.compile(r"Your equity\s*\d\d%"))
    player.inspect("holdings-badugi")
    page.keyboard.press("Escape")
    player.press("chart.spot")
    player.sees("chart.size-3")
    player.open("charts")
    player.sees("chart.size-3")
    player.inspect("charts")
    player.open("drill/theme/calling")
    player.await_turn()
    page.locator("[data-action=call]").click()
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"to (win|play for) \d"))
    player.inspect("drill-badugi")


def test_a_leak_report_leads_to_its_hands_and_drills(visit):
    def hand(seed):
        game = badugi.Game.deal([200] * 3, seed=seed)
        while not game.over:
            game.play(
                bots.load("badugi/normal" if game.turn else "badugi/caller", seed).act(game.view(game.turn))
            )
        return f"[{seed}]\n{histories.to_phh(game.record(0), ['Ann', '<b>Bo', 'Cy'], 0)}hand = {seed}\n"

    player = visit()
    page = player.page
    player.sees("home.deal")
    drop(page, [["hands.phhs", list("".join(map(hand, range(20))).encode())]])
    expect(page.locator(".imported")).to_contain_text("20 games", timeout=45_000)
    player.press("leaks.title")
    expect(page.locator(".opponents")).to_contain_text("<b>Bo", timeout=45_000)
    page.locator(".habit summary").first.click()
    player.inspect("leaks")
    with page.expect_download() as download:
        player.press("leaks.export")
    assert "'<b>Bo" in download.value.path().read_text("utf-8")
    page.locator(".habit a").nth(1).click()
    expect(page.locator(".note")).to_contain_text("Master:")
    page.go_back()
    page.locator(".habit summary").first.click()
    page.locator(".habit a").first.click()
    assert player.await_turn()


def test_the_devices_module_gives_what_wasmtime_does(visit):
    player, game = visit(script=NO_WORKERS), bigtwo.Game.deal("stakes", 2, seed=1)
    script, results = replay_script()
    assert player.page.evaluate(f"() => {{ {script} }}") == results
    for _ in range(9):
        game.play(bots.load("bigtwo/master").act(game.view(game.turn)))
    request = {"type": "bigtwo-holdings", "record": game.record(), "seat": game.turn, "moves": 9}
    player.start_python()
    ((reply, _),) = player.ask_python([json.dumps(request)])
    assert json.loads(reply)["answer"] == ask(**request)


def test_grandmaster_is_offered_for_big_two_alone_and_is_not_ranked(visit):
    player = visit(script=NO_WORKERS)
    player.choose("level.grandmaster")
    player.sees("options.unranked-level")
    player.inspect("home-grandmaster")
    player.choose("game.badugi")
    expect(player.page.get_by_role("radio", name="Master", exact=True)).to_be_checked()
    player.choose("game.bigtwo")
    player.press("home.deal")
    player.await_turn()
    expect(player.page.locator("header")).to_contain_text("Grandmaster")
