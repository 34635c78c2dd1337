"""Self-play's memory as a data set grows, and its rate on a Dask cluster on this machine."""

import resource
import tempfile
import time
from pathlib import Path

import typer

from twobad.datasets import selfplay

app = typer.Typer()


@app.command()
def memory(bot: str = "random", games: int = 1_000_000) -> None:
    done = 0

    def note(more: int) -> None:
        nonlocal done
        done += more
        if done % (games // 10) < more:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(
                f"{done:>11,} games: at most {peak:.0f} MB, {time.process_time():.0f} s of a core", flush=True
            )

    with tempfile.TemporaryDirectory() as folder:
        selfplay("bigtwo", bot, games, folder, workers=1, progress=note)
        print(f"{sum(file.stat().st_size for file in Path(folder).rglob('*')) / games:.0f} bytes a game")


@app.command()
def cluster(bot: str = "master", games: int = 24_000) -> None:
    from distributed import Client, LocalCluster

    for count in (1, 2):
        settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 1}
        with LocalCluster(n_workers=count, **settings) as workers, Client(workers) as client:
            for size in (4000, games):  # the first run loads the kernels
                started, spent = time.perf_counter(), sum(client.run(time.process_time).values())
                with tempfile.TemporaryDirectory() as folder:
                    selfplay("bigtwo", bot, size, folder, cluster=workers.scheduler_address)
            taken, spent = time.perf_counter() - started, sum(client.run(time.process_time).values()) - spent
            print(f"{count} workers: {games / taken:,.0f} games/s; {games / spent:,.0f} a second of a core")


if __name__ == "__main__":
    app()
