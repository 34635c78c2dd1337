"""Finds puzzles in games between bots: `python -m twobad.analysis.bigtwo.puzzle_maker > puzzles.txt`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from twobad import bots
from twobad.analysis.bigtwo.endgame import RULES, Position, Solver, TooDeep
from twobad.analysis.bigtwo.puzzles import write_line
from twobad.bigtwo import Game, Move, View
from twobad.bots.bigtwo.planner import Planner

LIMIT = 2000  # positions, so that a phone answers at once
MOST_UNSEEN = 12


def find_puzzles() -> Iterator[tuple[int, Position]]:
    """Levels and positions without end, at most one from each deal."""
    greedy, normal, expert = (
        bots.load(f"bigtwo/{name}@1", seed=0) for name in ("greedy", "normal", "expert")
    )
    for deal in count():
        game = Game.deal(RULES, seed=deal)
        while (seat := game.turn) is not None:
            moves = game.legal_moves()
            if len(moves) == 1:
                game.play(moves[0])
                continue
            view = game.view(seat)
            move, highest = normal.act(view), moves[-2 if view.pile else -1]
            late = sum(view.counts) - len(view.hand) <= MOST_UNSEEN
            if late and (found := _as_puzzle(view, (move, greedy.act(view), highest), expert)):
                yield found
                break
            game.play(move)


def _as_puzzle(view: View, obvious: tuple[Move, ...], expert: bots.Bot) -> tuple[int, Position] | None:
    """A won position in which the obvious moves lose.

    At level 1 a solution holds the trick. At level 2 all give up the lead, and at 3 Expert misses them too.
    """
    if set(view.legal_moves) <= set(obvious):
        return None
    reading = Planner(view)
    risks = [risk for _, risk in reading.split(reading.hand)[1]]
    if len(risks) < 3 or len([risk for risk in risks if risk]) > 3 or all(risks):
        return None  # too plain, or too weak to be worth a search
    pile_seat = 0 if view.pile_seat is None else (view.pile_seat - reading.seat) % 4
    position = Position(
        reading.hand, reading.odds.unseen, (len(view.hand), *reading.others), view.pile, pile_seat
    )
    solver = Solver(position, LIMIT)
    try:
        if any(solver.wins(position.after(move)) for move in reversed(obvious)):
            return None
        solutions = solver.winning_moves(position)
        if not 0 < 3 * len(solutions) <= len(view.legal_moves):
            return None
        _explore(solver, position, set())
    except TooDeep:
        return None
    if any(move.size and not reading.risk(move) for move in solutions):
        return 1, position
    return 2 if expert.act(view) in solutions else 3, position


def _explore(solver: Solver, position: Position, seen: set[Position]) -> None:
    """Settle every move from every position that is still won, which is all that playing it can ask."""
    if position not in seen and not position.over and solver.wins(position):
        seen.add(position)
        for move in solver.moves(position):
            _explore(solver, position.after(move), seen)


def collect(each: int) -> list[str]:
    """The lines of `puzzles.txt`: `each` puzzles of every level, small hands first."""
    by_level: dict[int, list[Position]] = {1: [], 2: [], 3: []}
    for level, position in find_puzzles():
        by_level[level].append(position)
        if min(map(len, by_level.values())) == each:
            break
    return [
        write_line(level, position)
        for level, positions in by_level.items()
        for position in sorted(positions[:each], key=lambda position: position.counts[0])
    ]


if __name__ == "__main__":
    print("\n".join(collect(30)))
