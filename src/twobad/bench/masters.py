"""The bots' speed, in either game."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any

from twobad import bots
from twobad.arena.duplicate import play_out
from twobad.bench.timing import Figure, rates
from twobad.game import Game


def beside_plain(
    name: str,
    batch: Any,
    step: Callable[[Any], object],
    deal: Callable[[], Game],
    seconds: float,
    table: str = "",
) -> Iterator[Figure]:
    bot = bots.load(name, 0)

    def plain() -> int:
        game = deal()
        play_out(game, [bot] * game.players, [name] * game.players)
        return 1

    def batched() -> int:
        batch.reset()
        while not batch.over.all():
            step(batch)
        return int(batch.size)

    slow, fast = rates([plain, batched], seconds)
    yield Figure(f"Self-play of {name}{table}", slow, "games/s")
    yield Figure(f"Self-play of {name}{table}, batched", fast, "games/s", fast / slow, "its plain rate")


def batch_size(seconds: float) -> int:
    return max(int(1000 * min(seconds, 2)), 1)


def slow_moves(game: str, deal: Callable[[int], Game], seconds: float) -> Iterator[Figure]:
    """The 99th percentile of the stronger bots' time for a move that is not forced."""
    for level in ("expert", "master"):
        bot, seeds, times = bots.load(f"{game}/{level}", seed=0), count(), list[float]()
        end = time.process_time() + seconds
        while not times or time.process_time() < end:
            dealt = deal(next(seeds))
            while not dealt.over:
                view, started = dealt.view(dealt.turn), time.thread_time()
                move = bot.act(view)
                times += [time.thread_time() - started] * (len(view.legal_moves) > 1)
                dealt.play(move)
        slow = sorted(times)[len(times) * 99 // 100]
        yield Figure(f"A move by {level}, 99th percentile", 1000 * slow, "ms")
