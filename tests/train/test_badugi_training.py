import pytest

pytest.importorskip("numba")

from badugi_deals import position

from twobad.bots.badugi.master import Master
from twobad.bots.badugi.strategy import Strategy
from twobad.train.badugi.distil import strategy_file
from twobad.train.badugi.solve import Plan, solve_all

SHORT_STACKS = Plan("short", "pot", {(2, 6): 1.0}, 40, 1e-4, 60_000)


def trained(folder, plan=SHORT_STACKS):
    told = []
    data = strategy_file(solve_all([plan], folder, 2, told.append), [plan.size])
    assert sum(told) == plan.sweeps
    return data


def test_a_short_run_learns_to_call_with_the_best_hand_and_to_draw_to_it(tmp_path):
    data = trained(tmp_path)
    assert len(data) <= SHORT_STACKS.size
    master = Master(0, Strategy(data))

    def favourite(hand, moves):
        game = position([6, 6], betting="pot", hands=[hand, "9c Td Jh Qs"], moves=moves)
        return str(master.assess(game.view(0))[0].move)

    assert favourite("Ac 2d 3h 4s", "raise 6") == "call"
    assert favourite("Ac 2d 3h Kh", "raise 6,call") == "discard Kh"


def test_a_resumed_run_gives_the_same_file(tmp_path):
    trained(tmp_path / "resumed", SHORT_STACKS._replace(sweeps=15))
    assert trained(tmp_path / "resumed") == trained(tmp_path / "whole")


def test_a_damaged_checkpoint_is_named(tmp_path):
    (tmp_path / "short.npz").write_bytes(b"PK\x03\x04 half a file")
    with pytest.raises(ValueError, match=r"Cannot resume from .*short\.npz"):
        trained(tmp_path)
