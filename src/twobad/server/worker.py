"""What runs in a worker's process. It imports little, since every worker pays for that in memory."""

import multiprocessing
import os
import signal
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection


def _follow_parent() -> None:
    """A busy worker would otherwise outlive a server that was killed."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


def serve(pipe: Connection, most_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(ImportError, ValueError, OSError):  # Windows and macOS have no such limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))
    with suppress(EOFError, OSError):
        while True:
            work, arguments = pipe.recv()
            try:
                reply = ("done", work(*arguments))
            except MemoryError:
                reply = ("too-heavy", None)
            except Exception:
                reply = ("bug", traceback.format_exc())
            pipe.send(reply)
