import json

import pytest
from typer.testing import CliRunner

from twobad.analysis.badugi.equity import BadQuestion, equity
from twobad.analysis.badugi.equity.notation import read_range
from twobad.cli import app

DRAW_AND_PAT = ["Ac 2d 3h", "Kc Qd Jh Ts"]


def shares(answer, name="win"):
    return [hand[name] for hand in answer["hands"]]


@pytest.mark.parametrize(("draws", "share"), [(1, 0.2045), (2, 0.3710), (3, 0.5058)])
def test_the_best_draw_against_the_worst_badugi(draws, share):
    answer = equity(DRAW_AND_PAT, draws, "9c")
    assert answer["exact"]
    assert shares(answer) == pytest.approx([share, 1 - share], abs=5e-5)
    assert shares(answer, "outs") == [["4s", "5s", "6s", "7s", "8s", "9s", "Js", "Qs", "Ks"], None]


def test_the_chance_of_a_dealt_badugi():
    assert len(read_range("any badugi")) / 270725 == pytest.approx(0.0634, abs=5e-5)


@pytest.mark.parametrize(("draws", "share"), [(1, 0.2083), (2, 0.3768), (3, 0.5123)])
def test_ten_outs_among_48_unseen_cards(draws, share):
    hand = equity(["Ac 2d 3h Kc", "random"], draws, samples=100)["hands"][0]
    assert (len(hand["outs"]), hand["hit"]) == (10, pytest.approx(share, abs=5e-5))


@pytest.mark.parametrize(
    ("hands", "draws", "keep"),
    [
        (DRAW_AND_PAT, 2, "any"),
        (["Ac 2d 3h", "As 2c 3d", "Kc Qd Jh Ts"], 1, "any"),
        (["Ac 2d", "9c 8d 7h 7s"], 1, "any"),
        (["Ac 2d 3h Ks", "Qc Jd 5h 4s"], 2, ["8", "pat"]),
        (["8c 6d 3h As", "any 8 badugi or better"], 0, "any"),
    ],
)
def test_sampling_agrees_with_the_exact_answer(hands, draws, keep):
    exact, sampled = equity(hands, draws, keep=keep), equity(hands, draws, keep=keep, samples=10_000)
    assert (exact["exact"], sampled["exact"], sampled["samples"]) == (True, False, 10_000)
    assert sum(shares(exact, "equity")) == pytest.approx(1)
    for sure, guess in zip(exact["hands"], sampled["hands"], strict=True):
        assert abs(sure["win"] - guess["win"]) < 1.6 * guess["margin"]
        assert sure["tie"] == pytest.approx(guess["tie"], abs=0.01)


def test_equal_hands_tie():
    answer = equity(["Ac 2d 3h 4s", "Ad 2h 3s 4c", "Kc Kd Kh Ks"], 0)
    assert (shares(answer), shares(answer, "tie"), shares(answer, "equity")) == (
        [0] * 3,
        [1, 1, 0],
        [0.5, 0.5, 0],
    )


def test_a_drawing_rule_breaks_a_rough_badugi():
    hands = ["Ac 2d 3h Ks", "Qc Jd 5h 4s"]
    assert shares(equity(hands, 1))[0] == 0
    assert shares(equity(hands, 1, keep=["J", "pat"]))[0] == pytest.approx(8 / 44)


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("any 8 badugi or better", 70 * 24),
        ("Eight-high Badugi or better", 70 * 24),
        ("badugi 8+", 70 * 24),
        ("8 badugi", 35 * 24),
        ("3-card 7 or better", 35 * 24),
        ("any two-card 5 or better", 10 * 12),
    ],
)
def test_ranges(text, starts):
    assert len(read_range(text)) == starts


def test_eight_hands_that_keep_drawing_get_a_reshuffle():
    answer = equity(["random"] * 8, 3, keep="A", samples=800)
    assert shares(answer, "equity") == pytest.approx([1 / 8] * 8, abs=0.05)


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ({"hands": ["Ac"]}, "hand_count"),
        ({"hands": ["random"] * 9}, "hand_count"),
        ({"hands": ["Ac 2x", "random"]}, "unreadable"),
        ({"hands": [" ", "random"]}, "unreadable"),
        ({"hands": [None, "random"]}, "unreadable"),
        ({"hands": ["Ac 2d 3h 4s 5c", "random"]}, "too_many_cards"),
        ({"hands": ["any 3 badugi", "random"]}, "empty_range"),
        ({"hands": ["4 badugi"] * 5}, "ranges_clash"),
        ({"hands": ["4 badugi", "Ac Ad Ah As"]}, "ranges_clash"),
        ({"dead": "Ac"}, "repeated"),
        ({"dead": "nine"}, "bad_dead"),
        ({"draws": 4}, "draws"),
        ({"draws": 0}, "no_draw_left"),
        ({"keep": "15"}, "rule"),
        ({"keep": ["8"] * 3}, "rule_count"),
        ({"samples": 10**9}, "samples"),
        ({"seed": 0.5}, "seed"),
        ({"hands": ["random"] * 8, "dead": "2c 3c 4c 5c 6c 7c 8c 9c Tc"}, "too_few_cards"),
    ],
)
def test_a_bad_question_is_refused(question, code):
    with pytest.raises(BadQuestion) as refusal:
        equity(**{"hands": DRAW_AND_PAT, **question})
    assert refusal.value.code == f"equity.{code}"
    assert "{" not in str(refusal.value)


def test_the_command():
    arguments = ["equity", *DRAW_AND_PAT, "--draws", "2", "--dead", "9c"]
    assert "Wins 37.10%" in CliRunner().invoke(app, arguments).output
    assert json.loads(CliRunner().invoke(app, [*arguments, "--json"]).output) == equity(DRAW_AND_PAT, 2, "9c")
    refused = CliRunner().invoke(app, ["equity", "Ac 2d", "Ac 3d"])
    assert (refused.exit_code, refused.output) == (2, "Error: A♣ is given twice\n")
