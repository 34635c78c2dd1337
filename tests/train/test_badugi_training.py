import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from badugi_deals import position  # noqa: E402

from twobad.bots.badugi.holding import hold  # noqa: E402
from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS, SIZES  # noqa: E402
from twobad.bots.badugi.master1.strategy import Strategy  # noqa: E402
from twobad.bots.badugi.master2.actions import PAT  # noqa: E402
from twobad.bots.badugi.master2.limit import table_weights  # noqa: E402
from twobad.train.badugi.limit.plan import Plan  # noqa: E402
from twobad.train.badugi.limit.runs import in_runs  # noqa: E402
from twobad.train.badugi.limit.seat import Seat  # noqa: E402
from twobad.train.badugi.limit.solve import solve, sweeps_in  # noqa: E402
from twobad.train.badugi.limit.stages import build_tree  # noqa: E402

pytestmark = pytest.mark.xdist_group("badugi-training")  # one worker compiles the kernels

NO_BETS = Plan(30, 30, 1e-3, 10, size=20_000, most_wagers=0)


def trained(folder, plan=NO_BETS, threads=2):
    told = []
    result = solve(plan, folder, threads, told.append)
    assert sum(told) == sweeps_in(plan)
    return result


@pytest.fixture(scope="module")
def whole_run(tmp_path_factory):
    return trained(tmp_path_factory.mktemp("whole"))


@pytest.mark.parametrize("hand", ["Ac 2d 3h Kh", "Ac 2d 3h 5s"])
def test_a_short_run_learns_the_plain_draws(whole_run, hand):
    assert len(whole_run.file) <= 2 * NO_BETS.size
    view = position([200] * 2, hands=[hand, "9c Td Jh Qs"], moves="call,check").view(0)
    weights = table_weights(view, Strategy(whole_run.file))
    assert max(weights, key=weights.get) == PAT + 4 - hold(view.hand).size


def test_self_play_nears_equilibrium_with_one_bet_a_round():
    seats = [Seat(build_tree(most_wagers=1), number) for number in (0, 1)]
    assert sum(seat.loss(seat.averages()) for seat in seats) / 2 > 1000
    for seat in seats:
        seat.settle()
        for sweep in range(1, 81):
            seat.sweep(sweep, 1e-3)
    assert 0 < sum(seat.loss(seat.averages()) for seat in seats) / 2 < 100


def test_a_small_blind_that_always_folds_loses_500():
    seat = Seat(build_tree(most_wagers=1), 1)
    folding = np.zeros_like(seat.averages())
    folding[:, 0] = 1
    assert seat.loss(folding) == pytest.approx(500)


def test_a_resumed_run_gives_the_same_file_on_any_number_of_threads(whole_run, tmp_path):
    trained(tmp_path, NO_BETS._replace(sweeps=12), threads=1)
    assert trained(tmp_path, threads=5) == whole_run


@pytest.mark.parametrize("name", ["limit-1-draft", "limit-0"])
def test_a_damaged_checkpoint_is_named(tmp_path, name):
    (tmp_path / f"{name}.npz").write_bytes(b"PK\x03\x04 half a file")
    with pytest.raises(ValueError, match=rf"Cannot resume from .*{name}\.npz"):
        trained(tmp_path)


def test_runs_keep_each_actions_frequency_among_hands_of_one_size():
    random = np.random.default_rng(0)
    policies = random.dirichlet([1] * ACTIONS, (5, BUCKETS)).transpose(0, 2, 1).astype(np.float32, order="C")
    weights = random.random((5, BUCKETS)) * 10
    simple = in_runs(policies, weights)
    assert 15 < np.count_nonzero(np.diff(simple[:, 0])) < 5 * BUCKETS / 2
    for size in set(SIZES):
        held = weights[:, None] * (np.array(SIZES) == size)
        assert np.allclose((simple * held).sum(axis=2), (policies * held).sum(axis=2), rtol=1e-4)
