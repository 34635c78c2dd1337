import json
from functools import partial

import pytest
from typer.testing import CliRunner

pytest.importorskip("torch")
pytest.importorskip("numba")

import numpy as np

from twobad.arena.badugi import table_rules
from twobad.bots import load
from twobad.cli import app
from twobad.train.badugi.best_response import learned, tree
from twobad.train.badugi.best_response.actor_critic import ActorCritic
from twobad.train.badugi.best_response.experience import Experience
from twobad.train.badugi.best_response.spots import Spot, measure
from twobad.train.badugi.best_response.targets import EngineTarget, NetworkTarget
from twobad.train.badugi.trainer import Recipe, SelfPlay

pytestmark = pytest.mark.xdist_group("badugi-training")  # so that no worker waits while another compiles


def exploit(options):
    done = CliRunner().invoke(app, ["arena", "badugi", *options.split(), "--exploit", "--seed=1", "--json"])
    return json.loads(done.stdout) if done.exit_code == 0 else done.output


@pytest.mark.parametrize(
    ("players", "parts"),
    [(2, ["table"]), (3, ["small-blind", "table"]), (6, ["small-blind", "button", "table"])],
)
def test_the_learned_response_starts_level_with_any_bot_in_each_part_of_the_table(players, parts):
    found = exploit(f"caller --players={players} --betting=pot --stack=20 --hands=0 --deals=20")
    assert [(it["part"], it["mbb"]["high"]) for it in found["parts"]] == [(part, 0) for part in parts]
    assert found["exploit_mbb"] == found["parts"][-1]["mbb"]


def test_the_learned_response_beats_a_bot_that_gives_up_too_easily(monkeypatch):
    monkeypatch.setattr(learned, "BATCH", 20)
    assert exploit("snowers:Snower --players=2 --hands=1600 --deals=200")["exploit_mbb"]["low"] > 1000


def test_the_learner_finds_a_reward_that_comes_a_move_later():
    """Action 1 costs a chip and leads to a turn where action 2 wins three. Action 0 ends the hand."""
    learner, random, turns = ActorCritic(2, 0, [0.0] * 3, 1), np.random.default_rng(1), np.eye(2, dtype="f")
    for _ in range(150):
        first, second = random.integers(2, size=32), random.integers(1, 3, size=32)
        action, following = (
            np.append(first, second),
            np.append(np.where(first, np.arange(32, 64), -1), [-1] * 32),
        )
        reward, ones = np.append(-first, np.where(second == 2, 3, -9)).astype(float), np.ones(64)
        batch = turns.repeat(32, axis=0), np.repeat([0b011, 0b110], 32), action, ones / 2, ones, reward
        learner.learn(Experience(*batch, following), 0.005, 0.01)
    policy = np.exp(learner.log_policy(turns, np.array([0b011, 0b110])))
    assert policy[0, 1] > 0.9 and policy[1, 2] > 0.9 and policy[0, 2] == policy[1, 0] == 0


def test_the_tree_finds_the_holes_of_an_untrained_master_between_the_blinds_at_six_seats(tmp_path):
    (tmp_path / "master.bin").write_bytes(SelfPlay(Recipe(width=16), "cpu", 1, None).export())
    found = exploit(f"master(weights={str(tmp_path)!r}) --betting=pot --hands=0 --nodes=4000 --deals=1000")
    (part,) = found["parts"]
    assert (found["players"], part["part"], part["method"]) == (6, "small-blind", "tree")
    assert part["mbb"]["low"] > 3000


def test_a_tree_wins_what_its_model_says_from_the_plain_bot_in_the_plain_engine():
    spot, master = Spot(table_rules(6, "pot", 8), folds=4), load("badugi/master")
    trees = [tree.solve(NetworkTarget(master).master, spot, seat, 3000, int) for seat in spot.seats]
    plain = EngineTarget("master", partial(load, "badugi/master"), spot.rules)
    won = measure(plain, spot, partial(tree.respond, trees, 4), 1500, np.random.default_rng(1), int)
    assert won.margin < 100 and won.mean == pytest.approx(250 * sum(it.value for it in trees), abs=won.margin)


@pytest.mark.parametrize(
    "option", ["--nodes=-1", "--nodes=2000001", "--hands=-1", "--deals=1", "--players=9"]
)
def test_a_bad_size_is_refused_before_any_work(option):
    assert exploit(f"master {option}").startswith("Error: ")
