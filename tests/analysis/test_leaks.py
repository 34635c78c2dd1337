"""The leak report and the skill figure, with bots as pupils."""

import csv
import json
from functools import cache
from statistics import fmean, stdev

import pytest
from typer.testing import CliRunner

from twobad import analysis, badugi, bigtwo, bots
from twobad.analysis import histories
from twobad.analysis.games import analysis_of
from twobad.analysis.skill import Mean
from twobad.cli import app
from twobad.cli import hand_store as imported


def never_breaks(view, move):
    return "pat" if view.phase == "drawing" and badugi.evaluate(view.hand).size == 4 else move


def calls_the_last_bet(view, move):
    return "call" if view.round == 3 and view.to_call and move.action == "fold" else move


def played(seed, leak=None, players=2):
    game, hero = badugi.Game.deal([200] * players, seed=seed), seed % players
    while not game.over:
        view = game.view(game.turn)
        move = bots.load("badugi/master", seed).act(view)
        game.play(leak(view, move) if leak and game.turn == hero else move)
    names = ["Hero" if seat == hero else f"=Rival{(seat - hero) % players}" for seat in range(players)]
    return (
        histories.to_phh(game.record(hero), names, hero)
        + f"hand = {seed}\nyear = 2024\nmonth = 3\nday = {1 + seed % 28}\n"
    )


@cache
def examined(leak, hands):
    return [
        histories.examine(histories.read(played(seed, leak).encode())["hands"][0]) for seed in range(hands)
    ]


@pytest.mark.parametrize(
    ("leak", "habit"), [(never_breaks, "never-breaks"), (calls_the_last_bet, "calls-last")]
)
def test_a_planted_leak_is_named_first(leak, habit):
    found = histories.report(examined(leak, 112))
    assert [it["habit"] for it in found["skill"]["habits"]] == [f"badugi.habit.{habit}"]
    rates = {rate["name"]: rate for rate in found["rates"]}
    assert rates["break"]["rate"] == 0 if habit == "never-breaks" else rates["call-last"]["rate"] == 1


@pytest.mark.slow
def test_masters_own_hands_show_no_leak_and_less_luck():
    hands = examined(None, 196)
    found = histories.report(hands)
    assert found["skill"]["habits"] == []
    assert all(rate["rate"] == pytest.approx(rate["master"], abs=0.08) for rate in found["rates"])
    luck = Mean.of([hand["luck"] for hand in hands])
    assert abs(luck.mean) < 1.5 * luck.margin
    assert found["overall"]["adjusted"]["margin"] < found["overall"]["won"]["margin"]
    assert found["curve"][-1]["won"] == pytest.approx(sum(hand["net"] for hand in hands) / 2)
    assert sum(row["hands"] for row in found["by_position"]) == found["opponents"][0]["hands"] == 196
    assert histories.report(hands, "2024-03-02", "2024-03-03")["hands"] == 14


@pytest.mark.parametrize(
    ("unit", "stake", "kind"),
    [("$", "$1/$2 limit", "cash"), ("", "2/4 limit", "play-money"), ("", "tournament limit", "tournament")],
)
def test_a_single_hand_has_no_interval_and_its_money_has_a_kind(unit, stake, kind):
    hand = examined(None, 1)[0] | {"unit": {"symbol": unit, "decimals": 0}, "stake": stake}
    found = histories.report([hand])
    assert found["overall"]["kind"] == kind
    assert found["overall"]["won"]["margin"] is found["overall"]["adjusted"]["margin"] is None
    assert {row[4] for row in csv.reader(histories.to_csv(found).splitlines()[1:])} == {""}


def test_the_report_is_kept_and_extended_by_later_imports(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path))
    judged, examine = [], imported.examine
    monkeypatch.setattr(imported, "examine", lambda hand: judged.append(hand) or examine(hand))

    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)))

    assert "no hands yet" in run("report").stderr
    for count in (3, 5):
        (tmp_path / "hands.phhs").write_text("".join(f"[{n}]\n{played(n, players=3)}" for n in range(count)))
        run("import", tmp_path / "hands.phhs")
        assert json.loads(run("report", "--json").stdout)["hands"] == len(judged) == count
    assert "later than" in run("report", "--since=2024-03-03", "--until=2024-03-02").stderr
    one_day = run("report", "--since=2024-03-02", "--until=2024-03-02").stdout
    assert "play money" in one_day
    assert "±" not in one_day
    assert "=Rival1" in run("report", "--csv", tmp_path / "out.csv", "--since=2024-03-02").stdout
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert {row[1] for row in rows if row[0] == "opponents"} == {"'=Rival1", "'=Rival2"}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "deals"), [(bigtwo, 14), (badugi, 600)], ids=["bigtwo", "badugi"])
def test_the_skill_figure_places_pupils_among_the_levels(game, deals):
    name = game.__name__.removeprefix("twobad.")
    study = analysis_of(name).study

    rival = "expert" if game is badugi else "normal"  # Badugi's levels are drawn against Experts

    def studies(level):
        for seed in range(deals if level == "master" else min(deals, 100)):  # Easy shows sooner
            # Not two-player limit, where Easy really does lose less to Master than Normal does.
            deal = game.Game.deal(seed=seed, **{"players": 2, "betting": "pot"} if game is badugi else {})
            while not deal.over:
                deal.play(
                    bots.load(f"{name}/{rival if deal.turn else level}", seed).act(deal.view(deal.turn))
                )
            yield study(deal.record(0), 0)

    easy, master = (list(studies(level)) for level in ("easy", "master"))
    assert analysis.progress(easy)["above"] is None and analysis.progress(easy)["below"] in (
        "normal",
        "expert",
    )
    assert analysis.progress(easy)["habits"] and not analysis.progress(master)["habits"]
    assert (
        analysis.progress(master)["above"] in ("normal", "expert") and not analysis.progress(master)["below"]
    )
    assert not analysis.progress(easy[:5])["enough"] and analysis.progress([])["curve"] == []


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (3, 4.303), (10, 2.262), (100, 1.984)])
def test_a_margin_follows_students_distribution(count, student):
    values = [number**2 for number in range(count)]
    assert Mean.of(values) == pytest.approx((fmean(values), student * stdev(values) / count**0.5), rel=0.01)
