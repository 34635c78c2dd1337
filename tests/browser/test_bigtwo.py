import pytest
from driving import DESKTOP, NO_WORKERS, PHONE
from playwright.sync_api import expect

from twobad import replay


@pytest.mark.parametrize(
    ("size", "rules"), [(DESKTOP, "classic"), (PHONE, "stakes")], ids=["classic", "stakes"]
)
def test_a_whole_game(visit, size, rules):
    player = visit(
        script=None if rules == "classic" else NO_WORKERS,
        size=size,
        color_scheme="dark" if rules == "stakes" else "light",
    )
    page = player.page
    player.select("options.rules", rules)
    player.inspect(f"home-{rules}")
    player.press("home.deal")
    player.await_turn()
    assert len(player.hand) == 13
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    player.inspect(f"bigtwo-{rules}")
    for sheet in ("help.title", "table.history", "settings.title"):
        player.press(sheet)
        expect(page.get_by_role("dialog")).to_be_visible()
        player.inspect(f"{sheet}-{rules}")
        player.press("close")
    player.finish_deal() if rules == "classic" else player.skip_to_end()
    player.inspect(f"result-{rules}")

    (game,) = player.stored()
    payoffs = [payoff * (10 if rules == "stakes" else 1) for payoff in replay(game["record"]).payoffs()]
    shown = page.locator("section tbody td:first-of-type").all_inner_texts()
    assert [int(text.replace("−", "-")) for text in shown] == sorted(payoffs, reverse=True)
    player.moved(lambda: player.press("bigtwo.again"))
    assert player.stored("table.bigtwo")["state"]["chairs"][0]["net"] == payoffs[0]


def test_a_whole_game_by_keyboard_alone(visit):
    player = visit(script=NO_WORKERS, size=DESKTOP)
    page, press = player.page, player.page.keyboard.press

    def tab_to(selector):
        for _ in range(30):
            if page.locator(f"{selector}:focus").count():
                return
            press("Tab")
        raise AssertionError(f"{selector} cannot be reached")

    def turn():
        player.take_hint(lambda: press("h"))
        wanted = player.selected
        press("Escape")
        tab_to(".fan button")
        press("Home")
        for card in player.hand:
            if card in wanted:
                press("Space")
            press("ArrowRight")
        assert player.selected == wanted
        player.moved(lambda: press("Enter" if wanted else "p"))

    player.select("options.players", 2)
    tab_to("button.primary")
    press("Enter")
    player.finish_deal(turn)
    assert "win" in page.locator("[aria-live=polite]").inner_text()
    expect(player.button("bigtwo.again")).to_be_focused()
    player.moved(lambda: press("Enter"))


def test_selecting_sorting_and_arranging(visit):
    player = visit(script=NO_WORKERS)
    page = player.page
    player.press("home.deal")
    player.await_turn()
    hand = player.hand

    def drag(first, last):
        for card, then in ((first, page.mouse.down), (last, page.mouse.up)):
            box = page.locator(f"[data-card='{card}']").bounding_box()
            page.mouse.move(box["x"] + 8, box["y"] + 40, steps=6)
            then()

    drag(hand[2], hand[5])
    assert player.selected == hand[2:6]
    expect(page.locator(".play")).to_have_text(player.words["bigtwo.no-set"])
    page.locator(f"[data-card='{hand[2]}']").tap(position={"x": 8, "y": 40})
    assert player.selected == hand[3:6]
    page.get_by_role("button", name="Pair").first.click()
    assert len(player.selected) == 2 and len({card[0] for card in player.selected}) == 1

    page.get_by_role("button", name="Card order").click()
    by_suit = player.hand
    assert by_suit == sorted(hand, key=lambda card: "dchs".index(card[1]))
    page.get_by_role("button", name="Card order").click()
    drag(by_suit[0], by_suit[3])
    drag(by_suit[12], by_suit[1])
    arranged = [by_suit[12], *by_suit[1:4], by_suit[0], *by_suit[4:12]]
    assert player.hand == arranged
    page.reload()
    player.await_turn()
    assert player.hand == arranged


def test_passing_automatically_and_the_last_cards_warning(visit):
    player = visit(script=NO_WORKERS)
    player.press("settings.title")
    player.field("settings.auto-pass").check()
    player.press("close")
    player.press("home.deal")
    player.page.evaluate(
        "new MutationObserver(() => (window.warned ||= !!document.querySelector('.tag.warning')))"
        ".observe(document.body, { childList: true, subtree: true })"
    )
    choice_or_end = "main[data-turn=true]:has(.play.yours), main[data-phase=between]"
    passes = 0
    while player.page.wait_for_selector(choice_or_end).get_attribute("data-phase") == "playing":
        player.take_hint()
        passes += not player.selected
        player.play_selection()
    history = replay(player.stored()[0]["record"]).view(0).history
    assert sum(seat == 0 and str(move) == "pass" for seat, move in history) > passes
    assert player.page.evaluate("warned")


def test_settings_that_contradict_each_other_are_refused_with_the_cause(visit):
    player = visit(script=NO_WORKERS)
    player.select("options.rules", "stakes")
    player.press("options.house-rules")
    player.page.get_by_text(player.words["options.more-rules"]).click()
    player.field("rule.bombs").check()
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("where a bomb may beat it")
    player.inspect("house-rules")
    player.press("close")
    player.page.reload()
    player.press("home.deal")
    expect(player.page.get_by_role("alert")).to_contain_text("where a bomb may beat it")
