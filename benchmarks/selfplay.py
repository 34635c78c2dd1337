"""Self-play's memory as a data set grows, its cost with decisions, and its rate on a Dask cluster."""

import resource
import statistics
import tempfile
import time
from pathlib import Path

import typer
from processes import HERE, Cost, cost_of, start

app = typer.Typer()


@app.command()
def memory(bot: str = "random", games: int = 1_000_000) -> None:
    from twobad.datasets import selfplay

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
def decisions(beside: Path, games: int = 20_000, runs: int = 3) -> None:
    """Times the command here and in the clone `beside`, by turns, and gives the medians."""
    clones = [beside, HERE]
    for bot in ("bigtwo random", "bigtwo greedy", "bigtwo master", "badugi master"):
        for clone in clones:
            _cost(clone, f"{bot} --games 10")  # it compiles the kernels
        pairs = [[_cost(clone, f"{bot} --games {games}") for clone in clones] for _ in range(runs)]
        (before, held), (now, holds) = (
            map(statistics.median, zip(*side, strict=True)) for side in zip(*pairs, strict=True)
        )
        _, largest = _cost(clones[1], f"{bot} --games {games} --shard 20000")
        print(
            f"{bot}: {now:.1f} s and {holds:.0f} MB, or {largest:.0f} MB in the largest shard; "
            f"beside it {before:.1f} s and {held:.0f} MB: {before / now:.1f} times as fast",
            flush=True,
        )


def _cost(clone: Path, arguments: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        command = f"-m twobad selfplay {arguments} --decisions --workers 1 --out set".split()
        return cost_of(start(command, Path(folder), clone))


@app.command()
def cluster(bot: str = "master", games: int = 24_000) -> None:
    from distributed import Client, LocalCluster

    from twobad.datasets import selfplay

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
