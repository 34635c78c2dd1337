"""Writes on the score pad, for the browser tests."""

from playwright.sync_api import expect


def radio(player, name, text):
    player.page.get_by_role("radiogroup", name=name).get_by_role("radio", name=str(text), exact=True).check()


def totals(player, *figures):
    expect(player.page.locator(".totals strong")).to_have_text(list(figures))


def start_pad(player, *names):
    for field, name in zip(player.page.locator(".names input").all(), names, strict=True):
        field.fill(name)
    player.press("pad.start")


def add_deal(player, **picks):
    player.page.locator("main > .primary").click()
    for name, pick in picks.items():
        radio(player, name, pick)
