"""The kernels' observations, masks and records are those of the engine."""

import os

import numpy as np
import pytest

pytest.importorskip("numba")

import twobad
from twobad import bots
from twobad.arrays.deals import EngineDeals
from twobad.arrays.setups import Setup

SIZE = 12
CASES = [
    ("bigtwo", "master@1", {}),
    ("bigtwo", "master", {"rules": {"double_per_two": True, "lock_out": True}}),
    ("bigtwo", "greedy", {"rules": {"play_for_places": True, "bombs": True, "bare_fours": True}}),
    ("bigtwo", "random", {"rules": {"seventeen": True}, "players": 3}),
    ("bigtwo", "normal", {"rules": "stakes", "players": 2}),
    ("badugi", "random", {"players": 3}),
    ("badugi", "random", {"players": 8, "betting": "pot", "stack": 40}),
    ("badugi", "master", {}),
    ("badugi", "master", {"players": 3, "betting": "pot"}),
    ("badugi", "expert", {"betting": "pot"}),
]


@pytest.mark.parametrize(("game", "bot", "settings"), CASES, ids=[f"{game}/{bot}" for game, bot, _ in CASES])
def test_each_step_is_what_the_engine_sees_in_the_record(game, bot, settings):
    setup, random = Setup(game, bot, settings), np.random.default_rng(0)
    deals, every, steps = setup.deals(SIZE, 1), np.arange(SIZE), []
    assert isinstance(deals, EngineDeals) == (bot in ("normal", "expert"))
    deals.reset(every)
    while len(games := np.flatnonzero(deals.turn >= 0)):
        seats, masks, decided = random.integers(deals.players, size=SIZE), deals.masks(games), None
        seen = deals.features(every, seats)
        if len(steps) % 2:
            decided = deals.decide(games)
            actions = decided.actions
            assert (decided.legal == np.nonzero(masks)[1]).all()
            for chances in (decided.probabilities, decided.policy):
                assert np.allclose(np.add.reduceat(chances, decided.offsets[:-1]), 1)
        else:  # seldom the first action, which folds
            weights = masks * random.random(masks.shape) * np.minimum(np.arange(masks.shape[1]) + 0.1, 1)
            deals.play(games, actions := weights.argmax(1))
        steps.append((games, seats, seen, masks, actions, decided))
    code, last = deals.encoding, deals.features(every, seats)
    for number in every.tolist():
        record = deals.record(number)
        played = twobad.replay(record, 0)
        for (games, watchers, seen, masks, actions, decided), move in zip(
            steps, record["moves"], strict=False
        ):
            view, row = played.view(played.turn), games.tolist().index(number)
            assert np.allclose(seen[number], code.features(played.view(int(watchers[number]))))
            assert np.flatnonzero(masks[row]).tolist() == sorted(code.moves(view))
            assert len(code.moves(view)) >= len(view.legal_moves) and code.action(view, move) == actions[row]
            if decided:
                assert decided.texts[row] == move
            if decided and game == "bigtwo" and bot not in ("random", "normal"):
                assert str(bots.load(f"bigtwo/{bot}", 0).act(view)) == move
            played.play(move)
        assert np.allclose(last[number], code.features(played.view(int(seats[number]))))
        assert twobad.replay(record).payoffs() == deals.payoffs()[number].tolist()
        assert game == "badugi" or played.record() == record


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"stack": 40},
        {"players": 6},
        {"betting": "pot"},
        {"players": 3, "betting": "half-pot", "stack": 25},
    ],
    ids=str,
)
def test_badugis_batched_master_makes_the_plain_ones_moves(settings):
    deals = Setup("badugi", "master@3", settings).deals(int(os.environ.get("TWOBAD_KERNEL_GAMES", 80)), 1)
    deals.reset(np.arange(deals.size))
    while len(games := np.flatnonzero(deals.turn >= 0)):
        deals.advance(games)
    plain = bots.load("badugi/master@3", deals._master_seed)
    for record in map(deals.record, range(deals.size)):
        game = twobad.replay(record, 0)
        for move in record["moves"]:
            assert str(plain.act(game.view(game.turn))) == move
            game.play(move)
