"""A game, its table and a bot, checked once and ready to be dealt on any machine."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from twobad.arena.entrants import BotLike, enter
from twobad.arena.games import settings_for, table_for
from twobad.arrays.deals import Deals, Encoding, EngineDeals
from twobad.bots.registry import name_for, versioned


class Setup:
    def __init__(self, game: str, bot: BotLike, settings: dict[str, Any]) -> None:
        self.game, self.table = game, table_for(game, settings)
        self.settings, self.bot = settings_for(game, settings), enter(bot, game)
        ours = isinstance(bot, str) and not {":", "("} & set(bot)
        self.name = versioned(name_for(self.bot.name, game)) if ours else self.bot.name

    def encoding(self) -> Encoding:
        encoding: Encoding = self._module("encoding").encoding_for(self.table.deal(0))
        return encoding

    def deals(self, size: int, seed: int) -> Deals:
        """In the kernels, if the bot has a batched form."""
        kernel = self._module("deals").KernelDeals
        if kernel.plays(self.name):
            deals: Deals = kernel(size, self.encoding(), self.name, seed)
            return deals
        return EngineDeals(size, self.table, self.encoding(), self.bot, seed)

    def _module(self, name: str) -> Any:
        return import_module(f"twobad.arrays.{self.game}.{name}")
