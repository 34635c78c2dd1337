"""Importing and reporting: `python benchmarks/histories.py FILE`, where FILE has PokerStars Badugi hands."""

import os
import re
import subprocess
import sys
import tempfile
from itertools import cycle
from pathlib import Path

SIZES = (2000, 20_000)


def cost(home, *arguments):
    command, settings = [sys.executable, "-m", "twobad", *arguments], {**os.environ, "TWOBAD_HOME": home}
    _, status, used = os.wait4(subprocess.Popen(command, env=settings, stdout=subprocess.DEVNULL).pid, 0)
    return "failed" if status else f"{used.ru_utime + used.ru_stime:.1f} s and {used.ru_maxrss / 1024:.0f} MB"


if __name__ == "__main__":
    hands = re.split(r"(?=PokerStars \w+ #)", Path(sys.argv[1]).read_text("utf-8-sig"))[1:]
    for size in SIZES:
        with tempfile.TemporaryDirectory() as home:
            with (path := Path(home, "hands.txt")).open("w", encoding="utf-8") as file:
                for number, hand in zip(range(size), cycle(hands)):
                    file.write(re.sub(r"#\d+", f"#{number + 1}", hand.strip(), count=1) + "\n\n\n")
            costs = cost(home, "import", path), *[cost(home, "report", "--workers", "1") for _ in range(2)]
            print("{:,} hands: import {}; report {}, and again {}".format(size, *costs), flush=True)
