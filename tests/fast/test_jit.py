import os
import subprocess
import sys

import pytest

pytest.importorskip("numba")

from twobad.fast import jit

SAMPLED_EQUITY = """
from twobad.analysis.badugi.equity import equity
from twobad.fast.badugi import equity as kernels
equity(["random", "random"], samples=100, kernel=kernels.play_deals)
print(len(kernels._compiled.stats.cache_misses))
"""


@pytest.mark.slow
def test_a_kernel_compiles_once_and_says_so_even_when_two_processes_start_together(tmp_path):
    options = {"env": os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}, "text": True}
    options |= {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    processes = [subprocess.Popen([sys.executable, "-c", SAMPLED_EQUITY], **options) for _ in range(2)]
    assert sorted(process.communicate() for process in processes) == [
        ("0\n", ""),
        ("1\n", "Compiling twobad's kernels, once. This can take a minute.\n"),
    ]


@pytest.mark.parametrize(
    ("edited", "compiles_again"),
    [
        ("twobad.fast.badugi.layout", True),
        ("twobad.badugi.hands", True),
        ("twobad.badugi.rules", True),  # only a constant comes from here
        ("twobad.fast.jit", True),
        ("twobad.fast.bigtwo.playing", False),
        ("twobad.analysis.advice", False),
    ],
)
def test_the_cache_key_follows_what_a_kernel_imports(monkeypatch, edited, compiles_again):
    source, fingerprint = jit._source, jit.fingerprint.__wrapped__
    before = fingerprint("twobad.fast.badugi.stepping")
    monkeypatch.setattr(jit, "_source", lambda module: source(module) + "#" * (module == edited))
    assert (fingerprint("twobad.fast.badugi.stepping") != before) == compiles_again
