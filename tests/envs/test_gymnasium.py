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


def test_a_masked_action_is_flagged_and_a_senseless_one_is_refused():
    env = gymnasium.make("twobad/BigTwo-v0").unwrapped
    seen, info = env.reset(seed=1)
    for action in (-1, 1365, 1.5, "pass", [1], None):
        with pytest.raises(ValueError, match="whole number under 1365"):
            env.step(action)
    flagged, *_, flags = env.step(info["action_mask"].argmin())
    env.reset(seed=1)
    assert flags["illegal"] and (flagged == env.step(info["action_mask"].argmax())[0]).all()
    assert (flagged != seen).any()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"seat": 4}, "seats are 0 to 3"), ({"opponent": "x"}, "no bot"), ({"betting": "pot"}, "no setting")],
)
def test_bad_settings(settings, cause):
    with pytest.raises(ValueError, match=cause):
        gymnasium.make("twobad/BigTwo-v0", **settings)
