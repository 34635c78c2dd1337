"""Writes the engine's games into a batch's rows."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from twobad.badugi import Game, Rules
from twobad.badugi.rules import make_rules
from twobad.bots.badugi.master3.hand import mask
from twobad.cards import UNKNOWN
from twobad.fast.badugi import layout as at
from twobad.fast.badugi import stepping
from twobad.fast.batch import Numbers
from twobad.game import BadInput

_PLACES = {card: place for place, card in enumerate(at.CARDS)}
_CHOICES = {"fold": 0, "check": 1, "call": 1, "bet": 2, "raise": 2, "show": 0, "muck": 1}


def fill(rows: Numbers, games: Sequence[Game]) -> None:
    """The kernels work out the betting by playing the public moves, and then the cards are put in."""
    for number, game in enumerate(games):
        if game.dealer.stub is None or any(UNKNOWN in hand for hand in game.dealer.hands):
            raise BadInput(f"Game {number} has unknown cards: `twobad.sample` of a view fills them in")
        if settings := _room_settings(game.rules):
            raise BadInput(f"A batch has no room settings, and game {number} has {settings}")
    views = [game.view(None) for game in games]
    rows[:, : at.TABLE_SIZE] = [at.table_row(view.rules, always_show=False) for view in views]
    stepping.deal_games(0, len(rows), rows, np.ones(len(rows), np.bool_))
    steps = np.full((max([len(view.history) for view in views]), 2, len(rows)), -1)
    for number, view in enumerate(views):
        if view.history:
            steps[: len(view.history), :, number] = [_step(*event[2:]) for event in view.history]
    for choices, totals in steps:
        stepping.step_games(0, len(rows), rows, choices, totals)
    for row, game, view in zip(rows, games, views, strict=True):
        _put_cards(row, game, view.draws)
        if game.over:
            row[at.PAYOFFS : at.PAYOFFS + game.players] = game.payoffs()


@lru_cache(maxsize=64)
def _room_settings(rules: Rules) -> str:
    plain = make_rules(rules.stacks, rules.blinds, rules.betting, rules.max_raises, payouts=rules.payouts)
    return ", ".join([name for name in Rules._fields if getattr(rules, name) != getattr(plain, name)])


def _step(action: str, amount: int) -> tuple[int, int]:
    """A choice and a total that make this move, with any cards."""
    return (_CHOICES[action], amount) if action in _CHOICES else (at.DRAWS.index((1 << amount) - 1), 0)


def _put_cards(row: Numbers, game: Game, draws: Sequence[Sequence[int]]) -> None:
    dealer, seats = game.dealer, game.players
    stub = dealer.stub or []
    row[at.HANDS : at.HANDS + seats] = list(map(mask, dealer.hands))
    row[at.DISCARDS : at.DISCARDS + seats] = list(map(mask, dealer.discards))
    for seat, counts in enumerate(draws):
        thrown = dealer.discards[seat]
        for draw, count in enumerate(counts):
            row[at.THROWN + 3 * seat + draw], thrown = mask(thrown[:count]), thrown[count:]
    row[at.STUB], row[at.DEAD], row[at.QUEUED] = mask(stub), mask(dealer.muck), len(stub)
    row[at.QUEUE :] = np.frombuffer(bytes([_PLACES[card] for card in reversed(stub)]).ljust(48), "<i8")
