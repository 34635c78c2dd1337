"""Any bot in the arena: objects, factories, parameters, crashes and saved games."""

import json
import sys
import threading

import numpy as np
import pytest
from typer.testing import CliRunner

import twobad
from twobad import badugi, bigtwo, bots
from twobad.arena import BotCrash
from twobad.arena import badugi as badugi_arena
from twobad.arena.bigtwo import match
from twobad.cli import app

OWN = """
import threading

class Nth:
    built = 0

    def __init__(self, n=0):
        Nth.built += 1
        self.n = n

    def act(self, view):
        return view.legal_moves[min(self.n, len(view.legal_moves) - 1)]

class Locked(Nth):
    def __init__(self):
        self.n, self.lock = 0, threading.Lock()

class Clumsy:
    def act(self, view):
        return view.legal_moves[0] if len(view.hand) > 9 else self.think()

    def think(self):
        raise ValueError("no idea")

class Stillborn:
    def __init__(self):
        raise KeyError("weights")
"""


class Nth:
    def __init__(self, n=0):
        self.n = n

    def act(self, view):
        return view.legal_moves[min(self.n, len(view.legal_moves) - 1)]


class Diarist(Nth):
    """Fails if it is ever shown a second game."""

    def __init__(self):
        self.n, self.seen = 1, [-1]

    def act(self, view):
        assert len(view.history) > self.seen[-1]
        self.seen.append(len(view.history))
        return super().act(view)


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "entered.py").write_text(OWN)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield
    sys.modules.pop("entered", None)


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "bigtwo", *arguments, "--deals=4", "--seed=1", "--workers=1"])


def test_a_name_an_object_a_class_and_a_factory_play_alike(own_bots):
    forms = ["entered:Nth(n=1)", Nth(1), lambda seed: Nth(1), Diarist, Diarist()]
    assert len({match(bot, "easy", 4, workers=1) for bot in forms}) == 1
    assert match("entered:Nth", "easy", 4, workers=1) == match("entered:Locked", "easy", 4, workers=1)
    assert match("entered:Nth", "easy", 4, workers=1) != match(forms[0], "easy", 4, workers=1)


def test_a_bot_without_a_seed_is_built_once(own_bots):
    match("entered:Nth", "easy", 6, workers=1)
    assert sys.modules["entered"].Nth.built == 1


def test_no_badugi_opponent_meets_one_deal_twice():
    results = {badugi_arena.match("random", bot, 5, players=3, workers=1) for bot in (Diarist, Nth(1))}
    assert len(results) == 1


def test_a_factory_made_on_the_spot_reaches_other_processes_with_each_seats_seed():
    result = match(lambda seed: bots.load("bigtwo/easy", seed), "normal", 20, seed=np.int64(5), workers=2)
    assert result == match("easy", "normal", 20, seed=5, workers=1)


def test_seeds_give_the_results_of_the_first_release():
    assert match("easy", "random", 20, seed=7, workers=1).score.mean == 0.45
    assert badugi_arena.match("easy@1", "random", 20, players=3, seed=7, workers=1).mean == pytest.approx(
        3308.3333333333335
    )


def test_a_crash_shows_the_name_the_traceback_and_a_record_that_repeats_it(own_bots):
    result = arena("entered:Clumsy", "easy")
    assert result.exit_code == 1
    assert "entered:Clumsy crashed in seat 0 of deal 0, seed 1" in result.stderr
    assert "in think" in result.stderr and "ValueError: no idea" in result.stderr
    game = twobad.replay(json.loads(result.stderr.splitlines()[-1]))
    with pytest.raises(ValueError, match="no idea"):
        bots.load("entered:Clumsy").act(game.view(game.turn))
    with pytest.raises(BotCrash, match="in think") as crash:
        match("entered:Clumsy", "easy", 20, seed=1, workers=2)
    assert crash.value.record == game.record()
    assert "KeyError: 'weights'" in arena("entered:Stillborn", "easy").stderr


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("os:getcwd", "is not a class"),
        ("os:sep", "is not a class"),
        ("json:nothing", "has no attribute 'nothing'"),
        ("json:loads", "missing a required argument"),
        ("json:JSONDecoder", "no act(view) method"),
        ("builtins:dict", "Cannot make the bot"),
        (":", "Cannot load the bot"),
        ("entered:Nth(depth=2)", "unexpected keyword argument 'depth'"),
        ("entered:Nth(2)", "by name"),
        ("entered:Nth(n=print())", "by name"),
        ("entered:Nth(n=1", "by name"),
        ("expert(depth=2)", "unexpected keyword argument 'depth'"),
    ],
)
def test_a_name_that_gives_no_bot_is_refused_in_one_line(own_bots, name, cause):
    result = arena(name, "easy")
    assert result.exit_code == 2 and cause in result.stderr and result.stderr.count("\n") == 1


def test_what_cannot_be_a_bot_or_cannot_be_copied_is_refused():
    locked = Nth(threading.Lock())
    for bot, cause in ((7, "not 7"), (locked, "cannot be copied"), (lambda seed: None, "no act")):
        with pytest.raises(ValueError, match=cause):
            match(bot, "easy", 2)


def test_saved_games_replay_and_add_up_to_the_result(tmp_path):
    result = arena("normal", "easy", "--json", f"--save={tmp_path / 'games.jsonl'}")
    rows = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [row["deal"] for row in rows] == sorted([0, 1, 2, 3] * 4)
    won = [twobad.replay(row["record"]).payoffs()[row["bots"].index("normal")] for row in rows]
    assert sum(won) / 16 == json.loads(result.stdout)["score"]["mean"]


def test_numpys_integers_are_seeds_and_amounts():
    for game in (bigtwo, badugi):
        assert game.Game.deal(seed=np.uint64(9)).record() == game.Game.deal(seed=9).record()
    view = badugi.Game.deal(seed=1).view(2)
    assert bots.load("badugi/random", np.int32(3)).act(view) == bots.load("badugi/random", 3).act(view)
    assert badugi.Move("raise", np.int64(4)) == badugi.Move("raise", 4)
    assert badugi.Move("call", np.int64(0)) == badugi.Move("call")


def test_the_luck_free_estimate_tells_levels_apart_in_a_few_deals():
    result = json.loads(arena("expert", "easy", "--luck-free", "--json").stdout)
    assert result["luck_free"]["low"] > 0
    assert result["score"] == match("expert", "easy", 4, seed=1, workers=1).score.to_dict()
    coached = badugi_arena.match("random", "expert", 40, workers=1, luck_free=True).luck_free
    assert coached.mean < -coached.margin
