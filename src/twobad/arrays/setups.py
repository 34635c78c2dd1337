"""A game, its table and a bot, checked once and ready to be dealt on any machine."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from twobad.arena.entrants import BotLike, enter
from twobad.arena.games import settings_for, table_for
from twobad.arrays.badugi import deals as badugi_deals
from twobad.arrays.badugi import encoding as badugi_encoding
from twobad.arrays.bigtwo import deals as bigtwo_deals
from twobad.arrays.bigtwo import encoding as bigtwo_encoding
from twobad.arrays.deals import Deals, Encoding, EngineDeals
from twobad.bots.registry import name_for, versioned


class GameArrays(NamedTuple):
    encoding_for: Callable[[Any], Encoding]  # from a dealt game
    kernel_deals: Callable[[int, Any, str, int], Deals]  # from a size, that encoding, a bot and a seed
    batched_bots: tuple[str, ...]


GAMES = {
    "bigtwo": GameArrays(bigtwo_encoding.encoding_for, bigtwo_deals.KernelDeals, bigtwo_deals.BOTS),
    "badugi": GameArrays(badugi_encoding.encoding_for, badugi_deals.KernelDeals, badugi_deals.BOTS),
}


class Setup:
    def __init__(self, game: str, bot: BotLike, settings: dict[str, Any]) -> None:
        self.game, self.table = game, table_for(game, settings)
        self.settings, self.bot = settings_for(game, settings), enter(bot, game)
        self.name, self.batched = self.bot.name, False
        self.released = False  # one of ours as it comes, which never changes
        bare, called, parameters = self.name.partition("(")
        if isinstance(bot, str) and ":" not in bare:
            ours = versioned(name_for(bare, game))
            self.name, self.released = ours + called + parameters, not called
            self.batched = ours in GAMES[game].batched_bots and not re.search(r"\bseed *=", parameters)

    def encoding(self) -> Encoding:
        return GAMES[self.game].encoding_for(self.table.deal(0))

    def deals(self, size: int, seed: int) -> Deals:
        """In the kernels, if the bot has a batched form."""
        if self.batched:
            return GAMES[self.game].kernel_deals(size, self.encoding(), self.name, seed)
        return EngineDeals(size, self.table, self.encoding(), self.bot, seed)
