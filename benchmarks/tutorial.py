"""Follows docs/tutorial.md in each of some clones: `python benchmarks/tutorial.py [CLONE...]`.

It gives the steps trained in a second of the processor, over the whole script, and the round robin.
"""

import re
import shlex
import sys
import tempfile
from pathlib import Path

from processes import HERE, cost_of, start


def follow(clone: Path, folder: Path) -> None:
    page = (clone / "docs" / "tutorial.md").read_text(encoding="utf-8")
    train, agent = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (folder / "agent.py").write_text(agent)
    cost_of(
        start(["-c", re.sub(r"learn\(.*\)", "learn(1)", train)], folder, clone)
    )  # it compiles the kernels
    seconds, _ = cost_of(
        start(["-c", f"{train}print(model.num_timesteps, file=open('steps', 'w'))"], folder, clone)
    )
    steps = int((folder / "steps").read_text())
    print(f"{clone}: {steps:,} steps in {seconds:.0f} s, {steps / seconds:,.0f} a second", flush=True)
    command = shlex.split(re.findall(r"twobad arena .*", page)[0])
    cost_of(start(["-m", *command, "--workers=1"], folder, clone, stdout=None))


if __name__ == "__main__":
    for clone in sys.argv[1:] or [HERE]:
        with tempfile.TemporaryDirectory() as folder:
            follow(Path(clone), Path(folder))
