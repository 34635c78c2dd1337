"""Proves that a `classic` endgame is won whatever the opponents hold, and however they play together.

An opponent may play any set from the unseen cards that it has enough cards for. Every such line is possible
under some deal, since a pass proves nothing, so beating them all is beating every deal.
"""

from __future__ import annotations

from typing import NamedTuple

from twobad.bigtwo import PASS, PRESETS, Move
from twobad.bigtwo.turns import beating

RULES = PRESETS["classic"]


class Position(NamedTuple):
    """Seat 0 is the player. Hands are the engine's masks."""

    hand: int
    unseen: int
    counts: tuple[int, ...]
    pile: Move | None = None
    pile_seat: int = 0
    turn: int = 0

    @property
    def over(self) -> bool:
        return 0 in self.counts

    def after(self, move: Move) -> Position:
        hand, unseen, counts, pile, pile_seat, turn = self
        following = (turn + 1) % len(counts)
        if move is PASS:
            return Position(
                hand, unseen, counts, None if following == pile_seat else pile, pile_seat, following
            )
        counts = (*counts[:turn], counts[turn] - move.size, *counts[turn + 1 :])
        return Position(hand & ~move.mask, unseen & ~move.mask, counts, move, turn, following)


class TooDeep(Exception):
    """The search met more positions than it was allowed."""


class Solver:
    """Searches from one position and those that follow it, remembering what it has proved."""

    def __init__(self, start: Position, limit: int | None = None) -> None:
        self._own, self._theirs = RULES.ranking.sets_in(start.hand), RULES.ranking.sets_in(start.unseen)
        self._limit = limit
        self._proved: dict[Position, bool] = {}

    def moves(self, position: Position) -> list[Move]:
        """The moves of the seat to act, largest and highest first, since those settle matters soonest."""
        sets, held = (self._theirs, position.unseen) if position.turn else (self._own, position.hand)
        most = position.counts[position.turn]
        if position.pile is None:
            return [move for move in reversed(sets) if move.size <= most and not move.mask & ~held]
        if position.pile.size > most:
            return [PASS]
        return [*reversed(beating(sets, position.pile, RULES, ~held)), PASS]

    def wins(self, position: Position) -> bool:
        """Whether seat 0 is sure to go out first."""
        if position.over:
            return not position.hand
        won = self._proved.get(position)
        if won is None:
            if self._limit is not None and len(self._proved) >= self._limit:
                raise TooDeep
            outcomes = map(self.wins, map(position.after, self.moves(position)))
            won = self._proved[position] = all(outcomes) if position.turn else any(outcomes)
        return won

    def winning_moves(self, position: Position) -> list[Move]:
        return [move for move in self.moves(position) if self.wins(position.after(move))]

    def toughest(self, position: Position) -> Move:
        """An opponent's reply: one that wins, or else one that leaves the player most ways to go wrong."""
        moves = self.moves(position)
        for move in moves:
            if not self.wins(position.after(move)):
                return move
        return max(reversed(moves), key=lambda move: self._pitfalls(position.after(move)))

    def _pitfalls(self, position: Position) -> int:
        moves = self.moves(position)
        if position.turn:
            return max(self._pitfalls(position.after(move)) for move in moves)
        return 100 * (len(moves) - len(self.winning_moves(position))) // len(moves)
