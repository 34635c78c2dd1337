"""docs/search.md."""

import doctest
import re
from pathlib import Path

import pytest

pytest.importorskip("numba")

from twobad import bigtwo, bots
from twobad.cards import DECK, cards_text, parse_cards

pytestmark = pytest.mark.slow
PAGE = (Path(__file__).parents[2] / "docs" / "search.md").read_text(encoding="utf-8")


def test_the_page_gives_what_it_shows():
    failed, tried = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(PAGE, {}, "search", None, 0)
    )
    assert tried and not failed


def test_the_pages_bot_is_short_and_wins_an_ending_that_master_loses():
    source, names = re.search(r"```python\n(import numpy.*?)```", PAGE, re.DOTALL)[1], {}
    exec(source, names)
    assert len(source.splitlines()) < 50 and not re.search(r"\._|import _", source)
    hand, hidden = "4d 4h 5h 8h 9s Td Ah As", "9d Th Qd Qc"  # an ending that Master misplays
    view = bigtwo.position(hand, [8, 4], gone=cards_text(set(DECK) - set(parse_cards(f"{hand} {hidden}"))))
    master, payoffs = bots.load("bigtwo/master"), []
    for bot in (master, names["Searcher"]()):
        game = bigtwo.sample(view, seed=0)
        game.play(bot.act(view))
        while not game.over:
            game.play(master.act(game.view(game.turn)))
        payoffs.append(game.payoffs()[0])
    assert payoffs[0] < 0 < payoffs[1]
