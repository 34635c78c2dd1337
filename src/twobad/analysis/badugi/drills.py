"""Finds Badugi spots to practise, by theme, in Master's games against itself."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from twobad.analysis.badugi.reviewer import Turn, trap
from twobad.badugi import Game, View, evaluate
from twobad.badugi.rules import STRUCTURES
from twobad.bots.badugi.master3 import Master

PATIENCE = 100  # deals, after which a plainer mistake will do
CLOSE = 0.3  # of the pot: with the next best move further behind than this, a spot teaches nothing


def _is_rough(view: View) -> bool:
    value = evaluate(view.hand)
    return value.size == 4 and value.cards[0].rank in "TJQK" and any(0 in draws for draws in view.draws)


THEMES: dict[str, Callable[[View], bool]] = {
    "opening": lambda view: not view.round and all(event.action == "fold" for event in view.history),
    "drawing": lambda view: view.phase == "drawing" and evaluate(view.hand).size == 3,
    "breaking": lambda view: view.phase == "drawing" and _is_rough(view),
    "calling": lambda view: view.round == 3 and view.to_call > 0,
}


def themed(theme: str, seed: int) -> Game:
    """A game stopped at a turn of this theme, where one of the plain choices is a mistake but no blunder."""
    for tried in count():
        players, master = 6 if theme == "opening" else 2, Master(seed + tried)
        game = Game.deal([200] * players, betting=STRUCTURES[seed % 3], seed=seed + tried)
        while game.turn is not None and not (theme == "opening" and game.round):
            view = game.view(game.turn)
            if THEMES[theme](view) and _teaches(view, master, CLOSE * (1 + tried // PATIENCE)):
                return game
            game.play(master.act(view))
    raise AssertionError("count never ends")


def _teaches(view: View, master: Master, close: float) -> bool:
    choices = master.assess(view)
    wrong = trap(Turn(0, view, choices[0].move, choices))
    return wrong is not None and wrong.loss() < close * (view.pot + view.to_call)
