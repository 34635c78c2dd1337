"""Advice is true of typed positions, and explanations are true of the engine."""

import json
from math import hypot
from random import Random
from statistics import fmean, stdev

import pytest
from badugi_deals import check_down, position, random_deal
from bigtwo_tables import TABLES, random_views
from sitting import ask
from typer.testing import CliRunner

import twobad
from twobad import analysis, badugi, bigtwo, bots
from twobad.analysis.badugi import reasons
from twobad.analysis.bigtwo.reasons import reason
from twobad.cli import app


def played_out(game, move, master):
    seat = game.turn
    game.play(move)
    while not game.over:
        game.play(master.act(game.view(game.turn)))
    return game.payoffs()[seat]


def assert_agrees(option, payoffs):
    assert (
        abs(option.expected - fmean(payoffs))
        <= 3 * hypot(option.error, stdev(payoffs) / len(payoffs) ** 0.5) + 1e-3
    )


def test_big_two_advice_agrees_with_play_outs():
    view, master = bigtwo.position("Ks Kh 9d 5c 4d", [5, 3, 1, 4], "hong-kong"), bots.load("bigtwo/master")
    options = analysis.advise(view, 1, playouts=30)
    assert {option.move for option in options} == set(view.legal_moves)
    assert [it.expected for it in options] == sorted((it.expected for it in options), reverse=True)
    for option in options[::2]:
        assert_agrees(option, [played_out(twobad.sample(view, -n), option.move, master) for n in range(30)])


def test_big_two_advice_reads_the_others_passes():
    """An opponent who could have gone out on an 8, and passed, is unlikely to hold a higher card."""
    game = bigtwo.Game(["3d 8d 8s", "4c"], leader=0)
    game.play("8d")
    game.play("pass")
    best = analysis.advise(game.view(0), 1, playouts=100)[0]
    # Of 49 unseen cards, 19 are below both 8s, 2 between them and 28 above. The last 30 weigh 0.15 each.
    truth = (19 + 0.15 * (2 - 28)) / (19 + 0.15 * 30)
    assert str(best.move) == "8s" and abs(best.expected - truth) < 3 * best.error < 0.3


def test_the_error_is_the_standard_error_of_the_play_outs():
    """Leading the 8 wins or loses one point, so the mean fixes the variance."""
    best = analysis.advise(bigtwo.position("3d 8s", [2, 1]), 1, playouts=50)[0]
    assert abs(best.expected) < 1
    assert best.error == pytest.approx(((1 - best.expected**2) / 49) ** 0.5, abs=0.002)


def test_badugi_advice_reads_the_others_moves():
    """A jack-high badugi is far ahead of any four cards, but not of one who stands pat and raises."""
    moves = [
        "raise 4",
        "call",
        "pat",
        "pat",
        "check",
        "bet 2",
        "call",
        "pat",
        "pat",
        "check",
        "bet 4",
        "call",
    ]
    view = badugi.position("Jc 9d 4h As", moves=[*moves, "pat", "pat", "bet 4", "raise 8"])
    options = {str(option.move): option for option in analysis.advise(view, 1, playouts=100)}
    assert (options["fold"].expected, options["fold"].error) == (-14, 0)
    blind = [played_out(twobad.sample(view, seed), "call", bots.load("badugi/caller")) for seed in range(100)]
    assert options["call"].expected + 3 * options["call"].error < fmean(blind)


def test_advice_in_mid_deal_is_fixed_by_its_seed():
    view = list(random_views("stakes", 3, 1, Random(1)))[-6]
    assert analysis.advise(view, 3, playouts=2) == analysis.advise(view, 3, playouts=2)


