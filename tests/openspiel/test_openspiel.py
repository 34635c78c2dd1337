from random import Random
from types import SimpleNamespace

import pytest

pyspiel = pytest.importorskip("pyspiel")

import numpy as np  # noqa: E402
from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

import twobad  # noqa: E402
from twobad import badugi, bigtwo, openspiel  # noqa: E402
from twobad.arena import round_robin  # noqa: E402

TABLES = [
    ("bigtwo", {}),
    ("bigtwo", {"rules": {"seventeen": True, "duties": "next", "pay_for_all": True}, "players": 3}),
    ("bigtwo", {"rules": "taiwan", "players": 2}),
    ("badugi", {}),
    ("badugi", {"players": 8, "betting": "pot", "stack": 30}),
]
each_table = pytest.mark.parametrize(("name", "settings"), TABLES, ids=str)


def states(game, seed):
    """Every state of a random game, in which Badugi's players seldom fold and often draw."""
    state, random = game.new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        actions = state.legal_actions()
        state.apply_action(random.choice(actions[random.random() < 0.97 :] or actions))
    yield state


def search(game, seat):
    random = np.random.RandomState(0)
    return ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, random), 2.0, 4, random_state=random)


@each_table
def test_openspiels_own_simulation_test_passes(name, settings):
    pyspiel.random_sim_test(openspiel.load(name, **settings), num_sims=3, serialize=True, verbose=False)


@each_table
def test_a_resampled_state_is_another_deal_with_the_same_information(name, settings):
    game, sampler, differed = openspiel.load(name, **settings), pyspiel.UniformProbabilitySampler(1, 0, 1), 0
    for number, state in enumerate(states(game, 1)):
        if not state.is_chance_node():
            seat = number % game.num_players()
            other = state.resample_from_infostate(seat, sampler)
            assert other.information_state_string(seat) == state.information_state_string(seat)
            assert other.observation_tensor(seat) == state.observation_tensor(seat)
            assert other.current_player() == state.current_player()
            assert other.legal_actions(seat) == state.legal_actions(seat)
            differed += str(other) != str(state)
    assert differed > 5
    assert twobad.replay(state.game.record()).payoffs() == state.returns()


def test_chance_gives_badugis_draws_from_the_stub_and_then_from_the_muck_too():
    state, sizes, held = openspiel.load("badugi", players=8).new_initial_state(), [], set()
    while not state.is_terminal():
        if state.is_chance_node() and state.game:
            offered = {action for action, _ in state.chance_outcomes()}
            views = [state.game.view(seat) for seat in range(8)]
            held = {card.index for view in views for card in view.hand}
            assert offered.isdisjoint(held | {card.index for card in views[state.game.turn].discards})
            sizes.append(len(offered))
        actions = state.legal_actions()
        state.apply_action(1 if actions[:2] == [0, 1] and not state.is_chance_node() else actions[-1])
    assert sizes[:21] == [*range(20, 0, -1), 20] and len(sizes) == 8 * 3 * 4


def test_a_seat_recalls_which_draw_brought_a_card():
    def after(*cards):
        state, deal = openspiel.load("badugi").new_initial_state(), "Ks 3h 2d Qc 9c 9d 9h 9s"
        first, second = (twobad.Card(card).index for card in cards)
        for action in [
            *[twobad.Card(card).index for card in deal.split()],
            1,
            1,
            8,
            first,
            7,
            1,
            1,
            8,
            second,
        ]:
            state.apply_action(action)
        return state

    one, other = after("4c", "5c"), after("5c", "4c")
    assert one.game.view(0) == other.game.view(0)
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)


@pytest.mark.parametrize(
    ("name", "settings"), [("bigtwo", {"players": 2}), ("badugi", {"betting": "pot", "stack": 20})]
)
def test_ismcts_plays_in_the_arena(name, settings):
    entrants = {"ismcts": lambda seed: openspiel.Bot(search, seed), "master": "master"}
    assert set(round_robin(name, entrants, 2, workers=1, **settings).ratings) == set(entrants)


def test_each_total_of_a_raise_is_an_action_and_no_other_is():
    game = badugi.Game.deal([200, 200], (1, 2), "pot", seed=1)
    view = game.view(game.turn)
    assert openspiel.state_for(view, 1).legal_actions() == [0, 1, 23 + 4, 23 + 5, 23 + 6]

    def act(action):
        return openspiel.Bot(lambda *_: SimpleNamespace(step=lambda _: np.int64(action))).act(view)

    assert [str(act(23 + total)) for total in (4, 5, 6)] == ["raise 4", "raise 5", "raise 6"]
    for action in (23 + 3, 23 + 7, 2):
        with pytest.raises(twobad.Refusal, match="not legal"):
            act(action)


def test_a_bot_is_given_no_true_hidden_card():
    game = bigtwo.Game.deal(seed=1)
    state = openspiel.state_for(game.view(0), seed=1)
    assert state.game.view(0) == game.view(0) and state.game.view(1).hand != game.view(1).hand


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: openspiel.load("badugi", stack=10**6), "at most 10,000"),
        (lambda: pyspiel.load_game("twobad_bigtwo(rules=nowhere)"), "nowhere"),
        (lambda: openspiel.state_for(bigtwo.position("3d 2s", [2, 1])), "a whole deal"),
        (lambda: openspiel.state_for(badugi.Game.deal([9, 20]).view(0)), "equal stacks"),
        (lambda: openspiel.load("bigtwo").new_initial_state().apply_action(52), "cannot give"),
    ],
)
def test_bad_input_is_refused(call, cause):
    with pytest.raises(twobad.Refusal, match=cause):
        call()
