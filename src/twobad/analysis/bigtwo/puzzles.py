"""Big Two endgame puzzles under `classic`: go out from here, whatever they hold.

`puzzle_maker` found those in `puzzles.txt` in games between bots, and `endgame` proves them.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from twobad.analysis.bigtwo.endgame import RULES, Position, Solver
from twobad.bigtwo import PASS, Move, View, classify
from twobad.bigtwo.view import MoveLike
from twobad.cards import Card, cards_text, parse_cards
from twobad.game import BadInput


class Puzzle(NamedTuple):
    """A puzzle as it stands after some moves. The player has seat 0."""

    number: int
    level: int  # 1 to 3
    view: View  # its history begins with the pile, if there was one
    unseen: tuple[Card, ...]  # what the three opponents hold between them
    winning: bool  # whether the player is still sure to go out first
    solutions: tuple[Move, ...]  # the moves that keep it so


def count() -> int:
    return len(_lines())


def puzzle(number: int, moves: Sequence[MoveLike] = ()) -> Puzzle:
    """Puzzle `number`, from 1 and easiest first, after the player's own `moves` and the toughest replies."""
    if type(number) is not int or not 1 <= number <= count():
        raise BadInput(f"The puzzles are numbered 1 to {count()}, not {number!r:.40}")
    if isinstance(moves, str) or not isinstance(moves, Sequence):
        raise BadInput(f"The moves are a list, not {moves!r:.40}")
    level, position = read_line(_lines()[number - 1])
    solver, history = _solver(position), []
    if position.pile:
        history = [
            (position.pile_seat, position.pile),
            *[(seat, PASS) for seat in range(position.pile_seat + 1, 4)],
        ]
    for given in moves:
        move = _view(position, history, solver).read(given)
        while True:
            history.append((position.turn, move))
            position = position.after(move)
            if position.over or position.turn == 0:
                break
            move = solver.toughest(position)
    view, unseen = _view(position, history, solver), RULES.ranking.cards_in(position.unseen)
    solutions = tuple(move for move in view.legal_moves if solver.wins(position.after(move)))
    return Puzzle(number, level, view, unseen, solver.wins(position), solutions)


def _view(position: Position, history: list[tuple[int, Move]], solver: Solver) -> View:
    pile, over = position.pile, position.over
    start = 0
    for end in range(3, len(history) + 1):
        if all(move is PASS for _, move in history[end - 3 : end]):
            start = end
    legal = [] if over else sorted(solver.moves(position), key=lambda move: (move is PASS, move.order))
    return View(
        rules=RULES,
        seat=0,
        turn=None if over else 0,
        hand=RULES.ranking.cards_in(position.hand),
        counts=position.counts,
        history=tuple(history),
        trick=tuple(history[start:]),
        pile=pile,
        pile_seat=position.pile_seat if pile else None,
        passed=tuple(range(position.pile_seat + 1, 4)) if pile and not over else (),
        opening=None,
        winner=position.counts.index(0) if over else None,
        dragon=(),
        legal_moves=tuple(legal),
        leader=history[0][0] if history else 0,
    )


_solver = lru_cache(maxsize=2)(Solver)


@cache
def _lines() -> list[str]:
    return (Path(__file__).parent / "puzzles.txt").read_text().splitlines()


def write_line(level: int, position: Position) -> str:
    hand, unseen = (cards_text(RULES.ranking.cards_in(mask)) for mask in (position.hand, position.unseen))
    counts = " ".join(map(str, position.counts[1:]))
    return f"{level}|{hand}|{unseen}|{counts}|{position.pile or ''}|{position.pile_seat}"


def read_line(line: str) -> tuple[int, Position]:
    level, hand, unseen, counts, pile, pile_seat = line.split("|")
    own, theirs = (RULES.ranking.mask(parse_cards(cards)) for cards in (hand, unseen))
    sizes = (own.bit_count(), *map(int, counts.split()))
    return int(level), Position(own, theirs, sizes, classify(pile), int(pile_seat))
