"""The score pad through a real evening."""

from driving import DESKTOP, NO_WORKERS
from padding import add_deal, radio, start_pad, totals
from playwright.sync_api import expect


def test_six_people_take_turns_and_a_seventh_comes_late(visit):
    player = visit(script=NO_WORKERS)
    page = player.page
    player.open("pad")
    player.select("options.players", 6)
    start_pad(player, *"ABCDEF")
    add_deal(player, B=1, C=2, D=3)
    player.confirm("named.save")
    add_deal(player)
    expect(player.button("pad.same-players")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="E in for A").click()
    for name in "BCD":
        radio(player, name, 2)
    player.inspect("pad-rotation")
    player.confirm("named.save")
    totals(player, "+6", "−3", "−4", "−5", "+6", "0")
    add_deal(player, C=1, D=1, E=1)  # F comes in unasked, as E did
    player.confirm("named.save")
    player.press("pad.settings")
    player.select("options.players", 7)
    page.get_by_placeholder("Player 7").fill("G")
    player.press("named.save")
    add_deal(player)
    page.get_by_text(player.words["pad.who-sat"]).click()
    page.locator("details").get_by_role("button", name="B").click()
    player.sees("pad.two-to-four")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    totals(player, "+6", "−3", "−5", "−6", "+5", "+3", "0")
    player.inspect("pad-seven")
    player.press("home")
    expect(page.locator("main > :first-child")).to_contain_text("Score pad 3 deals")


def test_a_stakes_pad_and_the_rules_that_a_new_one_starts_from(visit):
    player = visit(script=NO_WORKERS)
    player.select("options.rules", "stakes")
    player.open("pad")
    player.select("options.ante", 25)
    start_pad(player, *"ABCD")
    add_deal(player, **{player.words["result.out"]: "C"})
    expect(player.page.get_by_role("radio")).to_have_count(4)
    player.inspect("pad-stakes")
    player.confirm("named.save")
    totals(player, "−25", "−25", "+75", "−25")
    player.press("pad.finish")
    for chosen, shown in (("", "stakes"), ("taiwan", "taiwan")):
        player.open("")
        if chosen:
            player.select("options.rules", chosen)
        player.open("pad")
        player.press("pad.new")
        expect(player.field("options.rules")).to_have_value(shown)


def test_paying_for_all_sets_the_duty_and_goes_with_pairwise_scoring(visit):
    player = visit(script=NO_WORKERS)
    page = player.page
    player.open("pad")
    player.press("options.house-rules")
    page.get_by_text(player.words["options.more-rules"]).click()
    player.select("rule.scoring", '"pairwise"')
    player.field("rule.pay_for_all").check()
    expect(player.field("rule.duties")).to_have_value('"next"')
    expect(page.locator(".toast")).to_contain_text("now set")
    player.field("rule.play_for_places").check()
    expect(page.get_by_role("button", name="Reset what clashes")).to_be_visible()
    player.inspect("rules-clash")
    player.field("rule.play_for_places").uncheck()
    player.press("close")
    start_pad(player, *"ABCD")
    add_deal(player, A=4, B=2, D=5)
    player.select("pad.breaker", 1)
    player.confirm("named.save")
    totals(player, "+11", "−33", "+11", "+11")


def test_the_pad_with_no_network_from_names_to_who_pays_whom(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    player.go_offline()
    page.get_by_role("button", name=player.words["tile.pad"]).click()
    player.press("options.house-rules")
    player.select("rule.multipliers", "[[10,2]]")
    for setting in ("double_per_two", "double_per_bomb", "double_on_big_finish"):
        player.field(f"rule.{setting}").check()
    player.press("close")
    start_pad(player, "Ann", "Bo", "Cy", "Ann ")
    player.sees("pad.same-name")
    player.inspect("pad-setup")
    start_pad(player, "Ann", "Bo", "Cy", "<i>Di")

    add_deal(player, Bo=11, Cy=1)
    player.press("named.save")
    player.sees("pad.incomplete")
    radio(player, "<i>Di", 3)
    page.get_by_label("Cy: 2s left").select_option("2")
    expect(page.get_by_role("alert")).to_contain_text("A hand of 1 cannot hold")
    page.get_by_label("Bo: 2s left").select_option("2")
    page.get_by_label("Cy: 2s left").select_option("0")
    expect(page.get_by_text("11 cards × 2 × two 2s = 88")).to_be_visible()
    player.inspect("pad-deal")
    player.button("named.save").dblclick()
    totals(player, "+92", "−88", "−1", "−3")
    add_deal(player, Ann=2, Cy=2, **{"<i>Di": 2})
    player.press("named.save")
    totals(player, "+90", "−82", "−3", "−5")

    page.reload()
    page.get_by_role("button", name="Correct deal 1").click()
    radio(player, "Cy", 3)
    player.press("named.save")
    totals(player, "+92", "−82", "−5", "−5")
    player.inspect("pad")
    player.press("pad.finish")
    player.sees("pad.payments")
    player.inspect("pad-settled")
    player.press("pad.share-text")
    player.sees("pad.copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[1:] == [
        *("1 Ann +92", "=2 Cy −5", "=2 <i>Di −5", "4 Bo −82", "", player.words["pad.payments"]),
        *("Bo pays Ann 82", "Cy pays Ann 5", "<i>Di pays Ann 5"),
    ]
    with page.expect_download() as picture:
        player.press("pad.share-picture")
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    player.forgive_network_errors()


def test_a_pad_for_places_and_a_second_tab(visit):
    player = visit(script=NO_WORKERS, size=DESKTOP, language="zh-HK", color_scheme="dark")
    page, words = player.page, player.words
    player.open("pad")
    player.select("options.players", 3)
    player.press("options.house-rules")
    page.get_by_text(words["options.more-rules"]).click()
    player.field("rule.play_for_places").check()
    player.inspect("rules-more")
    player.press("close")
    start_pad(player, "A", "B", "C")
    add_deal(player, C=words["place.1"], A=words["place.2"])
    player.inspect("pad-places")
    player.press("named.save")
    totals(player, "0", "−2", "+2")

    other = page.context.new_page()
    other.goto(page.url)
    other.locator(".deal button").click()
    for _ in range(2):
        other.get_by_role("button", name=words["pad.strike"]).last.click()
    expect(other.locator(".deal")).to_have_count(0)
    player.press("pad.finish")
    player.sees("pad.other-tab")
    totals(player, "0", "0", "0")


def test_a_half_written_deal_is_still_there_after_back(visit):
    player = visit(script=NO_WORKERS)
    player.open("pad")
    player.sees("pad.about")
    start_pad(player, *"ABCD")
    add_deal(player, B=3, C=2)
    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    add_deal(player, D=1)
    player.confirm("named.save")
    totals(player, "+6", "−3", "−2", "−1")
