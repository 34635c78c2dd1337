import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest
from sitting import Device
from typer.testing import CliRunner

from twobad import bigtwo
from twobad.cli import app
from twobad.table.games.bigtwo import present
from twobad.terminal import typed


def start(game):
    command = [sys.executable, "-X", "utf8", "-m", "twobad", "play", game, "--seed", "3"]
    pipe = subprocess.PIPE
    # A test run in the background would hand down its deafness to Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(
        command, preexec_fn=hear, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, encoding="utf-8"
    )


def to_prompt(process):
    text = ""
    while not text.endswith(("> ", "[Y/n] ")):
        letter = process.stdout.read(1)
        assert letter, text
        text += letter
    return text


def answer(process, line):
    print(line, file=process.stdin, flush=True)
    return to_prompt(process)


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_two_whole_deals_by_hints(game):
    with start(game) as process:
        screen = to_prompt(process)
        assert "is not a move" in answer(process, "[bold]nonsense")
        for last in (False, True):
            while "Deal again?" not in screen:
                screen = answer(process, re.search("Hint: (.*)", answer(process, "h"))[1])
            results = [int(result) for result in re.findall(r"([+-]\d+)  total", screen)]
            assert len(results) == 4 and sum(results) == 0 and any(results)
            screen = "" if last else answer(process, "")
        assert "Thanks for playing" in process.communicate("n\n")[0]
    assert process.returncode == 0


def test_ctrl_c_and_the_end_of_input_exit_cleanly():
    with start("bigtwo") as process:
        to_prompt(process)
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().strip("> \n") == "Thanks for playing."
    assert process.returncode == CliRunner().invoke(app, ["play", "badugi"], input="").exit_code == 0


@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("p", "pass"),
        ("10h", "Th"),
        ("3 3", "3d 3c"),
        ("33", "3d 3c"),
        ("3,3S", "3d 3s"),
        ("3", "3d"),
        ("♥10", "♥10"),
    ],
)
def test_big_two_moves_as_people_type_them(line, move):
    view = bigtwo.Game(["3d 3c 3s Th", "4d 5d"]).view(0)
    assert typed.bigtwo_move(line, present(view, [0, 1], 2)) == move


def test_a_bare_rank_means_the_weakest_card_that_wins():
    game = bigtwo.Game(["3d 9c Kd", "9d 9h 9s"], leader=0)
    game.play("9c")
    assert typed.bigtwo_move("9", present(game.view(1), [0, 1], 2)) == "9h"


@pytest.mark.parametrize(
    ("line", "move"),
    [("f", "fold"), ("C", "call"), ("r", "raise 4"), ("r6", "raise 6"), ("raise to 5", "raise 5")],
)
def test_badugi_moves_as_people_type_them(line, move):
    devices = (Device(str(key), game="badugi", betting="pot", seats=2) for key in range(20))
    view = next(device for device in devices if device.state["turn"] == 0).state["badugi"]
    assert typed.badugi_move(line, view) == move


def test_a_pipe_with_no_suit_signs_does_not_crash():
    command = [sys.executable, "-m", "twobad", "play", "bigtwo"]
    result = subprocess.run(
        command, input=b"", capture_output=True, env={**os.environ, "PYTHONIOENCODING": "cp1252"}
    )
    assert (result.returncode, b"Your hand" in result.stdout) == (0, True)


def test_house_rules_are_named_on_the_command_line_and_each_penalty_is_worked_out():
    arguments = ["play", "bigtwo", "--seed=1", "--level=expert", "--rules=taiwan", "--with=seventeen"]
    arguments += ["--with=double-per-two", "--with=multipliers=[[10, 2]]", "--with=penalty_cap=50"]
    output = CliRunner().invoke(app, arguments, input="p\n3c\n" * 80).stdout
    assert re.search(r"1[678] cards × 2 × \w+ 2s? = \d+, capped at 50", output)
    refused = CliRunner().invoke(app, ["play", "bigtwo", "--with=bare_fours"])
    assert refused.exit_code == 2 and "only where bombs" in refused.stderr


def test_a_pipe_without_suit_signs_gets_letters():
    command = [sys.executable, "-m", "twobad", "play", "bigtwo", "--seed=1"]
    piped = subprocess.run(
        command, input=b"", capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert re.search(rb"Your hand:( (10|[2-9JQKA])[cdhs]){13}", piped.stdout) and b"?" not in piped.stdout


def test_badugis_table_shows_the_button_and_the_blinds_and_offers_only_what_is_legal():
    words = ["play", "badugi", "--players", "2", "--level", "easy", "--seed", "3"]
    said = CliRunner().invoke(app, words, input="dance\nshow\nquit\n").output
    marked = re.findall(r"(?m)^  (\w+) +(button|small blind 1|big blind 2)", said)
    assert [mark for _, mark in marked] == ["button", "small blind 1", "big blind 2"]
    assert marked[0][0] == marked[1][0] != marked[2][0]
    offers = re.findall("You can: .*", said)
    assert len(offers) == 3 and len(set(offers)) == 1
    assert "time to draw" in CliRunner().invoke(app, words, input="c\nraise\nquit\n").output
