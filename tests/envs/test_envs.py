import pickle

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, seed_test

from twobad.arrays.badugi.encoding import CALL, DRAW
from twobad.envs import badugi, bigtwo

MAKERS = {
    "classic": bigtwo.env,
    "taiwan, three": lambda: bigtwo.env("taiwan", 3),
    "compact": lambda: bigtwo.env({"seventeen": True}, 3, compact=True),
    "limit": badugi.env,
    "pot, six": lambda: badugi.env([200, 3, 50, 1, 80, 200], betting="pot"),
}
each_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


@each_env
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
def test_pettingzoos_own_checks_pass(make):
    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=200)


@each_env
def test_rewards_are_the_payoffs_and_masks_hold_every_legal_move(make):
    env, random = make(), np.random.default_rng(0)
    for seed in range(10):
        env.reset(seed=seed)
        game, rewards = env.unwrapped.game, {}
        for agent in env.agent_iter():
            seen, rewards[agent], over, _, _ = env.last()
            assert env.observation_space(agent).contains(seen)
            moves = env.unwrapped.encoding.moves(game.view(game.turn))
            assert set(game.legal_moves()) <= set(moves.values())
            assert np.flatnonzero(seen["action_mask"]).tolist() == sorted(moves)
            env.step(None if over else random.choice(list(moves)))
        assert [rewards[agent] for agent in env.possible_agents] == game.payoffs()


@each_env
@pytest.mark.parametrize("action", [-1, 10**6, None, 1.0, "pass", [1]])
def test_an_action_outside_the_mask_is_refused_and_changes_nothing(make, action):
    env = make()
    env.reset(seed=1)
    before = env.unwrapped.game.record()
    with pytest.raises(ValueError, match="mask"):
        env.step(action)
    assert env.unwrapped.game.record() == before


def test_a_big_two_observation_begins_with_the_hand():
    env = bigtwo.env(render_mode="ansi")
    env.reset(seed=3)
    seat, table = env.unwrapped.game.turn, env.unwrapped
    held = np.flatnonzero(env.last()[0]["observation"][:52])
    assert tuple(table.rules.ranking.cards[place] for place in held) == table.game.view(seat).hand
    assert f"player_{seat}: 3d " in env.render()


def test_a_badugi_draw_discards_the_cards_of_its_bits():
    env = badugi.env()
    env.reset(seed=3)
    env.step(CALL)
    env.step(CALL)
    game = env.unwrapped.game
    hand = game.view(0).hand
    env.step(DRAW + 0b0101)
    assert set(game.view(0).discards) == {hand[0], hand[2]}


@each_env
def test_the_state_is_every_seats_observation(make):
    env = make()
    env.reset(seed=1)
    assert env.state_space.contains(env.state())
    assert env.state().tolist() == [x for agent in env.agents for x in env.observe(agent)["observation"]]


@each_env
def test_a_pickled_environment_goes_on_from_the_same_position(make):
    env = make()
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    for one in (env, twin):
        one.step(one.last()[0]["action_mask"].argmax())
    assert twin.unwrapped.game.record() == env.unwrapped.game.record()
