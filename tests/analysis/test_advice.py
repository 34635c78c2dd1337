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
from twobad.analysis.advice import Adviser
from twobad.analysis.badugi import reasons
from twobad.analysis.bigtwo.reasons import reason
from twobad.analysis.protocol import Trial
from twobad.bots.bigtwo.search.position import DOUBT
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
    assert [it.behind for it in options[1:]] == sorted(it.behind for it in options[1:])
    for option in options[::2]:
        assert_agrees(option, [played_out(twobad.sample(view, -n), option.move, master) for n in range(30)])


def test_big_two_advice_reads_the_others_passes():
    """An opponent who could have gone out on an 8, and passed, is unlikely to hold a higher card."""
    game = bigtwo.Game(["3d 8d 8s", "4c"], leader=0)
    game.play("8d")
    game.play("pass")
    best = analysis.advise(game.view(0), 1, playouts=1000)[0]
    # Of 49 unseen cards, 19 are below both 8s, 2 between them and 28 above. The last 30 weigh DOUBT each.
    truth = (19 + DOUBT * (2 - 28)) / (19 + DOUBT * 30)
    assert str(best.move) == "8s" and abs(best.expected - truth) < 3 * best.error < 0.1


def test_the_errors_are_honest_from_the_fewest_trials_on():
    """The 8 wins a point unless the other card is above it, as 28 of 50 are. So does the 3, against none."""
    view = bigtwo.position("3d 8s", [2, 1])
    found = [{str(it.move): it for it in analysis.advise(view, seed, playouts=1)} for seed in range(40)]
    misses = [(it["8s"].expected - (22 - 28) / 50) / it["8s"].error for it in found]
    assert 0.6 < stdev(misses) < 1.15 and abs(fmean(misses)) < 0.5
    assert all(it["3d"].behind == pytest.approx(it["8s"].expected + 1, abs=0.002) for it in found)


def test_moves_are_compared_on_the_same_samples():
    """Only the 9h lies between the first two singles, so they seldom differ, whatever the luck."""
    first, second, last = analysis.advise(bigtwo.position("3d 9c 9s", [3, 1], pile="4d"), 1)
    assert {str(first.move), str(second.move), str(last.move)} == {"9c", "9s", "pass"}
    assert (first.behind, first.behind_error) == (0, 0)
    assert second.behind == pytest.approx(first.expected - second.expected, abs=0.002)
    assert second.behind_error < second.error / 2 and not last.close


@pytest.mark.parametrize(
    ("place", "lead", "first", "close"),
    [(1, 0.1, 0, True), (1, 0.8, 1, False), (2, 0.8, 0, True), (2, 1.5, 2, False), (1, -0.8, 0, False)],
)
def test_it_takes_more_evidence_to_put_a_move_first_that_master_does_not_play(
    monkeypatch, place, lead, first, close
):
    """Each lead has a standard error of 0.24."""
    moves = (view := bigtwo.position("3d 9c 2s", [3, 1])).legal_moves
    monkeypatch.setattr(analysis.bigtwo, "candidates", lambda _: dict(zip(moves, (0.7, 0.3, 0), strict=True)))
    adviser = Adviser(view, 0)
    for luck in range(20):
        payoffs = [luck, luck - 9, luck - 9]
        payoffs[place] = luck + lead + (-1) ** luck
        adviser.add(Trial(payoffs, 1))
    best, second, last = adviser.options()
    assert (best.move, best.close, second.close, last.close) == (moves[first], close, close, False)


@pytest.mark.parametrize(
    ("playouts", "lead", "work", "trials"),
    [(None, 0, 0, 60), (None, 9, 0, 30), (None, 0, 50_000, 13), (None, 0, 10**6, 8), (400, 9, 10**6, 20)],
)
def test_the_default_stops_once_the_best_move_is_clear_or_the_work_is_spent(playouts, lead, work, trials):
    adviser = Adviser(bigtwo.position("3d 2s", [2, 2]), 0, playouts)
    while not adviser.is_done():
        adviser.add(Trial([lead, (-1) ** len(adviser.trials)], 20, work))
    assert len(adviser.trials) == trials


def test_a_trials_work_does_not_depend_on_what_was_asked_before():
    view = bigtwo.position("3d 9c 9s", [3, 4], pile="4d")
    first, again = [analysis.bigtwo.trial(view, list(view.legal_moves), 1, 0) for _ in range(2)]
    assert first == again and first.work > 0


OPENING = "3d 3c 3h 5c 5h 6c Tc Jh Qd Kd Kc 2c 2s"


def test_a_typed_first_turn_obeys_the_opening_rule():
    options = analysis.advise(bigtwo.position(OPENING, [13] * 4), 1, playouts=1)
    assert all("3d" in str(option.move) for option in options)
    for later in ({"counts": [13, 13, 13, 12]}, {"counts": [13] * 3, "gone": "4d"}):
        assert bigtwo.position(OPENING, **later).opening is None
    assert bigtwo.position(OPENING.replace("3d", "4d"), [13] * 4).opening is None  # the last winner's lead


@pytest.mark.parametrize("table", TABLES)
def test_a_typed_first_turn_has_the_moves_of_the_real_deal(table):
    rules, players = TABLES[table]
    for game in [bigtwo.Game.deal(rules, players, seed) for seed in range(8)]:
        if not game.over:
            real = game.view(game.turn)
            view = bigtwo.position(real.hand, [len(real.hand), *sorted(real.counts)[:-1]], rules)
            assert view.legal_moves == real.legal_moves == twobad.sample(view, 1, likely=True).legal_moves()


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
