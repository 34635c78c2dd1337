"""Ranges as players write them, and Master's charts."""

import json
from collections import Counter
from itertools import combinations

import pytest
from typer.testing import CliRunner

from twobad import badugi, bots
from twobad.analysis.badugi import charts
from twobad.analysis.badugi.equity import BadQuestion, equity
from twobad.analysis.badugi.equity.notation import EXAMPLES, read_range
from twobad.cards import DECK
from twobad.cli import app


def ranks(cards):
    return tuple("A23456789TJQK".index(card.rank) + 1 for card in badugi.evaluate(cards).cards)


@pytest.fixture(scope="module")
def dealt():
    """By enumeration, how many sets of 2, 3 and 4 cards have each list of playing ranks."""
    values = Counter(map(badugi.evaluate, combinations(DECK, 4)))
    found = {size: Counter(map(ranks, combinations(DECK, size))) for size in (2, 3)}
    return found | {4: Counter({ranks(value.cards): count for value, count in values.items()})}


@pytest.mark.parametrize(
    ("text", "cards", "holds"),
    [
        ("A23", 3, lambda it: it == (3, 2, 1)),
        ("3-2-A", 3, lambda it: it == (3, 2, 1)),
        ("A23x", 4, lambda it: it == (3, 2, 1)),
        ("A2xx", 4, lambda it: it == (2, 1)),
        ("A234", 4, lambda it: it == (4, 3, 2, 1)),
        ("75x", 3, lambda it: len(it) == 3 and it[:2] == (7, 5)),
        ("75x+", 3, lambda it: len(it) == 3 and it[:2] <= (7, 5)),
        ("Three-Card 75+", 3, lambda it: len(it) == 3 and it[:2] <= (7, 5)),
        ("two-card 4+", 2, lambda it: len(it) == 2 and it[0] <= 4),
        ("9–J badugi", 4, lambda it: len(it) == 4 and 9 <= it[0] <= 11),
        ("8-7 badugi", 4, lambda it: len(it) == 4 and it[:2] == (8, 7)),
        ("10xxx", 4, lambda it: len(it) == 4 and it[0] == 10),
        (
            "any badugi, 75x+ or A2",
            4,
            lambda it: len(it) == 4 or it == (2, 1) or (len(it) == 3 and it < (7, 6)),
        ),
        ("8 badugi or better, 7 badugi", 4, lambda it: len(it) == 4 and it[0] <= 8),
        ("top 100%", 4, lambda it: True),
    ],
)
def test_a_range_has_the_hands_that_enumeration_finds(dealt, text, cards, holds):
    starts = read_range(text)
    assert len(set(map(frozenset, starts))) == len(starts)
    assert len(starts) == sum(count for it, count in dealt[cards].items() if holds(it))
    assert all(holds(ranks(start)) for start in starts[::97])


def test_the_top_fifth_is_the_best_fifth(dealt):
    starts = read_range("top 20%")
    worst = ranks(min(starts, key=badugi.evaluate))
    better = sum(count for it, count in dealt[4].items() if (-len(it), it) < (-len(worst), worst))
    assert better < 270_725 / 5 <= len(starts) == better + dealt[4][worst]


def test_masters_opening_range_is_what_master_opens():
    early, late = (set(read_range(f"what Master opens from the {it}")) for it in ("hijack", "button"))
    assert 10_000 < len(early) < len(late) < 200_000
    master, agreed = bots.load("badugi/master", 0), 0
    for seed in range(200):
        hand = badugi.Game.deal(seed=seed).view(0).hand
        move = master.act(badugi.position(hand, stacks=[200] * 6, moves=["fold"] * 3))
        agreed += (move.action != "fold") == (hand in late)
    assert agreed > 180


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("9-j badgui", "9-j badugi"),
        ("top 20", "top 20%"),
        ("75x++!", "75x+"),
        ("tree-card 7+", "three-card 7+"),
    ],
)
def test_a_range_that_is_not_understood_gets_the_nearest_that_is(text, nearest):
    with pytest.raises(BadQuestion) as refusal:
        equity([text, "random"])
    assert refusal.value.values["nearest"] == nearest


def test_every_example_is_understood():
    assert all(read_range(example) for example in EXAMPLES[2:])


def test_only_cards_that_can_win_are_outs():
    assert equity(["Ac 2d 3h", "5 badugi or better"], 1)["hands"][0]["outs"] == ["4s", "5s"]


@pytest.mark.parametrize("samples", [None, 20_000])
def test_keep_rules_may_differ_from_draw_to_draw(samples):
    def wins(keep):
        return equity(["Ac 2d 3h Ks", "4c 5d 6h 7s"], 2, keep=[keep, "pat"], samples=samples)["hands"][0][
            "win"
        ]

    assert wins("pat/6") == pytest.approx(3 / 44, abs=0.006)
    assert wins("6/pat") == pytest.approx(3 / 44, abs=0.006)
    assert wins("6/6") == pytest.approx(1 - 41 / 44 * 40 / 43, abs=0.008)


def test_a_chart_covers_every_hand_and_says_how_master_plays_it():
    found = charts.chart(charts.opening("under the gun"))
    cells = {(cell["size"], cell["top"]): cell["shares"] for cell in found["cells"]}
    assert sum(cell["hands"] for cell in found["cells"]) == 270_725
    assert all(sum(shares.values()) == pytest.approx(1, abs=0.02) for shares in cells.values())
    assert "fold" not in cells[4, "43"] and cells[2, "KQ"]["fold"] > 0.9
    assert found["measured"]["betting"] == "limit"


def test_the_chart_command(tmp_path):
    def run(*arguments):
        return CliRunner().invoke(app, ["chart", *arguments])

    assert "Three-card hands" in run("cutoff", f"--out={tmp_path / 'chart.csv'}").stdout
    assert (tmp_path / "chart.csv").read_text().splitlines()[1].startswith("4,43xx,24,")
    drawing = json.loads(run("--players=2", "--moves=call, check", "--json").stdout)
    assert drawing["cells"][0]["shares"] == {"pat": 1}
    assert "is one of: button" in run("hijack", "--players=2").stderr
