"""A Master's self-play in a batch, beside the same through views."""

from __future__ import annotations

from collections.abc import Callable, Iterator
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
