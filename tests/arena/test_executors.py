import os
import subprocess
import sys

import psutil
import pytest

from twobad.arena.executors import run

UNGUARDED = """
from twobad.arena.bigtwo import match
class First:
    def act(self, view):
        return view.legal_moves[0]
print(match(First(), "random", 20, workers=2) == match(First(), "random", 20, workers=1))
"""
ENDLESS = """
from itertools import count
from twobad.arena import executors
for number in executors.run(abs, count(), 2, None):
    if number == 20:
        print(flush=True)
"""


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    result = subprocess.run([sys.executable, tmp_path / "script.py"], capture_output=True, text=True)
    assert (result.stdout, result.stderr) == ("True\n", "")


@pytest.mark.slow
def test_a_killed_run_leaves_no_workers():
    with subprocess.Popen([sys.executable, "-c", ENDLESS], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline()
        children = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    _, alive = psutil.wait_procs(children, timeout=15)
    alive = [child for child in alive if child.status() != psutil.STATUS_ZOMBIE]
    for child in alive:
        child.kill()
    assert len(children) >= 2 and not alive


def test_a_worker_that_dies_is_reported():
    with pytest.raises(ChildProcessError, match="worker process died"):
        list(run(os._exit, [1, 1], 2, None))
