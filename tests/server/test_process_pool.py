import asyncio
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from twobad.server import process_pool
from twobad.server.refusals import ServerError

FOR_EVER = 3600


def with_workers(work):
    async def run():
        pool = process_pool.ProcessPool()
        try:
            return await work(pool)
        finally:
            pool.close()

    with ThreadPoolExecutor(1) as elsewhere:  # a browser test may have left an event loop on this thread
        return elsewhere.submit(asyncio.run, run()).result()


def test_endless_analysis_leaves_a_worker_for_moves_and_stops_when_its_visitor_goes(monkeypatch):
    monkeypatch.setattr(process_pool, "MAX_SECONDS", FOR_EVER)

    async def work(pool):
        hogs = [asyncio.create_task(pool.run(time.sleep, FOR_EVER, owner="hog", slow=True)) for _ in range(9)]
        assert await pool.run(abs, -1, owner="player") == 1
        for hog in hogs:
            hog.cancel()
        return await pool.run(abs, -2, owner="player", slow=True)

    assert with_workers(work) == 2


def test_a_newcomer_goes_ahead_of_another_visitors_queue():
    async def work(pool):
        done = []

        async def job(owner):
            await pool.run(time.sleep, 0.01, owner=owner, slow=True)
            done.append(owner)

        await asyncio.gather(*(job(owner) for owner in ["hog"] * 30 + ["newcomer"]))
        return done

    assert with_workers(work).index("newcomer") < 20


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_job_past_its_time_or_memory_is_refused_and_the_next_one_runs(monkeypatch):
    async def work(pool):
        for job, seconds in [((bytearray, 2 * process_pool.MAX_BYTES), 60), ((time.sleep, FOR_EVER), 0.2)]:
            monkeypatch.setattr(process_pool, "MAX_SECONDS", seconds)
            with pytest.raises(ServerError, match="time or memory"):
                await pool.run(*job, slow=True)
        monkeypatch.undo()
        with pytest.raises(ServerError, match="try again"):
            await pool.run(os._exit, 1)
        with pytest.raises(RuntimeError, match="TypeError"):
            await pool.run(abs, "a bug")
        return await pool.run(abs, -1)

    assert with_workers(work) == 1


@pytest.mark.slow
def test_a_busy_worker_ends_with_a_server_that_is_killed():
    program = """
import asyncio
from twobad.server.process_pool import ProcessPool
asyncio.run(ProcessPool().run(exec, "import os, time; os.write(2, b'busy'); time.sleep(3600)"))
"""
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as server:
        assert server.stderr.read(4) == b"busy"
        server.kill()
        # The worker shares this pipe, which therefore ends only when the worker does.
        assert server.communicate(timeout=30) == (None, b"")


def test_a_job_that_prints_spoils_no_result():
    async def work(pool):
        return await pool.run(print, "chatter"), await pool.run(abs, -1)

    assert with_workers(work) == (None, 1)
