"""What a child process costs, for the benchmarks that time whole commands."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
HERE = Path(__file__).absolute().parents[1]


class Cost(NamedTuple):
    seconds: float  # of the processor
    megabytes: float  # at the peak


def start(arguments: list[str], folder: Path, clone: Path = HERE, **pipes: Any) -> subprocess.Popen[str]:
    """Python on one thread, with the twobad of `clone`. It keeps its data in `folder`, and runs there."""
    settings = ONE_THREAD | {"PYTHONPATH": str(clone.absolute() / "src"), "TWOBAD_HOME": str(folder)}
    pipes.setdefault("stdout", subprocess.DEVNULL)
    return subprocess.Popen(
        [sys.executable, *arguments], cwd=folder, env=os.environ | settings, text=True, **pipes
    )


def cost_of(process: subprocess.Popen[str]) -> Cost:
    """Waits for it to succeed."""
    _, status, usage = os.wait4(process.pid, 0)
    assert not status, process.args
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
