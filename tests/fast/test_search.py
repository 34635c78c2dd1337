"""docs/search.md, and the likely games that its bot draws on."""

import doctest
import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

pytest.importorskip("numba")

from twobad import bigtwo, bots
from twobad.analysis.bigtwo.ranges import DOUBT
from twobad.cards import DECK, cards_text, parse_cards
from twobad.fast.bigtwo import BatchMaster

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


def test_the_weights_are_the_posterior_that_counting_every_deal_gives():
    hand, hidden, moves = (
        "5d 9c Qh",
        parse_cards("3c 4d 7s Td Kd 2s"),
        ["5d", "8c", "pass", "9c", "pass", "Jd"],
    )
    gone = tuple(set(DECK) - {*hidden, *parse_cards(f"{hand} 8c Jd")})
    master, exact = bots.load("bigtwo/master"), {}
    for first in combinations(hidden, 2):
        for second in combinations([card for card in hidden if card not in first], 3):
            game, weight = bigtwo.Game([hand, [*first, "8c"], [*second, "Jd"]], leader=0), 1
            for move in moves:
                if game.turn:
                    choices = master.assess(replace(game.view(game.turn), gone=gone))
                    weight *= DOUBT + next(it.probability for it in choices if str(it.move) == move)
                game.play(move)
            exact[cards_text(game.view(1).hand), cards_text(game.view(2).hand)] = weight
    games, weights = BatchMaster().likely_games(replace(game.view(0), gone=gone), 1, 20_000)
    found = {
        (cards_text(it.view(1).hand), cards_text(it.view(2).hand)): w
        for it, w in zip(games, weights, strict=True)
    }
    whole = sum(exact.values())
    assert max(exact.values()) > 5 * whole / len(exact)
    assert sum(abs(found.get(deal, 0) - weight / whole) for deal, weight in exact.items()) < 0.06
