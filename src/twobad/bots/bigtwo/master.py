"""Master with weights of one's own."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from twobad.bigtwo import Rules, View
from twobad.bots.bigtwo.judge import Assessment, Judge
from twobad.bots.bigtwo.master1.bot import Master as First
from twobad.bots.bigtwo.master2.bot import Master as Second
from twobad.bots.bigtwo.network import Network, magic

__all__ = ["Assessment", "Master"]


class Master(Judge):
    """The newest Master. A subclass may name other `weights`, which play as the version that they are for."""

    weights: str | Path = Second.weights

    @property
    def network(self) -> Network:
        return _version_for(Path(self.weights)).network

    def verdicts(self, view: View) -> list[tuple[int, int]]:
        return _version_for(Path(self.weights)).verdicts(view)

    def unit(self, rules: Rules) -> int:
        return _version_for(Path(self.weights)).unit(rules)


@lru_cache(maxsize=4)
def _version_for(weights: Path) -> Judge:
    bot = First() if weights.read_bytes().startswith(magic(1)) else Second()
    bot.weights = weights
    return bot
