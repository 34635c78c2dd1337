"""The leak report, with bots as pupils."""

import csv
import json
from functools import cache
from statistics import fmean, stdev

import pytest
from typer.testing import CliRunner

from twobad import badugi, bots
from twobad.analysis import histories
from twobad.analysis.badugi.luck import luck
from twobad.analysis.badugi.reviewer import Replayed
from twobad.analysis.histories import leaks
from twobad.analysis.skill import Mean
from twobad.cli import app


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
    found = histories.report(examined(leak, 300))
    assert [it["habit"] for it in found["skill"]["habits"]] == [f"badugi.habit.{habit}"]
    rates = {rate["name"]: rate for rate in found["rates"]}
    assert rates["break"]["rate"] == 0 if habit == "never-breaks" else rates["call-last"]["rate"] == 1


@pytest.mark.slow
def test_masters_own_hands_show_no_leak_and_less_luck():
    hands = examined(None, 196)
    found = histories.report(hands)
    assert found["skill"]["habits"] == []
    for rate in found["rates"]:  # within four standard errors at the widest
        assert rate["rate"] == pytest.approx(rate["master"], abs=2 / max(1, rate["chances"]) ** 0.5), rate
    lucky = Mean.of([hand["luck"] for hand in hands])
    assert abs(lucky.mean) < 1.5 * lucky.margin
    assert found["overall"]["adjusted"]["margin"] < found["overall"]["won"]["margin"]
    assert found["curve"][-1]["won"] == pytest.approx(sum(hand["net"] for hand in hands) / 2)
    assert sum(row["hands"] for row in found["by_position"]) == found["opponents"][0]["hands"] == 196
    assert histories.report(hands, "2024-03-02", "2024-03-03")["hands"] == 14


@pytest.mark.parametrize(
    ("more", "kind"), [("currency = 'USD'", "cash"), ("", "play-money"), ("event = 'Cup'", "tournament")]
)
def test_a_single_hand_has_no_interval_and_its_money_has_a_kind(more, kind):
    hand = histories.examine(histories.read((played(0) + more).encode())["hands"][0])
    found = histories.report([hand])
    assert found["overall"]["kind"] == kind
    assert found["overall"]["won"]["margin"] is found["overall"]["adjusted"]["margin"] is None
    assert {row[4] for row in csv.reader(histories.to_csv(found).splitlines()[1:])} == {""}


def test_the_report_is_kept_and_extended_by_later_imports(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path))
    judged, examine = [], leaks.examine_all
    monkeypatch.setattr(leaks, "examine_all", lambda hands: judged.extend(hands) or examine(hands))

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


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (3, 4.303), (10, 2.262), (100, 1.984)])
def test_a_margin_follows_students_distribution(count, student):
    values = [number**2 for number in range(count)]
    assert Mean.of(values) == pytest.approx((fmean(values), student * stdev(values) / count**0.5), rel=0.01)


def test_luck_stops_at_a_draw_whose_new_card_is_not_known():
    game = badugi.Game([4, 200], hands=["Ac 2d 3h 3s", "?? ?? ?? ??"])
    for move in ("raise 4", "call", *["pat"] * 4):
        game.play(move)
    before = luck(Replayed(game.record(), 0))
    game.play("discard 3s")
    game.play("pat")
    assert luck(Replayed(game.record(), 0)) == before != 0
