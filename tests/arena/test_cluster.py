"""A real Dask scheduler and two workers, which cannot see the folder that holds the user's bot."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager

import pytest
import released

distributed = pytest.importorskip("distributed")

import twobad  # noqa: E402
from twobad.arena import BotCrash, executors, round_robin, serialisation  # noqa: E402
from twobad.arena.bigtwo import match  # noqa: E402

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("cluster")]
BOT = """
from functools import cache

from far_helper import pick

listed = cache(list)

class Far:
    def __init__(self, seed, file=None):
        pass

    def act(self, view):
        return pick(listed(view.legal_moves))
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
    for name in ("far_bot", "far_helper"):
        del sys.modules[name]
    with pytest.raises(BotCrash, match=r"(?s)far_helper.py.*ZeroDivisionError"):
        match("far_bot:Far", "random", 2, cluster=cluster[0])


def test_a_worker_with_other_weights_is_refused_by_name(cluster, helper, tmp_path_factory):
    helper.with_name("weights").write_text("ours")
    with pytest.raises(twobad.Refusal, match=r"The worker tcp://127.0.0.1:\d+ has no file weights"):
        match("far_bot:Far(file='weights')", "random", 2, cluster=cluster[0])
    theirs = next(tmp_path_factory.getbasetemp().glob("cluster0")) / "weights"
    theirs.write_text("theirs")
    with pytest.raises(twobad.Refusal, match=r"The worker tcp://127.0.0.1:\d+ has another weights"):
        match("far_bot:Far(file='weights')", "random", 2, cluster=cluster[0])
    theirs.write_text("ours")
    match("far_bot:Far(file='weights')", "random", 2, cluster=cluster[0])


@contextmanager
def worker(address, name, settings):
    command = [
        sys.executable,
        "-m",
        "dask",
        "worker",
        address,
        "--host=127.0.0.1",
        "--no-dashboard",
        "--no-nanny",
    ]
    with subprocess.Popen(
        [*command, f"--name={name}"], env=os.environ | settings, stderr=subprocess.DEVNULL
    ) as it:
        try:
            yield
        finally:
            it.kill()


def test_an_empty_cluster_says_so_and_a_worker_of_the_last_release_is_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(executors, "POLL", 0.1)
    monkeypatch.setattr(executors, "PATIENCE", 0.3)
    monkeypatch.chdir(tmp_path)
    empty = distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0")
    with empty, distributed.Client(empty) as client:
        with pytest.raises(ConnectionError, match="has no workers"):
            match("greedy", "random", 2, cluster=empty.scheduler_address)
        with worker(empty.scheduler_address, "behind", released.unpack("dc1e581", tmp_path)):
            client.wait_for_workers(1, timeout=120)
            with pytest.raises(
                twobad.Refusal, match=r"The worker behind at \S+ has twobad 0.1.0, and the job"
            ):
                match("greedy", "random", 2, cluster=empty.scheduler_address)


def test_a_worker_that_joins_late_checks_the_job_for_itself(monkeypatch):
    monkeypatch.setattr(serialisation, "VERSION", "0.2.0+theirs")
    payload = serialisation.pack(abs).payload
    monkeypatch.undo()
    with pytest.raises(twobad.Refusal, match=r"comes from 0.2.0\+theirs"):
        serialisation.call(payload, -1)


def test_a_package_installed_in_any_folder_is_not_sent_as_the_users_own(tmp_path, monkeypatch):
    """As under `uv run --with`, which lays a second site-packages over the first."""
    for folder, name in (("overlay", "laid_over"), ("project", "written_here")):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / f"{name}.py").write_text(f"def job(piece):\n    return 'the body of {name}'\n")
        monkeypatch.syspath_prepend(tmp_path / folder)
    (tmp_path / "overlay/laid_over-1.dist-info").mkdir()
    (tmp_path / "overlay/laid_over-1.dist-info/RECORD").write_text("laid_over.py,,\n")
    jobs = [__import__(name).job for name in ("laid_over", "written_here")]
    payload = serialisation.pack(jobs, elsewhere=True).payload
    del sys.modules["laid_over"], sys.modules["written_here"]
    assert b"the body of written_here" in payload and b"the body of laid_over" not in payload
