"""Imported hands on the page: their money, and the tracker."""

import re
from decimal import Decimal

from driving import DESKTOP, NO_WORKERS, drop
from hand_histories import SUMMARY, folded_round, zipped
from owning import exported, offer
from playwright.sync_api import expect

from twobad.analysis import histories

HAND = """\
PokerStars Hand #201:  Badugi Pot Limit ($0.25/$0.50 USD) - 2024/03/09 7:05:00 ET
Table 'Vega' 8-max Seat #2 is the button
Seat 1: Ann ($41.30 in chips)
Seat 2: Bo ($27.15 in chips)
Bo: posts small blind $0.25
Ann: posts big blind $0.50
*** DEALING HANDS ***
Dealt to Ann [Ac 2d 3h 4s]
Bo: raises $0.60 to $1.10
Ann: calls $0.60
*** FIRST DRAW ***
Ann: discards 1 card [4s]
Dealt to Ann [Ac 2d 3h] [9s]
Bo: stands pat
Ann: bets $1.70
Bo: raises $1.70 to $3.40
Ann: raises $5 to $8.40
Bo: folds
Uncalled bet ($5) returned to Ann
Ann collected $8.55 from pot
*** SUMMARY ***
Total pot $9 | Rake $0.45
"""
LIMIT = (
    HAND.partition("Bo: raises")[0].replace("201", "202").replace("Pot Limit ($0.25/$0.50", "Limit ($0.50/$1")
)
LIMIT = (
    LIMIT.replace("3h 4s", "Th Ts")
    + """\
Bo: calls $0.25
Ann: checks
Ann: discards 2 cards [Th Ts]
Dealt to Ann [Ac 2d] [Kd Kc]
Bo: stands pat
Ann: folds
Bo collected $0.95 from pot
*** SUMMARY ***
Total pot $1 | Rake $0.05
"""
)
# The pot, and Bo's and Ann's stacks and bets, before each of the file's moves.
TABLES = [
    "0.75 26.90 0.25 40.80 0.50",
    "1.60 26.05 1.10 40.80 0.50",
    "2.20 26.05 40.20",
    "2.20 26.05 40.20",
    "2.20 26.05 40.20",
    "3.90 26.05 38.50 1.70",
    "7.30 22.65 3.40 38.50 1.70",
    "14.00 22.65 3.40 31.80 8.40",
]


def files(**texts):
    return [[name, list(it if isinstance(it, bytes) else it.encode())] for name, it in texts.items()]


def amounts(locator):
    """Every amount in dollars. Any other number there is small enough to be a count or a rank."""
    text = locator.inner_text().replace("\u2060", "").replace("−", "-")
    bare = re.findall(r"\d+", re.sub(r"\$\d+\.\d\d|\d+%", "", text))
    assert all(int(number) <= 10 for number in bare), text
    return {Decimal(sign + number) for sign, number in re.findall(r"(-?)\$(\d+\.\d\d)", text)}


def dollars(text):
    return set(map(Decimal, text.split()))


def test_every_screen_of_a_cash_hand_has_the_files_amounts(visit):
    player = visit()
    page, sheet, main = player.page, player.page.get_by_role("dialog"), player.page.locator("main")
    player.sees("home.deal")
    drop(page, files(pot=HAND))
    expect(page.locator(".game")).to_contain_text("+\u2060$4.05")
    page.locator("summary").first.click()
    expect(page.locator("tbody th")).to_contain_text(["+\u2060$4.05", "−\u2060$4.50"])

    page.locator(".game").click()
    expect(sheet).to_contain_text("Result +\u2060$4.05.")
    sheet.locator("summary").click()
    cost, rest = re.findall(r"[\d.]+\d", sheet.get_by_text("Decisions cost").inner_text())[1:]
    assert Decimal(rest) - Decimal(cost) in dollars("4.04 4.05 4.06")  # each is rounded
    assert amounts(sheet) >= dollars("0.45 4.05 1.70 8.40")
    player.inspect("cash-summary")
    player.press("review.step-through")
    for step, table in enumerate(TABLES):
        expect(main).to_have_attribute("data-position", f"1 {step}")
        assert amounts(main) >= dollars(f"{table} 0.25 0.50")
        assert set().union(*map(amounts, main.locator(".seat, .total").all())) == dollars(table)
        player.press("review.next")
    expect(page.locator(".award")).to_contain_text("$8.55")
    assert amounts(main) == dollars("8.55 45.35 22.65")
    player.press("table.history")
    assert amounts(sheet.locator(".scores")) == dollars("41.30 45.35 4.05 27.15 22.65 -4.50")
    assert amounts(sheet) - amounts(sheet.locator(".scores")) == dollars("1.10 0.60 1.70 3.40 8.40 8.55")
    player.inspect("cash-scores")
    player.press("close")

    page.get_by_role("slider").fill("1")
    player.press("analyse.open")
    expect(page.locator("button.option", has_text="Fold")).to_contain_text("−\u2060$0.50")
    assert amounts(main) >= dollars(f"{TABLES[1]} 3.30")
    page.go_back()
    player.press("review.play-on")
    player.await_turn()
    typed = player.field("badugi.amount")
    expect(typed).to_have_value("1.7")
    for wrong in ("300", "3.005"):
        typed.fill(wrong)
        expect(page.locator(".refused")).to_have_text("$1.70 to $3.30")
    typed.fill("3")
    assert amounts(main) == dollars(f"{TABLES[1]} 0.25 0.60 1.70 2.20 3.30 3.00")
    player.inspect("cash-play-on")
    player.moved(page.get_by_role("button", name="Raise to $3.00").click)
    player.press("table.history")
    assert amounts(sheet) >= dollars("41.30 27.15 1.10 3.00")
    player.press("close")

    player.open("drill/deal/stars-201")
    player.await_turn()
    assert amounts(main) & dollars("40.80 40.20 38.50")
    player.open("leaks")
    expect(page.locator("tbody th").first).to_contain_text("$4.05")

    drop(page, files(limit=LIMIT))
    expect(page.locator(".game")).to_have_count(2)
    page.locator(".game", has_text="−\u2060$0.50").click()
    expect(sheet.locator("details")).to_contain_text(re.compile("Discard 10♠. 10♥"))
    with page.expect_download() as download:
        page.get_by_role("button", name="PHH").click()
    written = download.value.path().read_bytes()
    (hand,) = histories.read(written)["hands"]
    assert (hand["id"], hand["net"], hand["unit"]["symbol"]) == ("stars-202", [-50, 45], "$")
    player.press("close")
    drop(page, files(again=written))
    expect(page.locator(".imported")).to_contain_text("1 was here already")


