"""The tracker's commands, on invented hands."""

import base64
import json
import socket
import sqlite3
import webbrowser
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from badugi_deals import position
from hand_histories import STARS, SUMMARY, folded_round, zipped
from typer.testing import CliRunner

from twobad import bigtwo, bots
from twobad.analysis.histories import BadHistory, leaks, prizes
from twobad.cli import app, hand_store, report

BO = "Bo (the) Bold"
# Two hands at one of several tables, and two at the final one.
TOURNAMENT = "".join(
    [
        folded_round(1, {"Ann": 900, "Ed": 900, "Cy": 900}),
        folded_round(2, {"Ed": 950, "Ann": 850}),
        folded_round(3, {"Cy": 900, BO: 5000, "Di": 600, "Ann": 1500}, day=10),
        folded_round(4, {"Ann": 3000, BO: 5000}, day=10),
    ]
)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)

    def command(*words, status=0, typed=None, **files):
        for name, content in files.items():
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = CliRunner().invoke(app, [*map(str, words), *files], input=typed)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in words else result.output

    return command


def ids(run, *options):
    return [name.removeprefix("stars-") for name in run("report", "--json", *options)["ids"]]


def payouts():
    return {hand["number"]: hand["record"].get("payouts") or [] for hand in hand_store.list_hands()}


def test_each_filter_picks_its_hands_and_only_they_are_judged(run):
    run("import", hands=TOURNAMENT + STARS + folded_round(5, {"Ann": 900, "Ed": 900}, game="Badugi Limit"))
    assert ids(run, "--stake", "1/2") == ["101"] == [name[6:] for name in hand_store.read_examined()]
    assert ids(run, "--stake", "tournament") == ids(run, "--kind", "tournament") == ["1", "2", "3", "4"]
    assert (ids(run, "--kind", "cash"), ids(run, "--kind", "play-money")) == (["101"], ["5"])
    assert (ids(run, "--position", "big-blind"), ids(run, "--players", 4)) == (["2"], ["3"])
    assert ids(run, "--opponent", "Cy") == ["1", "3"]
    assert ids(run, "--opponent", "Cy", "--since", "2024-03-10") == ["3"]
    assert "€1.00/€2.00 limit" in run("report", "--stake", "limit", status=2)
    assert "No opponent is named 'Ann'" in run("report", "--opponent", "Ann", status=2)
    every = [leaks.examine(hand) for hand in hand_store.list_hands()]
    assert leaks.report(every, position="button", players="4")["ids"] == ["stars-3"]


def test_each_owner_is_a_hero_until_they_are_merged(run):
    table = {"Ann": 900, "Ed": 900, "Cy": 900}
    run("import", ann=folded_round(1, table) + folded_round(2, table), ed=folded_round(2, table, "Ed"))
    assert run("import", "--json", "ed")["imported"] == 0
    assert (ids(run), ids(run, "--hero", "Ed")) == (["1", "2"], ["2~1"])
    assert "no hero 'Cy'" in run("heroes", "--merge", "Cy", "Ann", status=2)
    run("heroes", "--merge", "Ann", "Ed")
    found = run("report", "--json", "--hero", "Ann")
    assert found["heroes"] == [{"name": "Ed", "hands": 3, "merged": ["Ann"]}]
    assert (found["hands"], [it["name"] for it in found["opponents"]]) == (3, ["Cy"])
    run("heroes", "--merge", "Ed", "Ann")  # they are one already
    run("heroes", "--split", "Ann")
    assert ids(run) == ["1", "2"]
    run("imports", "--delete", 1, "--yes")
    assert (run("import", "--json", "ed")["imported"], ids(run)) == (0, ["2~1"])


def test_an_import_can_be_deleted_and_made_again(run):
    run("import", **{"cash.zip": zipped({"a.txt": STARS}), "night.txt": TOURNAMENT})
    assert [line.split()[::4] for line in run("imports").splitlines()[1:]] == [
        ["cash.zip", "1"],
        ["night.txt", "4"],
    ]
    run("imports", "--delete", 2, typed="n\n", status=1)
    assert len(ids(run)) == 5
    run("imports", "--delete", 2, typed="y\n")
    assert ids(run) == ["101"]
    assert "no import 2" in run("imports", "--delete", 2, status=2)
    assert run("import", "--json", "night.txt")["imported"] == 4


def test_the_last_releases_hands_open_whole_as_one_import(run):
    Path("home").mkdir()
    with closing(sqlite3.connect("home/imported.sqlite3")) as database:
        database.executescript((Path(__file__).parents[1] / "stored/imported-1.sql").read_text("utf-8"))
    found = run("report", "--json")
    assert (found["ids"], found["overall"]["money"]) == (["stars-101"], "-€1.50")
    assert run("import", "--json", again=STARS, new=TOURNAMENT)["duplicates"] == 1
    assert "after a rake of €0.25" in run("show", 101)
    run("imports", "--delete", 0, "--yes")
    assert ids(run) == ["1", "2", "3", "4"]


