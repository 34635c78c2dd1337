import subprocess
import sys

import pytest

PROGRAM = """
import gc, weakref
from twobad.server.collector import Collector

class Cycle:
    def __init__(self, load):
        self.own, self.load = self, load

gc.disable()
collector = Collector()
first = weakref.ref(Cycle(None))
collector.collect_if_due(0)
assert first(), "collected before memory grew"
for _ in range(%d):
    Cycle(%s)
collector.collect_if_due(4000)
assert first(), "collected what 1,000 tables would need"
collector.collect_if_due(0)
assert not first(), "never collected"
"""


@pytest.mark.parametrize("garbage", [(100_000, "[]"), (300, "b'x' * 2**20")], ids=["small", "large"])
def test_cycles_are_collected_once_memory_has_doubled_and_not_before(garbage):
    run = subprocess.run([sys.executable, "-c", PROGRAM % garbage], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