def test_a_refused_file_is_not_pushed_out_of_sight_by_the_hands_of_another(visit):
    player, night = visit(), "".join(folded_round(number, {"Ann": 900, "Ed": 900}) for number in range(1, 31))
    player.open("games")
    given = {"night.txt": night.encode(), "diary.txt": b"Dear diary"}
    player.page.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": content} for name, content in given.items()]
    )
    expect(player.page.locator(".game")).to_have_count(30, timeout=45_000)
    expect(player.page.get_by_role("alert")).to_be_in_viewport()


def test_imports_heroes_filters_and_prizes(visit):
    bo, table = "Bo (the) Bold", {"Ann": 900, "Ed": 900, "Cy": 900}
    night = folded_round(1, table) + folded_round(2, {"Cy": 900, bo: 5000, "Ann": 1500})
    player = visit(size=DESKTOP)
    page, sheet = player.page, player.page.get_by_role("dialog")
    player.open("games")
    # The first file is read only when the test says, so that the second is picked meanwhile.
    page.evaluate(
        """() => {
          const read = Blob.prototype.arrayBuffer;
          const held = new Promise((resolve) => (window.release = resolve));
          Blob.prototype.arrayBuffer = function () { return held.then(() => read.call(this)); };
        }"""
    )
    for name, content in (
        ("night.zip", zipped({"a.txt": night, "b.txt": SUMMARY})),
        ("ed.txt", folded_round(1, table, "Ed").encode()),
    ):
        page.locator("[type=file]").set_input_files(
            {"name": name, "mimeType": "text/plain", "buffer": content}
        )
    expect(page.locator(".importing")).to_have_text("Importing night.zip (1 of 2)")
    page.evaluate("release()")
    expect(page.locator(".imported")).to_contain_text(
        ["2 games added The summary of tournament 77", "1 game added"]
    )

    def payouts():
        return {game["id"][6:]: game["record"].get("payouts") for game in player.stored()}

    assert payouts() == {"1": None, "1~1": None, "2": [100050, 60000, 40000]}
    page.locator(".tournaments summary").click()
    player.press("prizes.title")
    player.field("prizes.field").fill("20 30")
    player.press("prizes.save")
    expect(sheet.get_by_role("alert")).to_contain_text("first place down")
    player.inspect("prizes")
    player.field("prizes.field").fill("$6, $4")
    player.field("prizes.field").press("Enter")
    expect(page.locator(".tournaments")).to_contain_text("1 judged for prizes of 60% 40%")
    assert payouts()["2"] == [600, 400]

    player.press("leaks.title")
    counted = page.locator("section h2").first
    expect(counted).to_have_text("2 hands")
    player.select("leaks.hero", "Ed")
    expect(counted).to_have_text("1 hand")
    player.press("leaks.merge")
    sheet.get_by_label("Ann").check()
    expect(counted).to_have_text("3 hands")
    player.inspect("merge")
    player.press("close")
    page.locator(".opponents").get_by_role("button", name=bo).click()
    player.inspect("opponent")
    player.press("leaks.against")
    expect(counted).to_have_text("1 hand")
    page.locator(".filters summary").click()
    page.locator(".filters").get_by_label("Position").select_option("small blind")
    player.sees("leaks.none")
    player.press("leaks.clear")
    expect(counted).to_have_text("3 hands")
    player.inspect("filters")

    page.go_back()
    page.locator(".imports summary").click()
    page.locator(".tournaments summary").click()
    player.inspect("imports")
    page.get_by_role("button", name="Delete night.zip").click()
    player.confirm("imports.delete-yes")
    expect(page.locator(".game")).to_have_count(1)
    assert list(payouts()) == ["1~1"]
    drop(page, files(again=folded_round(1, table, "Ed")))
    expect(page.locator(".imported")).to_contain_text("1 was here already")

    other = visit(script=NO_WORKERS)
    offer(other, exported(player))
    expect(other.page.locator(".imported")).to_contain_text("1 game added")
    assert other.stored("mergers") == [{"name": "Ann", "into": "Ed"}]
    assert (other.stored("prizes"), other.stored()) == (player.stored("prizes"), player.stored())
