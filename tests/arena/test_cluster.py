"""A real Dask scheduler and two workers, which cannot see the folder that holds the user's bot."""

import json
import subprocess
import sys

import pytest

distributed = pytest.importorskip("distributed")

from twobad.arena import BotCrash, round_robin  # noqa: E402
from twobad.arena.bigtwo import match  # noqa: E402

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cluster")]
BOT = """
from far_helper import pick

class Far:
    def __init__(self, seed):
        pass

    def act(self, view):
        return pick(view.legal_moves)
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    shared = ["--host=127.0.0.1", "--no-dashboard", "--scheduler-file=scheduler.json"]

    def start(*command):
        with open(folder / "log", "a") as log:
            return subprocess.Popen([sys.executable, "-m", "dask", *command, *shared], cwd=folder, stderr=log)

    processes = [start("scheduler", "--port=0", "--dashboard-address=127.0.0.1:0")]
    processes += [start("worker", "--nthreads=1", "--no-nanny") for _ in range(2)]
    try:
        with distributed.Client(scheduler_file=folder / "scheduler.json", timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield json.loads((folder / "scheduler.json").read_text())["address"], processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


@pytest.fixture
def helper(tmp_path, monkeypatch):
    (tmp_path / "far_bot.py").write_text(BOT)
    (tmp_path / "far_helper.py").write_text("def pick(moves):\n    return moves[0]\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    yield tmp_path / "far_helper.py"
    for name in ("far_bot", "far_helper"):
        sys.modules.pop(name, None)


def test_a_worker_killed_in_mid_run_changes_nothing(cluster, helper):
    (address, workers), done = cluster, []

    def kill_one(deals):
        done.append(deals)
        if len(done) == 3:
            workers[0].kill()

    there = match("far_bot:Far", "random", 200, cluster=address, progress=kill_one, save="there")
    assert workers[0].poll() is not None and workers[1].poll() is None
    assert there == match("far_bot:Far", "random", 200, workers=1, save="here")
    assert helper.with_name("there").read_bytes() == helper.with_name("here").read_bytes()


def test_a_round_robin_and_self_play_are_the_local_ones(cluster, helper):
    from twobad.datasets import selfplay

    bots = ["far_bot:Far", "random", "greedy"]
    assert round_robin("bigtwo", bots, 4, cluster=cluster[0]) == round_robin("bigtwo", bots, 4, workers=1)
    selfplay("bigtwo", bots[0], 12, "there", shard=5, decisions=True, cluster=cluster[0])
    selfplay("bigtwo", bots[0], 12, "here", shard=5, decisions=True, workers=1)
    there, here = (
        [f.read_bytes() for f in sorted(helper.parent.glob(f"{it}/*/*"))] for it in ("there", "here")
    )
    assert there == here and len(here) == 6


def test_workers_take_up_an_edited_bot_and_report_its_crash(cluster, helper):
    match("far_bot:Far", "random", 2, cluster=cluster[0])
    helper.write_text("def pick(moves):\n    return 1 / 0\n")
    with pytest.raises(BotCrash, match=r"return 1 / 0"):
        match("far_bot:Far", "random", 2, cluster=cluster[0])
