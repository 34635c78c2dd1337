import json
import re

import pytest
from driving import NO_WORKERS
from playwright.sync_api import expect
from sitting import Device

from twobad import replay
from twobad.analysis.histories import to_phh


def has_a_bomb(record):
    history = [move for _, move in replay(record).view(0).history]
    return any(move.kind in ("four-of-a-kind", "straight-flush") for move in history)


def test_a_taiwan_deal_with_a_bomb_in_its_language(visit):
    for key in range(500):
        device = Device(str(key), rules="taiwan")
        if device.to_own_turn() and len(device.state["bigtwo"]["history"]) > 0:
            view = device.state["bigtwo"]
            pile = [step["set"] for step in view["history"] if step["set"]][-1]
            if pile["kind"] == "single" and any(held["kind"] == "four-of-a-kind" for held in view["sets"]):
                break
    player = visit(script=NO_WORKERS, language="zh-TW")
    # Saved by a release with other messages, so the position is rebuilt from the events.
    player.store("table.bigtwo", device.saved() | {"version": 1})
    player.open("play/bigtwo")
    player.await_turn()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("大老二")
    player.page.locator(".tools").get_by_role("button", name="鐵支").click()
    expect(player.page.locator(".play")).to_contain_text("鐵支")
    player.inspect("taiwan")
    player.play_selection()
    player.skip_to_end()
    assert has_a_bomb(player.stored()[0]["record"])
    player.press("help.title")
    player.inspect("taiwan-help")


def test_a_hong_kong_match_to_its_settlement_in_its_language(visit):
    player = visit(script=NO_WORKERS, language="zh-HK")
    expect(player.page.get_by_role("heading", name="鋤大D")).to_be_visible()
    player.select("options.rules", "hong-kong")
    player.select("options.deals", 2)
    player.press("home.deal")
    player.skip_to_end()
    player.moved(lambda: player.press("bigtwo.again"))
    player.skip_to_end()
    player.sees("result.settlement")
    player.inspect("hong-kong")
    totals = [
        sum(pair) for pair in zip(*(game["record"]["payoffs"] for game in player.stored()), strict=True)
    ]
    shown = player.page.locator("section tbody td:last-of-type").all_inner_texts()
    assert [int(text.replace("−", "-")) for text in shown] == sorted(totals, reverse=True)


@pytest.mark.parametrize(("locale", "shown"), [("zh-SG", "zh-CN"), ("zh-MO", "zh-HK"), ("de-DE", "en")])
def test_the_browsers_language_picks_the_closest(visit, locale, shown):
    player = visit(script=NO_WORKERS, locale=locale, language=shown)
    player.sees("home.deal")
    expect(player.page.locator("html")).to_have_attribute("lang", shown)


@pytest.mark.parametrize(
    ("tags", "shown"),
    [(["yue-Hant-HK"], "zh-HK"), (["yue-Hans"], "zh-CN"), (["en_US", "x", "zh-TW"], "zh-TW")],
)
def test_cantonese_and_tags_that_are_none_still_give_a_page(visit, tags, shown):
    script = f"{NO_WORKERS}; Object.defineProperty(navigator, 'languages', {{ value: {tags} }})"
    visit(script=script, language=shown).sees("home.deal")


def test_an_error_that_quotes_another_is_all_in_chinese(visit):
    player = visit(language="zh-CN")
    hand = to_phh(Device(game="badugi", seats=2).finish()["record"]).replace(" cc", " cbr 999", 1)
    damaged = {"app": "twobad", "format": 1, "shared": {"record": {"moves": []}, "seat": 0, "names": []}}
    for name, text in (
        ("a.phh", hand),
        ("b.phh", "variant = = 'FB'\nactions = ["),
        ("c.json", json.dumps(damaged)),
    ):
        player.open("games")
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        player.page.locator("input[type=file]").set_input_files(file)
        told = player.page.locator("[role=alert], .imported").filter(
            has_text=re.compile("已损坏|不能这样做|已跳过|PHH")
        )
        expect(told.filter(has_text=name) if name != "c.json" else told).to_be_visible()
        assert not re.search("[a-z]+ [a-z]+", told.inner_text())
