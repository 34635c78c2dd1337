"""The moves of one deal, noted as it is replayed, and Master's reading of the turns that are asked for."""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from twobad.badugi import Game, Move
from twobad.badugi.moves import FOLD
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.following import MOST_STOPS, NO_MOVE, STOPS
from twobad.bots.badugi.master3.judge import Judge
from twobad.bots.badugi.master3.nodes import Spot, slot_of, turn_facts

_NO_PRIZES = array("q", [0] * at.SEATS)


class Line:
    """It gives what `node_of` does, without the nodes between. `steps` has one for each move noted."""

    def __init__(self, judge: Judge, seat: int) -> None:
        self._judge, self._seat = judge, seat
        self.steps: list[array[int]] = []
        self._is_open = True  # until the seat folds or the betting is over
        self._known: dict[tuple[int, bool], Spot] = {}

    def note(self, game: Game, move: Move | None) -> None:
        """Before the move is made. None is for the end of the record."""
        if not self._is_open:
            return
        move = None if game.phase in ("showdown", "over") else move
        self._is_open = bool(move) and not (move is FOLD and game.turn == self._seat)
        step = turn_facts(game)
        step.extend((slot_of(move.action, len(move.cards)), move.amount, 0) if move else (NO_MOVE, 0, 0))
        self.steps.append(step)

    def spots(self, numbers: Sequence[int], for_prizes: bool = True) -> list[Spot]:
        """The turns before the moves with these rising numbers, with the seat's values."""
        for_prizes = for_prizes and bool(numbers) and self.steps[0][at.PAYOUTS] > 0
        missing = [number for number in numbers if (number, for_prizes) not in self._known]
        for first in range(0, len(missing), MOST_STOPS):
            stops = missing[first : first + MOST_STOPS]
            found = self._judge.follow(self._steps_to(stops, for_prizes), self._seat)
            for number, (facts, rows) in zip(stops, found, strict=True):
                spot = self._known[number, for_prizes] = Spot(
                    self._judge, facts, tuple(rows[: facts[at.PLAYERS]])
                )
                spot.usual.keep(self._seat, rows[at.SEATS :])
        return [self._known[number, for_prizes] for number in numbers]

    def _steps_to(self, stops: list[int], for_prizes: bool) -> array[int]:
        steps = array("q")
        for number, step in enumerate(self.steps[: stops[-1] + 1]):
            step[STOPS] = number in stops
            if step[STOPS] or number < at.MOST_MOVES:
                steps += step
                if step[at.PAYOUTS] and not for_prizes:
                    start = len(steps) - len(step) + at.PAYOUTS
                    steps[start : start + at.SEATS] = _NO_PRIZES
        return steps
