"""The kernels against the engine. TWOBAD_KERNEL_GAMES sets how many games are compared at each table."""

import os
import subprocess
import sys
from hashlib import sha256

import pytest
from bigtwo_tables import TABLES, mixes
from hypothesis import given, settings

pytest.importorskip("numba")

import numpy as np

from twobad import bots
from twobad.bigtwo import Game, Rules
from twobad.bots.bigtwo import VERSIONS
from twobad.bots.bigtwo.features.observation import observe
from twobad.fast.bigtwo import Batch, BatchMaster, random_games

GAMES = int(os.environ.get("TWOBAD_KERNEL_GAMES", "150"))
MASTERS = [f"bigtwo/master@{number + 1}" for number in range(len(VERSIONS["bigtwo/master"]))]
RELEASED = {
    "classic": "fc23e8e71525",
    "stakes": "569b37a51140",
    "hong-kong": "9f7d8018c208",
    "taiwan": "bd153c2fc882",
    "pusoy-dos": "c9cea2a0ab4d",
    "capsa": "5fbe98fbaf36",
}


def twins(batch, rules):
    return [Game([rules.ranking.cards_in(hand) for hand in hands], rules) for hands in batch.hands.tolist()]


def compare(rules, players, size, features=False):
    """Play the same random moves in a batch and in the engine."""
    batch, random = Batch(size, rules, players, seed=size), np.random.default_rng(size)
    games, rewards = twins(batch, rules), batch.payoffs()
    while not batch.over.all():
        assert batch.turn.tolist() == [-1 if game.over else game.turn for game in games]
        offsets, cards = (column.tolist() for column in batch.legal_moves())
        choices = (random.random(size) * batch.options).astype(int)
        seen = batch.observe() if features else None
        for row, index in enumerate(np.flatnonzero(~batch.over).tolist()):
            game, listed = games[index], cards[offsets[index] : offsets[index + 1]]
            legal = {move.mask: move for move in game.legal_moves()}
            assert sorted(listed) == sorted(legal)
            if seen:
                state, moves = observe(game.view(game.turn))
                rows = seen.moves[seen.offsets[row] : seen.offsets[row + 1]].tolist()
                assert seen.states[row].tolist() == state
                assert dict(zip(listed, rows, strict=True)) == dict(zip(legal, moves, strict=True))
            game.play(legal[listed[choices[index]]])
        rewards += batch.step(choices)
    assert rewards.tolist() == batch.payoffs().tolist() == [game.payoffs() for game in games]


@pytest.mark.parametrize("table", TABLES)
def test_every_legal_move_and_payoff_agrees_with_the_engine(table):
    compare(*TABLES[table], GAMES)


@settings(max_examples=20)
@given(mixes())
def test_they_agree_under_any_mix_of_settings(table):
    compare(*table, 20)


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.slow
def test_observations_are_what_master_makes_of_a_view(table):
    compare(*TABLES[table], 4, features=True)


