import pickle

import numpy as np
import pytest

pytest.importorskip("pettingzoo")
pytest.importorskip("numba")

import gymnasium
from gymnasium.utils.env_checker import check_env

import twobad
import twobad.envs

TABLES = [
    ("BigTwo", {}),
    ("BigTwo", {"opponent": "master", "rules": "taiwan"}),
    ("BigTwo", {"opponent": "easy", "players": 2, "seat": 1}),
    ("Badugi", {"players": 6, "betting": "pot"}),
    ("Badugi", {"opponent": "normal"}),
]
each_table = pytest.mark.parametrize(("name", "settings"), TABLES, ids=str)


@each_table
@pytest.mark.filterwarnings("error::UserWarning")
def test_gymnasiums_own_checker_passes(name, settings):
    check_env(gymnasium.make(f"twobad/{name}-v0", **settings).unwrapped)


@each_table
def test_the_reward_is_the_seats_payoff(name, settings):
    env = gymnasium.make(f"twobad/{name}-v0", **settings)
    env.action_space.seed(0)
    for seed in np.arange(4):
        (seen, info), over, rewards = env.reset(seed=seed), False, []
        while not over:
            assert info["action_mask"].sum() > 1
            seen, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
            rewards.append(reward)
            assert env.observation_space.contains(seen) and not info["illegal"]
        assert rewards[-1] == sum(rewards) == twobad.replay(info["record"]).payoffs()[info["seat"]]
        assert info["seat"] == settings.get("seat", info["seat"])
    with pytest.raises(ValueError, match="call reset"):
        env.step(0)


@each_table
def test_many_tables_deal_again_on_the_step_after_an_end_and_follow_the_seed(name, settings):
    def play():
        envs = gymnasium.make_vec(f"twobad/{name}-v0", 6, **settings)
        (seen, info), ended, paid = envs.reset(seed=1), np.zeros(6, bool), []
        for _ in range(30):
            random = np.random.default_rng(len(paid)).random(info["action_mask"].shape)
            seen, rewards, over, _, info = envs.step((random * info["action_mask"]).argmax(1))
            assert envs.observation_space.contains(seen) and not info["illegal"].any()
            assert not (over & ended).any() and not rewards[~over].any()
            ended = over
            paid.append(rewards)
        return np.array(paid)

    paid = play()
    assert paid.any(0).all() and (paid == play()).all()


def test_a_senseless_action_is_refused():
    env = gymnasium.make("twobad/BigTwo-v0").unwrapped
    env.reset(seed=1)
    for action in (-1, 1365, 1.5, "pass", [1], None):
        with pytest.raises(ValueError, match="whole number under 1365"):
            env.step(action)


@pytest.mark.parametrize(
    ("name", "settings", "worst"),
    [
        ("BigTwo", {}, -13),
        ("BigTwo", {"rules": "hong-kong", "opponent": "easy"}, -52),
        ("Badugi", {}, -60),
        ("Badugi", {"betting": "pot", "stack": 50}, -50),
    ],
    ids=str,
)
def test_an_illegal_action_is_not_played_and_ends_the_episode_with_the_worst_payoff(name, settings, worst):
    env = gymnasium.make(f"twobad/{name}-v0", **settings)
    seen, info = env.reset(seed=1)
    after, reward, over, _, info = env.step(info["action_mask"].argmin())
    assert (reward, over, info["illegal"]) == (worst, True, True) and (after == seen).all()
    assert twobad.replay(info["record"]).turn == info["seat"]
    envs = gymnasium.make_vec(f"twobad/{name}-v0", 2, **settings)
    masks = envs.reset(seed=1)[1]["action_mask"]
    _, rewards, over, _, info = envs.step(np.array([masks[0].argmin(), np.flatnonzero(masks[1])[1]]))
    assert info["illegal"].tolist() == [True, False] and over[0] and rewards[0] == worst < rewards[1]
    _, rewards, over, _, info = envs.step(info["action_mask"].argmax(1))
    assert not (over[0] or rewards[0] or info["illegal"][0]) and info["action_mask"][0].sum() > 1


@pytest.mark.parametrize(("name", "settings"), [*TABLES, ("Badugi", {"opponent": "master"})], ids=str)
def test_a_pickled_environment_goes_on_as_the_original_and_renders_its_deal(name, settings):
    envs = gymnasium.make_vec(f"twobad/{name}-v0", 3, render_mode="ansi", **settings)
    single = gymnasium.make(f"twobad/{name}-v0", render_mode="ansi", **settings)
    single.reset(seed=1)
    assert pickle.loads(pickle.dumps(single)).render() == single.render()
    assert single.render().count("(the agent)") == 1 and "moves: " in single.render()
    info = envs.reset(seed=1)[1]
    twin = pickle.loads(pickle.dumps(envs))
    for _ in range(12):
        actions = (info["action_mask"] * np.arange(1, envs.single_action_space.n + 1)).argmax(1)
        seen, *_, info = envs.step(actions)
        assert (twin.step(actions)[0] == seen).all() and twin.render() == envs.render()


def test_a_reset_mask_deals_again_only_where_it_says():
    envs, mask = gymnasium.make_vec("twobad/BigTwo-v0", 3), np.array([False, True, False])
    with pytest.raises(ValueError, match="call reset"):
        envs.reset(options={"reset_mask": mask})
    before, _ = envs.reset(seed=1)
    after, _ = envs.reset(options={"reset_mask": mask})
    assert ((before != after).any(1) == mask).all()
    with pytest.raises(ValueError, match="3 booleans"):
        envs.reset(options={"reset_mask": np.array([1])})


@pytest.mark.filterwarnings("ignore:.*rgb_array")
def test_stable_baselines_makes_its_own_vector_environment_and_takes_ours():
    env_util = pytest.importorskip("stable_baselines3.common.env_util")
    from twobad.envs.sb3 import VecEnv

    for envs in (env_util.make_vec_env("twobad/BigTwo-v0", 4), VecEnv("bigtwo", 4)):
        envs.seed(1)
        envs.reset()
        ended = 0
        for _ in range(20):
            seen, rewards, over, infos = envs.step(np.stack(envs.env_method("action_masks")).argmax(1))
            assert ["terminal_observation" in info for info in infos] == over.tolist()
            assert (seen[over, :52].sum(1) > 8).all() and (rewards != 0).tolist() == over.tolist()
            ended += over.sum()
        assert ended > 3


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"seat": 4}, "seats are 0 to 3"), ({"opponent": "x"}, "no bot"), ({"betting": "pot"}, "no setting")],
)
def test_bad_settings(settings, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium.make("twobad/BigTwo-v0", **settings)
