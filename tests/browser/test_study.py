import pytest
from driving import DESKTOP, NO_WORKERS, drop
from playwright.sync_api import expect
from sitting import simple_move

from twobad.analysis import badugi, bigtwo
from twobad.analysis.bigtwo import puzzles


def shown_cards(player):
    labels = player.page.locator("main [role=img]").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    return sum(label.count(" of ") for label in labels)


@pytest.mark.parametrize(("game", "reviewer"), [("bigtwo", bigtwo), ("badugi", badugi)])
def test_a_review_its_other_line_and_its_shared_link(visit, game, reviewer):
    player = visit(script=NO_WORKERS, seed=3)
    page = player.page
    player.choose(f"game.{game}")
    player.press("home.deal")
    player.skip_to_end(simple_move)
    (played,) = player.stored()
    findings = reviewer.review(played["record"], played["seat"])["findings"]
    player.press("review.open")
    expect(page.locator("button.finding")).to_have_count(len(findings))
    player.press("share.link")
    link = player.field("link.label").input_value()
    player.inspect(f"review-{game}")
    player.field("review.face-up").check()
    page.locator("button.finding").first.click()
    expect(page.locator("main")).to_have_attribute("data-position", f"1 {findings[0]['index']}")
    assert shown_cards(player) >= 4
    player.inspect(f"stepping-{game}")

    friend = visit(link, script=NO_WORKERS, size=DESKTOP, seed=2)
    expect(friend.page.locator("button.finding")).to_have_count(len(findings))
    expect(friend.field("review.face-up")).to_have_count(0)
    friend.page.locator("button.finding").first.click()
    assert friend.hand == player.hand
    expect(friend.page.locator(".note")).to_contain_text("A friend:")
    friend.inspect(f"shared-{game}")
    friend.press("review.play-on")
    friend.sees("play.practice")
    friend.finish_deal() if game == "badugi" else friend.follow_hint()
    assert friend.stored() == []
    friend.page.goto(link[:-30])
    friend.sees("review.bad-link")


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_a_guided_deal_is_short_and_ends_in_a_win(visit, game):
    player, said = visit(script=NO_WORKERS), []
    player.choose(f"game.{game}")
    player.page.get_by_role("button", name=player.words["tile.learn"]).click()
    while player.await_turn():
        expect(player.page.locator(f"[data-hinted='{player.position}']")).to_be_attached()
        said.append(player.page.locator(".coach").inner_text())
        if len(said) == 1:
            player.inspect(f"lesson-{game}")
        player.play_selection()
    assert 5 <= len(said) <= 10 and len(set(said)) >= 5
    assert player.stored("table.lesson")["state"]["chairs"][0]["payoff"] > 0
    assert player.stored() == []
    player.inspect(f"lesson-end-{game}")
    player.press("play.lesson-done")
    player.sees("home.deal")


def test_a_puzzle_fails_on_a_wrong_move_and_is_solved_by_the_right_ones(visit):
    player, first = visit(script=NO_WORKERS), puzzles.puzzle(1)
    player.open("puzzles")
    player.page.get_by_role("link", name="1", exact=True).click()
    player.await_turn()
    player.inspect("puzzle")
    wrong = next(move for move in first.view.legal_moves if move not in first.solutions)
    for card in wrong.cards:
        player.tap(card)
    player.play_selection()
    player.sees("puzzle.failed")
    player.press("retry")
    player.sees("puzzle.task")
    player.finish_deal()
    player.sees("puzzle.solved")
    player.press("puzzle.all")
    expect(player.page.get_by_role("link", name="1 ✓", exact=True)).to_be_visible()
    player.inspect("puzzles")


def test_the_calculator_works_offline(visit):
    player = visit()
    page = player.page
    player.go_offline()
    player.open("equity")
    player.press("odds.dead")
    page.get_by_role("button", name="9 of clubs", exact=True).click()
    expect(page.locator(".share strong").first).to_have_text("37.10%")
    player.sees("odds.exact")
    player.inspect("equity")
    page.locator("button.cards").first.click()
    for card in ("10 of hearts", "10 of diamonds"):  # the second finds every hand full
        page.get_by_role("button", name=card, exact=True).click()
    player.sees("odds.full")
    expect(page.locator("[data-pick][aria-pressed=true]")).to_have_count(9)
    player.press("odds.add")
    player.select("odds.holds", "any 8 badugi or better")
    expect(page.locator(".share").last).to_contain_text("±")


def test_dropped_histories_join_the_past_games_once(visit, shared):
    weak = visit(script=NO_WORKERS)
    weak.sees("home.deal")
    drop(weak.page, [["a.txt", [32] * 70]])
    expect(weak.page.get_by_role("alert")).to_contain_text(weak.words["problem.private"])

    player = visit()
    page = player.page
    player.go_offline()
    player.open("games")
    names = ["stars-cash-limit.txt", "alice-carol-wikipedia.phh", "merge-pot-limit.txt"]
    files = [[name, list((shared / "histories" / name).read_bytes())] for name in names]
    for added in (["4 games", "1 game"], ["0 games", "0 games"]):
        player.sees("data.import")
        drop(page, files)
        expect(page.locator(".imported")).to_contain_text(added)
        expect(page.get_by_role("alert")).to_contain_text("This is a Merge history")
    page.locator("summary").first.click()
    expect(page.locator("tbody tr").first).to_contain_text("4 hands · −\u2060$0.35")
    player.inspect("imported")
    for game, moves in ((3, 35), (4, 25)):
        page.locator(".game").nth(game).click()
        player.press("review.step-through")
        page.get_by_role("slider").press("End")
        assert int(player.position.split()[1]) >= moves
        if game == 3:
            expect(page.locator(".award")).to_contain_text(["$2.90", "$2.55"])
            player.inspect("imported-hand")
            page.get_by_role("slider").press("Home")
            player.press("review.play-on")
            player.sees("play.practice")
            expect(page.locator("main")).to_contain_text("$0.")
            page.go_back()
            player.press("review.summary")
            player.press("share.link")
            page.goto(player.field("link.label").input_value())
            player.sees("review.open")
            expect(page.get_by_role("dialog")).to_contain_text("Shared by")
            expect(page.locator("main")).to_contain_text("$0.")
            page.go_back()
            expect(page.get_by_role("dialog")).to_have_count(0)
            page.go_back()
            player.press("close")
        page.go_back()
