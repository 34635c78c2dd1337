"""Big Two's speed: the engine and the kernels beside a brute-force baseline, and the bots' time a move."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from loky import cpu_count

from twobad import sample
from twobad.bench import brute_force
from twobad.bench.masters import batch_size, beside_plain, slow_moves
from twobad.bench.timing import Figure, rates
from twobad.bigtwo import Game
from twobad.bots.bigtwo import VERSIONS

BASELINE = "the baseline"


def run(seconds: float) -> Iterator[Figure]:
    random = Random(0)
    baseline = partial(_baseline_game, random)
    _engine_games(random, "classic", int(3000 * min(seconds, 1)))  # each set is made once, when first met
    slow, classic, stakes = rates(
        [baseline, *[partial(_engine_games, random, rules, 50) for rules in ("classic", "stakes")]], seconds
    )
    yield Figure("Random games, brute-force baseline", slow, "games/s")
    yield Figure("Random games, public API", classic, "games/s", classic / slow, BASELINE)
    yield Figure("Random games, public API, stakes", stakes, "games/s")
    yield from _searching(seconds)
    yield from _kernels(baseline, seconds)
    yield from slow_moves("bigtwo", lambda seed: Game.deal(seed=seed), seconds)


def _baseline_game(random: Random) -> int:
    brute_force.random_game(random)
    return 1


def _engine_games(random: Random, rules: str, games: int) -> int:
    fraction = random.random
    for _ in range(games):
        game = Game.deal(rules, seed=random.getrandbits(64))
        while not game.over:
            moves = game.legal_moves()
            game.play(moves[int(fraction() * len(moves))])
        game.payoffs()
    return games


def _searching(seconds: float) -> Iterator[Figure]:
    """What a search bot does most, twenty moves into a deal."""
    game, seeds = Game.deal(seed=0), count()
    for _ in range(20):
        game.play(game.legal_moves()[0])
    view = game.view(game.turn)
    calls: dict[str, Callable[[], object]] = {
        "copy": game.copy,
        "view": partial(game.view, game.turn),
        "sample": lambda: sample(view, next(seeds)),
    }
    works = [partial(_repeat, call) for call in calls.values()]
    for name, rate in zip(calls, rates(works, seconds / 3), strict=True):
        yield Figure(f"Calls of {name}", rate, "calls/s")


def _repeat(call: Callable[[], object]) -> int:
    for _ in range(100):
        call()
    return 100


def _kernels(baseline: Callable[[], int], seconds: float) -> Iterator[Figure]:
    try:
        from twobad.fast.bigtwo import Batch, BatchMaster, random_games
    except ImportError as error:
        yield Figure("Kernels", None, note=str(error))
        return
    import numpy as np

    random, threads = np.random.default_rng(0), cpu_count()

    def games(threads: int) -> int:
        return len(random_games(10_000 * threads, threads=threads)[0])

    def steps(batch: Batch, observe: bool) -> int:
        batch.observe() if observe else batch.legal_moves()
        batch.step((random.random(batch.size) * batch.options).astype(np.int64))
        batch.reset(batch.over)
        return batch.size

    slow, fast = rates([baseline, partial(games, 1)], seconds)
    yield Figure("Random games, kernel", fast, "games/s", fast / slow, BASELINE)

    def by(master: BatchMaster, batch: Batch) -> None:
        batch.step(master.act(batch))

    for version in range(len(VERSIONS["bigtwo/master"])):
        name, batch = f"bigtwo/master@{version + 1}", Batch(batch_size(seconds), skip_forced=True, threads=1)
        yield from beside_plain(name, batch, partial(by, BatchMaster(name)), Game.deal, seconds)
    # Threads are compared by the wall clock, so these need cores that are otherwise idle.
    if threads > 1:
        one, many = rates([partial(games, 1), partial(games, threads)], seconds, time.perf_counter)
        yield Figure(f"Random games, kernel, {threads} cores", many, "games/s", many / one, "one core")
    (listed,) = rates([partial(steps, Batch(4096, threads=1), False)], seconds)
    yield Figure("Batch steps with legal moves", listed, "steps/s")
    (observed,) = rates([partial(steps, Batch(4096, threads=1), True)], seconds)
    yield Figure("Batch steps with observations", observed, "steps/s")
    if threads > 1:
        works = [partial(steps, Batch(4096, threads=some), True) for some in (1, threads)]
        one, many = rates(works, seconds, time.perf_counter)
        yield Figure(
            f"Batch steps with observations, {threads} cores", many, "steps/s", many / one, "one core"
        )