@pytest.mark.parametrize("order", [("hands", "summary"), ("summary", "hands")])
def test_a_summary_puts_its_prizes_into_the_final_tables_hands(run, order):
    for name in order:
        said = run("import", **{name: TOURNAMENT if name == "hands" else SUMMARY})
        assert ("summary of tournament 77" in said) == (name == "summary")
    assert payouts() == {"1": [], "2": [], "3": [100050, 60000, 40000], "4": [100050, 60000]}


def test_prizes_need_a_final_table_and_can_be_entered(run):
    run("import", hands=TOURNAMENT, summary=SUMMARY.replace("2: Ann", "2: Flo"))
    assert not any(payouts().values())
    ids(run)
    assert "60% 40%" in run("prizes", 77, "$3", "$2")
    assert payouts() == {"1": [], "2": [], "3": [300, 200], "4": [300, 200]}
    assert set(hand_store.read_examined()) == {"stars-1", "stars-2"}
    assert "judged for the prizes" in run("show", 4)
    assert "first place down" in run("prizes", 77, 2, 3, status=2)
    assert "tournament '78'" in run("prizes", 78, 3, 2, status=2)
    run("prizes", 77, "--clear")
    assert not any(payouts().values())


def test_prizes_as_people_type_them():
    for text in ("50 30 20", "50,30,20", " 50%, 30%, 20% ", "50/30/20", "€50.00; €30; €20"):
        assert prizes.entered("1", text)["prizes"] == [5000, 3000, 2000]
    assert prizes.entered("1", "$1,500 $900")["prizes"] == [150000, 90000]
    for text in ("", "0", "-5", "4,00 2,40", "20 30", "lots", "9 " * 9, "9" * 19):
        with pytest.raises(BadHistory, match="first place down"):
            prizes.entered("1", text)


@pytest.mark.slow
def test_several_processes_make_the_same_report(run, monkeypatch):
    run("import", hands=TOURNAMENT)
    monkeypatch.setattr(report, "BATCH", 2)
    found = run("report", "--json", "--workers", 2)
    assert found == leaks.report(map(leaks.examine, hand_store.list_hands()))


def test_show_prints_a_hand_in_its_own_money_with_its_review(run):
    run("import", hands=STARS.replace("Zoë", "Z\x1b[2Jë") + folded_round(7, {"Ann": 900, "Ed": 900}))
    lines = [" ".join(line.split()) for line in run("show", "stars-101").splitlines()]
    assert lines[:2] == [
        "Badugi, limit, blinds €0.40/€1.00, 2024-03-09 07:05:00",
        "Ann €40.00 small blind K♥ 3♥ 2♦ A♣",
    ]
    assert {"Z?[2Jë raise to €1.75", "Ann discard K♥, and get 9♠", "Z?[2Jë +€3.25"} <= set(lines)
    assert "You folded a badugi, 4♠ 3♥ 2♦ A♣, when it cost 50 to play for 150" in run("show", 7)
    assert "no file, imported hand or game" in run("show", "stars-8", status=2)


def test_show_reads_every_kind_of_file_of_games(run):
    game = bigtwo.Game.deal(players=2, seed=1)
    while not game.over:
        game.play(bots.load("bigtwo/greedy").act(game.view(game.turn)))
    record, hand = game.record(1), position([9, 9], moves="fold").record()
    printed = run("show", one=json.dumps(record, indent=1).encode("utf-16"))
    assert "Seat 0  13 cards" in printed and "The decisions of Seat 1" in printed
    lines = "".join(json.dumps({"record": it, "bots": ["a", "b"]}) + "\n" for it in (record, hand))
    assert "has 2 games" in run("show", arena=lines, status=2)
    assert "b  9  button  small blind" in run("show", "--number", 2, "arena")
    shared = {"shared": {"record": hand, "seat": 1, "names": ["", "Bo"]}}
    assert "The decisions of Bo" in run("show", shared=json.dumps(shared))
    assert "after a rake" in run("show", history=STARS)
    assert "does not show the hand of seat 1" in run("show", "--seat", 1, "history")
    for damaged in (
        {"record": 1},
        {"record": hand, "names": 3},
        {"record": hand, "seat": "x"},
        hand | {"moves": [1]},
    ):
        assert "Error" in run("show", bad=json.dumps(damaged), status=2)


def test_show_opens_a_hand_in_the_card_room_that_is_running(run, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        run("show", "--open", "--port", listener.getsockname()[1], hand=STARS)
    packed = base64.urlsafe_b64decode(opened[0].partition("/#/shared/")[2] + "==")
    shared = json.loads(zlib.decompress(packed, -15))["shared"]
    assert (shared["seat"], shared["imported"]["rake"], shared["imported"]["unit"]["symbol"]) == (0, 25, "€")
