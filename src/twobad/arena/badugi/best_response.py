"""A lower bound on how much a two-player limit bot can be exploited for.

The bot is asked how it would play each class of hand in each public situation. The exploiter plays the best
response to those answers, and what it really wins from the bot on duplicate deals is the bound.
"""

from __future__ import annotations

import ctypes

import numpy as np

from twobad.arena.badugi.matches import MBB_A_CHIP, STACK, deal
from twobad.arena.duplicate import Estimate, Progress, load_bot, measure, play_out, seed_for
from twobad.badugi import Move, View
from twobad.badugi.moves import FOLD
from twobad.bots import Bot
from twobad.bots.badugi.holding import Holding
from twobad.bots.badugi.master1.bot import Master
from twobad.bots.badugi.master1.buckets import actions_for, bucket, kept
from twobad.bots.badugi.master1.situation import FINE, LIMIT, MIDDLING
from twobad.bots.badugi.player import Player, push, stay
from twobad.train.badugi.probing import ask, read_row
from twobad.train.badugi.public_state import start
from twobad.train.badugi.response import descend, make_search, respond


def exploit(bot: str, deals: int, *, seed: int = 0, progress: Progress | None = None) -> Estimate:
    """What the exploiter wins a hand from `bot`, in thousandths of a big blind."""
    exploiter = Exploiter(load_bot(bot, "badugi", seed_for(seed, "asked")))

    def play_deal(number: int) -> tuple[float]:
        dealt, chips = deal(2, "limit", seed, number), 0
        for own in (0, 1):
            seats: list[Bot] = [load_bot(bot, "badugi", seed_for(seed, "bot", number, own))] * 2
            seats[own] = exploiter
            chips += play_out(dealt.copy(), seats, [bot, bot])[own]
        return (chips * MBB_A_CHIP / 2,)

    return measure(play_deal, deals, workers=1, progress=progress)[0]


def _plays_its_rows(master: Master) -> bool:
    return type(master).act is Master.act


class Exploiter(Player):
    def __init__(self, target: Bot) -> None:
        super().__init__()
        self._target = target
        # Master's own rows are read in full detail. Asking is slow, so other bots are asked less finely.
        self._strategy = target.strategy if isinstance(target, Master) and _plays_its_rows(target) else None
        self._search = make_search(FINE if self._strategy else MIDDLING)
        self._plans: dict[tuple[int, ...], bytes] = {}  # after these actions, the best one with each class
        self._error: BaseException | None = None
        self._ask = ctypes.CFUNCTYPE(None, ctypes.c_int64, ctypes.c_int64)(self._fill)

    def bet(self, view: View, holding: Holding) -> Move:
        return (FOLD, stay(view), push(view))[self._plan(view)[bucket(holding.ranks)]]

    def draw(self, view: View, holding: Holding) -> Move:
        return holding.keeping(kept(holding, self._plan(view)[bucket(holding.ranks)], view.round))

    def _plan(self, view: View) -> bytes:
        path = tuple([actions_for(action, amount, round)[0] for _, round, action, amount in view.history])
        if path not in self._plans:
            assert view.seat is not None
            self._search_from(path, view.seat)
            self._plans[path] = self._search.results[len(path)].argmax(axis=0).astype(np.uint8).tobytes()
        return self._plans[path]

    def expects(self, seat: int) -> float:
        """What it should win a hand in a seat, in mbb, if hands followed the chain."""
        self._search_from((), seat)
        return float(self._search.values[0] @ self._search.ranges[0]) * MBB_A_CHIP

    def _search_from(self, path: tuple[int, ...], seat: int) -> None:
        start(self._search.states[0], LIMIT, 2, STACK)
        for depth, action in enumerate(path):
            descend(self._search, self._ask, depth, seat, action)
        respond(self._search, self._ask, len(path), seat, 1.0)
        if self._error:
            raise self._error

    def _fill(self, depth: int, slot: int) -> None:
        """Called by the search for a new situation. Errors cannot cross it, so they wait for its end."""
        search, target = self._search, self._target
        if self._error is None:
            try:
                row = self._strategy.row(int(search.keys[slot])) if self._strategy else None
                search.policies[slot] = read_row(row) if row else ask(target, search.path[:depth].tolist())
            except BaseException as error:
                self._error = error
