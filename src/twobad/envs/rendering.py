"""A deal as text, for every environment."""

from __future__ import annotations

from twobad.cards import cards_text
from twobad.game import BadInput, Game

MODES = ["ansi"]


class BadRenderMode(BadInput, TypeError):
    """Stable-Baselines3 asks for pictures first, and asks again without them only after a TypeError."""


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in MODES:
        raise BadRenderMode(f"The render mode is 'ansi' or None, not {mode!r:.40}")
    return mode


def as_text(game: Game, agent: int | None = None) -> str:
    """Every hand face up, and the moves so far. `agent` is the learner's seat."""
    lines = [
        f"player_{seat}: {cards_text(game.view(seat).hand)}" + " (the agent)" * (seat == agent)
        for seat in range(game.players)
    ]
    return "\n".join([*lines, "moves: " + ", ".join(game.record()["moves"])])
