"""Games that a program wrote, opened on the page."""

import json
from importlib import import_module

import pytest
from driving import DESKTOP, NO_WORKERS, PHONE, drop
from playwright.sync_api import expect

import twobad
from twobad import bots


def saved_lines(game, tmp_path, **table):
    import_module(f"twobad.arena.{game}").match(
        "easy", "master", 6, seed=1, workers=1, save=tmp_path / "games.jsonl", **table
    )
    return (tmp_path / "games.jsonl").read_text().splitlines()


def doubtful_moves(game, lines):
    """Moves, other than bets, of which Master is not sure: the line, the move's number, and its chance."""
    master = bots.load(f"{game}/master")
    for number, record in enumerate(json.loads(line)["record"] for line in lines):
        for index, move in enumerate(record["moves"]):
            position = twobad.replay(record, index)
            chances = {str(it[0]): it[1] for it in master.assess(position.view(position.turn))}
            if 0.1 < chances.get(move, 0) < 0.9 and not move.startswith(("bet", "raise")):
                yield number, index, chances[move]


def opened_with(visit, name, data, **options):
    player = visit(script=NO_WORKERS, **options)
    player.page.wait_for_selector(".points")
    drop(player.page, [[name, list(data)]])
    return player


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize(
    ("game", "table", "language", "theme"),
    [("bigtwo", {}, "en", "light"), ("badugi", {"players": 3, "betting": "pot"}, "zh-HK", "dark")],
)
def test_the_arenas_games_open_face_up_with_each_moves_chance(
    visit, tmp_path, size, game, table, language, theme
):
    lines = saved_lines(game, tmp_path, **table)
    text = "\n".join([*lines, lines[0][:50]])  # as a run that was stopped leaves it
    player = opened_with(
        visit, "games.jsonl", text.encode(), size=size, language=language, color_scheme=theme
    )
    page, listed = player.page, player.page.get_by_role("region", name="games.jsonl")
    expect(listed.get_by_role("status")).to_contain_text(str(len(lines)))
    expect(listed.get_by_role("alert")).to_contain_text(str(len(lines) + 1))
    player.inspect(f"saved-games-{game}")

    number, index, chance = next(doubtful_moves(game, lines))
    listed.get_by_role("link").nth(number).press("Enter")
    expect(page.locator("main")).to_have_attribute("data-position", "1 0")
    for _ in range(index):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".note")).to_contain_text(f"{chance:.0%}")
    player.inspect(f"watching-{game}")
    page.go_back()
    player.press("watch.close")
    expect(listed).to_have_count(0)
    assert player.stored() == []


def test_a_single_record_opens_at_once_however_it_was_saved(visit, tmp_path):
    record = json.loads(saved_lines("bigtwo", tmp_path)[0])["record"]
    player = opened_with(
        visit, "game.json", json.dumps(record, indent=2).replace("\n", "\r\n").encode("utf-16")
    )
    expect(player.page.locator("main")).to_have_attribute("data-position", "1 0")
    labels = player.page.locator("main [role=img]").evaluate_all("(all) => all.map((one) => one.ariaLabel)")
    assert sum(label.count(" of ") for label in labels) + len(player.hand) == 52
    player.press("review.next")
    expect(player.page.locator(".note")).to_contain_text("Master gives this")

    drop(player.page, [["list.json", list(json.dumps([record] * 3).encode())]])
    expect(player.page.get_by_role("region", name="list.json").get_by_role("link")).to_have_count(3)

    drop(player.page, [["pasted.json", list(f"```json\n{json.dumps(record)}\n```".encode())]])
    expect(player.page.get_by_role("region", name="pasted.json").get_by_role("link")).to_have_count(1)

    record["moves"][0] = "pass"
    drop(player.page, [["wrong.json", list(json.dumps(record).encode())]])
    expect(player.page.get_by_role("alert")).to_contain_text("pass")
