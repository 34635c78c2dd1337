from itertools import combinations, pairwise

import pytest

from twobad import IllegalMove
from twobad.analysis.bigtwo import puzzles
from twobad.analysis.bigtwo.endgame import RULES, Position, Solver, TooDeep
from twobad.analysis.bigtwo.puzzle_maker import find_puzzles
from twobad.bigtwo import PASS, Game, classify
from twobad.cards import parse_cards

NUMBERS = range(1, puzzles.count() + 1)
RANKING = RULES.ranking


def start_of(number):
    view, unseen = puzzles.puzzle(number).view, puzzles.puzzle(number).unseen
    return Position(
        RANKING.mask(view.hand), RANKING.mask(unseen), view.counts, view.pile, view.pile_seat or 0
    )


def replies(position):
    """Every move that some deal would give this opponent, found without the solver."""
    pile, cards = position.pile, RANKING.cards_in(position.unseen)
    sizes = [
        size for size in ([pile.size] if pile else (1, 2, 3, 5)) if size <= position.counts[position.turn]
    ]
    sets = filter(None, [RANKING.find(RANKING.mask(c)) for size in sizes for c in combinations(cards, size)])
    return [move for move in sets if not pile or move.power > pile.power] + ([PASS] if pile else [])


def test_every_puzzles_solution_wins_against_every_reply():
    for number in NUMBERS:
        start = start_of(number)
        solver, waiting, seen = Solver(start), [start], set()
        while waiting:
            position = waiting.pop()
            if position.over:
                assert position.counts[0] == 0, number
            elif position not in seen:
                seen.add(position)
                moves = replies(position) if position.turn else solver.winning_moves(position)
                assert moves, number
                waiting += map(position.after, moves)


def deals_of(cards, counts):
    if not counts:
        yield []
        return
    for hand in combinations(cards, counts[0]):
        for rest in deals_of([card for card in cards if card not in hand], counts[1:]):
            yield [hand, *rest]


def wins_in_the_engine(game, position, solver):
    if game.over:
        return game.winner == 0
    assert game.turn == position.turn
    moves = game.legal_moves() if game.turn else solver.winning_moves(position)[:1]
    for move in moves:
        twin = game.copy()
        twin.play(move)
        if not wins_in_the_engine(twin, position.after(move), solver):
            return False
    return bool(moves)


def test_the_smallest_puzzles_are_won_in_the_engine_under_every_deal():
    for number in sorted(NUMBERS, key=lambda number: len(puzzles.puzzle(number).unseen))[:4]:
        start, puzzle = start_of(number), puzzles.puzzle(number)
        solver = Solver(start)
        for others in deals_of(puzzle.unseen, start.counts[1:]):
            hands = [puzzle.view.hand, *others]
            hands[start.pile_seat] += start.pile.cards if start.pile else ()
            game = Game(hands, leader=start.pile_seat)
            for _, move in puzzle.view.history:
                game.play(move)
            assert game.view(0) == puzzle.view and wins_in_the_engine(game, start, solver)


@pytest.mark.parametrize("number", NUMBERS[::9])
def test_right_moves_go_out_and_a_wrong_one_is_punished(number):
    first = puzzles.puzzle(number)
    assert first.winning and 3 * len(first.solutions) <= len(first.view.legal_moves)
    wrong = next(move for move in first.view.legal_moves if move not in first.solutions)
    for opening, right in ((first.solutions[0], True), (wrong, False)):
        moves = [str(opening)]
        while (now := puzzles.puzzle(number, moves)).view.turn is not None:
            assert now.winning == bool(now.solutions) == right
            moves.append(str((now.solutions or now.view.legal_moves)[0]))
        assert (now.view.winner == 0) == now.winning == right


def test_puzzles_grow_harder_and_come_from_the_maker():
    levels = [puzzles.puzzle(number).level for number in NUMBERS]
    assert set(levels) == {1, 2, 3} and all(easier <= harder for easier, harder in pairwise(levels))
    assert next(find_puzzles())[1] in map(start_of, NUMBERS)


def test_the_solver_finds_the_one_order_that_wins():
    hand, unseen = (RANKING.mask(parse_cards(cards)) for cards in ("3d 4d 4c", "5d 9c Kh"))
    position = Position(hand, unseen, (3, 1, 1, 1))
    assert Solver(position).winning_moves(position) == [classify("4d 4c")]
    with pytest.raises(TooDeep):
        Solver(position, limit=1).winning_moves(position)


@pytest.mark.parametrize("number", [0, 10**6, "1", True])
def test_a_puzzle_that_does_not_exist_is_refused(number):
    with pytest.raises(ValueError, match="numbered 1 to"):
        puzzles.puzzle(number)


def test_an_illegal_move_in_a_puzzle_is_refused_as_in_a_game():
    with pytest.raises(IllegalMove, match="do not hold"):
        puzzles.puzzle(1, [puzzles.puzzle(1).unseen[0].text])