def test_the_command():
    def run(*arguments):
        return CliRunner().invoke(app, ["advise", *arguments])

    best = json.loads(run("bigtwo", "3d 2s", "--counts=2,1", "--playouts=8", "--json").stdout)[0]
    assert (best["move"], best["expected"], best["error"]) == ("2s", 1, 0)
    rules = '--rules={"triples": false}'
    assert "not a set" in run("bigtwo", "3d 2s", "--counts=2,1", "--pile=4d 4c 4h", rules).stderr
    assert "fold" in run("badugi", "Ac 2d 3h Ks", "--moves=raise 4", "--playouts=8").stdout
    assert "Move 1 cannot be made" in run("badugi", "Ac 2d 3h Ks", "--moves=raise 5").stderr


def test_a_short_stack_is_told_only_of_the_chips_that_it_can_win():
    game = position([14, 200, 200], betting="pot", moves="raise 4,raise 8,raise 20,raise 32")
    assert reasons.reason(game.view(0), *game.legal_moves()[::-1])[1]["pot"] == 36


@pytest.mark.parametrize("seed", range(40))
def test_the_pot_in_reach_is_what_a_call_with_the_best_hand_wins(seed):
    random = Random(seed)
    stacks = [random.choice((5, 14, 30, 200)) for _ in range(random.randint(2, 5))]
    game = position(stacks, betting="pot", antes=[seed % 2] * len(stacks))
    while game.phase == "betting" and not game.round:
        view = game.view(game.turn)
        if game.turn == 0 and view.to_call:
            line = game.copy()
            line.play("call")
            while line.phase == "betting":  # nobody adds another chip
                line.play("fold" if line.to_call else "check")
            won = check_down(line).view(0).stacks[0] - view.stacks[0]
            assert reasons.pot_in_reach(view) == won
        game.play(random.choice(game.legal_moves()[1:]))


@pytest.mark.parametrize("seed", range(30))
def test_badugi_explanations_are_facts_of_the_position(seed):
    game = random_deal(seed)
    for finding in analysis.badugi.review(game.record(), 0)["findings"]:
        before = twobad.replay(game.record(), finding["index"])
        view, code, values = before.view(0), finding["code"], finding["values"]
        before.play(finding["best"])
        assert values.get("price", view.to_call) == view.to_call
        assert badugi.evaluate(values.get("cards", view.hand)) == badugi.evaluate(view.hand)
        if code.endswith(("-badugi", "kept-rough", "pat-on-nothing")):
            assert (badugi.evaluate(view.hand).size == 4) != code.endswith("nothing")
        if "outs" in values:
            unseen, three = (
                set(twobad.cards.DECK) - {*view.hand, *view.discards},
                badugi.evaluate(view.hand).cards,
            )
            assert values["outs"] == sum(badugi.evaluate([*three, card]).size == 4 for card in unseen)


@pytest.mark.parametrize("table", TABLES)
def test_big_two_explanations_are_facts_of_the_position(table):
    random = Random(0)
    for view in random_views(*TABLES[table], 5, random):
        if len(view.legal_moves) > 1:
            move, best = random.sample(view.legal_moves, 2)
            code = reason(view, move, best)[0].removeprefix("bigtwo.")
            assert view.pile or code not in ("overpaid", "spent-early", "passed-up-play")
            if code in ("passed-up-lead", "gave-up-lead", "missed-sure-win"):
                for seed in range(5):
                    game = twobad.sample(view, seed)
                    game.play(best)
                    while not game.over and game.view(None).pile:
                        assert game.legal_moves() == (bigtwo.PASS,)
                        game.play("pass")


@pytest.mark.parametrize(
    "game", [bigtwo.Game.deal(seed=1), badugi.Game.deal(seed=1)], ids=["bigtwo", "badugi"]
)
def test_playing_on_deals_the_hidden_cards_afresh(game):
    start = ask(type="play-on", record=game.record(), seat=0, moves=0, seed="ab" * 16)
    dealt = twobad.replay(start["events"][0]["start"])
    assert dealt.view(0) == game.view(0) and dealt.view(1).hand != game.view(1).hand
