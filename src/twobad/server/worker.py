"""A worker's process: pickled jobs come in on standard input, and their results go out on standard output.

It imports little, and not `multiprocessing`, whose helper process and fresh import of the command line would
add half again to the workers' memory.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue

from twobad.game import Refusal

NICENESS = 10  # where cores are short, a bot waits and a person's move does not


def _take_jobs(jobs: SimpleQueue[bytes]) -> None:
    """Reading on during a job is how a busy worker learns that its server was killed."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    os._exit(0)


def _do(job: bytes) -> bytes:
    try:
        work, arguments = pickle.loads(job)
        return pickle.dumps(("done", work(*arguments)))
    except Refusal as refusal:
        return pickle.dumps(("refused", refusal))
    except MemoryError:
        return pickle.dumps(("too-heavy", None))
    except Exception:
        return pickle.dumps(("bug", traceback.format_exc()))


def serve(most_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs = SimpleQueue[bytes]()
    threading.Thread(target=_take_jobs, args=[jobs]).start()
    if sys.platform != "win32":
        import resource

        os.nice(NICENESS)
        with suppress(ValueError, OSError):  # macOS has no such limit
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
    with suppress(OSError):
        while True:
            results.write(_do(jobs.get()))
            results.flush()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