def observations_digest(rules):
    batch, digest = Batch(40, rules, seed=5), sha256()
    while not batch.over.all():
        for array in (*batch.observe(), batch.observe_openly()):
            digest.update(array.astype("<i8").tobytes())
        batch.step(batch.options // 2)
    return digest.hexdigest()[:12]


@pytest.mark.parametrize(("rules", "digest"), RELEASED.items())
@pytest.mark.slow
def test_observations_are_those_of_the_first_release(rules, digest):
    assert observations_digest(rules) == digest


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("name", MASTERS)
@pytest.mark.slow
def test_a_batched_master_makes_the_plain_ones_moves_with_the_same_chances(name, table):
    rules, players = TABLES[table]
    batch, plain, batched = Batch(2, rules, players, seed=7), bots.load(name), BatchMaster(name)
    games = twins(batch, rules)
    while not batch.over.all():
        (offsets, cards), verdicts, choices = batch.legal_moves(), batched.judge(batch), batched.act(batch)
        chances = iter(verdicts.probabilities)
        for index in verdicts.seen.games:
            options = plain.assess(games[index].view(games[index].turn))
            listed = cards[offsets[index] : offsets[index + 1]].tolist()
            assert listed[choices[index]] == options[0].move.mask
            assert dict(zip(listed, chances, strict=False)) == pytest.approx(
                {option.move.mask: option.probability for option in options}
            )
            games[index].play(options[0].move)
        batch.step(choices)


def test_dragons_win_at_the_deal_as_in_the_engine():
    rules = TABLES["hong-kong"][0]
    batch = Batch(30_000, rules, seed=1)
    hands, payoffs = batch.hands[batch.over].tolist(), batch.payoffs()[batch.over].tolist()
    assert 4 <= len(hands) <= 25  # one hand in 9,463
    assert [Game([rules.ranking.cards_in(h) for h in held], rules).payoffs() for held in hands] == payoffs


def test_greedy_seats_play_as_the_greedy_bot():
    games, greedy = twins(Batch(100, seed=4), Rules()), bots.load("bigtwo/greedy")
    for game in games:
        while not game.over:
            game.play(greedy.act(game.view(game.turn)))
    assert Batch(100, seed=4, greedy=range(4)).payoffs().tolist() == [game.payoffs() for game in games]


def test_forced_moves_can_be_skipped_and_finished_games_dealt_again():
    batch, finished = Batch(64, seed=2, skip_forced=True), 0
    for _ in range(100):
        assert batch.options.min() > 1
        rewards = batch.step(batch.options - 1)
        assert (rewards.any(1) == batch.over).all() and not rewards.sum(1).any()
        finished += batch.over.sum()
        batch.reset(batch.over)
    assert finished > 64


@pytest.mark.slow
def test_threads_change_nothing():
    alone, shared = (Batch(600, seed=3, threads=threads).observe() for threads in (1, 3))
    assert all(map(np.array_equal, alone, shared))
    assert np.array_equal(random_games(600, seed=3, threads=1)[0], random_games(600, seed=3, threads=3)[0])


@pytest.mark.slow
def test_whole_random_games_are_like_those_stepped_at_random():
    payoffs, moves = random_games(20_000, seed=1)
    batch, random, steps = Batch(20_000, seed=2), np.random.default_rng(0), 0
    while not batch.over.all():
        steps += (~batch.over).sum()
        batch.step((random.random(batch.size) * batch.options).astype(int))
    assert not payoffs.sum(1).any() and abs(payoffs.mean(0)).max() < 0.25
    assert moves.mean() == pytest.approx(steps / batch.size, abs=0.5)
    assert payoffs.max(1).mean() == pytest.approx(batch.payoffs().max(1).mean(), abs=0.25)


@pytest.mark.parametrize("choices", [[0, 0], [0, 0, 999], [0, -1, 0], [0.0, 0.0, 0.0], 0])
def test_bad_choices_are_refused_and_no_game_moves(choices):
    batch = Batch(3, seed=1)
    before = batch.hands
    with pytest.raises(ValueError, match=r"whole numbers|has the moves"):
        batch.step(choices)
    assert np.array_equal(batch.hands, before)


@pytest.mark.parametrize("bad", [{"size": 0}, {"players": 5}, {"seed": -1}, {"threads": 0}, {"greedy": [4]}])
def test_a_bad_batch_is_refused_naming_the_value(bad):
    with pytest.raises(ValueError, match=f"not .?{str(*bad.values()).strip('[]')}"):
        Batch(**{"size": 2} | bad)


@pytest.mark.parametrize(
    ("module", "missing"),
    [("fast", "numba"), ("train.bigtwo", "torch"), ("envs", "pettingzoo")],
)
@pytest.mark.slow
def test_without_its_extra_a_package_says_what_to_install(module, missing):
    code = f"import sys; sys.modules[{missing!r}] = None; import twobad.{module}"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stderr.endswith(f"pip install {missing}\n")
