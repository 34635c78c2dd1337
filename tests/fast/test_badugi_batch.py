import random

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from twobad.badugi import Game, Move  # noqa: E402
from twobad.fast.badugi import ACTIONS, CARDS, Batch, layout, random_games  # noqa: E402


def cards(mask):
    return [card for place, card in enumerate(CARDS) if mask >> place & 1]


def random_table(rng):
    big = rng.choice([2, 2, 5, 40])
    stacks = [rng.randint(1, big * rng.choice([2, 8, 100, 100])) for _ in range(rng.randint(2, 8))]
    return stacks, (rng.randint(0, big), big), rng.choice(["limit", "pot", "half-pot"]), rng.randint(0, 4)


def draw_as_the_kernel_did(game, move, new):
    """The kernel has its own chance. What it drew must be cards that the engine could have dealt."""
    dealer = game._dealer
    reshuffled = len(set(dealer.stub) - set(dealer.discards[game.turn])) < len(new)
    if reshuffled:
        dealer.stub, dealer.muck = dealer.stub + dealer.muck, []
    assert len(new) == len(move.cards)
    assert set(new) <= set(dealer.stub) - set(dealer.discards[game.turn])
    dealer.stub = new + [card for card in dealer.stub if card not in new]
    return reshuffled


def test_a_batch_plays_move_for_move_as_the_engine_does():
    rng = random.Random(1)
    tables = [random_table(rng) for _ in range(700)]
    batch = Batch.mixed([(1, *table) for table in tables], seed=1)
    games = [
        Game(*table, hands=[cards(hand) for hand in hands[: len(table[0])]], seed=0)
        for table, hands in zip(tables, batch.hands.tolist(), strict=True)
    ]
    reshuffles = 0
    while not batch.over.all():
        legal, before, ranges = batch.legal_moves(), batch.hands, batch.raise_range.tolist()
        facts = np.column_stack((batch.turn, batch.to_call, batch.pot)).tolist()
        choices, totals, moves = np.zeros(batch.size, int), np.zeros(batch.size, int), {}
        for number, game in enumerate(games):
            places = range(*legal.offsets[number : number + 2])
            listed = [
                Move(ACTIONS[legal.actions[at]], int(legal.amounts[at]), cards(legal.cards[at]))
                for at in places
            ]
            assert listed == game.legal_moves()
            if listed:
                assert facts[number] == [game.turn, game.to_call, game.view(None).pot]
                assert tuple(ranges[number]) == (game.raise_range or (0, 0))
                choices[number] = rng.choices(range(len(listed)), [0.2] + [1] * (len(listed) - 1))[0]
                moves[number] = move = listed[choices[number]]
                if move.amount and rng.random() < 0.5:
                    totals[number] = total = rng.randint(*game.raise_range)
                    moves[number] = Move(move.action, total)
        ended, after = batch.step(choices, totals), batch.hands
        for number, move in moves.items():
            game = games[number]
            if move.cards:
                new = cards(after[number, game.turn] & ~before[number, game.turn])
                reshuffles += draw_as_the_kernel_did(game, move, new)
            game.play(move)
            assert ended[number, : game.players].tolist() == (
                game.payoffs() if game.over else [0] * game.players
            )
    for game, payoffs in zip(games, batch.payoffs().tolist(), strict=True):
        assert payoffs[: game.players] == game.payoffs()
    ends = [game.view(None) for game in games]
    assert reshuffles > 10
    assert sum(len(view.awards) > 1 for view in ends) > 50
    assert any(len(award.winners) > 1 for view in ends for award in view.awards)
    assert any(any(view.mucked) for view in ends)


@pytest.mark.slow
def test_one_hand_in_sixteen_is_dealt_a_badugi():
    batch = Batch(30_000, [200] * 8, seed=2)
    assert batch.observe().states[:, 3].mean() == pytest.approx(0.0634, abs=0.005)


@pytest.mark.slow
def test_a_seat_observes_nothing_of_the_other_hands():
    batch = Batch(50, [200] * 3, betting="pot", seed=3)
    for _ in range(8):
        batch.step(np.ones(50, int))
    seen = batch.observe().states
    for seat in {0, 1, 2} - set(batch.turn):
        batch.rows[:, [layout.HANDS + seat, layout.DISCARDS + seat, layout.STUB, layout.DEAD]] = 15
    assert (batch.observe().states == seen).all()
    batch.rows[:, layout.HANDS + batch.turn[0]] = 15
    assert (batch.observe().states != seen).any(axis=1).all()


@pytest.mark.slow
def test_random_games_depend_on_the_seed_and_not_on_the_threads():
    payoffs, moves = random_games(2000, betting="pot", seed=4, threads=1)
    assert (payoffs == random_games(2000, betting="pot", seed=4, threads=3)[0]).all()
    assert (payoffs != random_games(2000, betting="pot", seed=5)[0]).any()
    assert not payoffs.sum(axis=1).any()
    assert moves.min() == 5


def test_reset_deals_again_only_where_asked():
    batch = Batch(2, [200, 200], seed=5)
    assert batch.step([0, 1]).tolist() == [[1, -1], [0, 0]]
    hands = batch.hands
    batch.reset(batch.over)
    assert (batch.hands != hands).any(axis=1).tolist() == [True, False]
    assert batch.turn.tolist() == [1, 0]


@pytest.mark.parametrize(
    ("choices", "totals", "cause"),
    [
        ([1, 4], None, "Game 1 has the moves 0 to 3, not 4"),
        ([1.0, 1.0], None, "whole numbers"),
        ([2, 2], [5, 7], "Game 1 allows a total from 4 to 6, not 7"),
        ([2, 2], [5], "whole numbers"),
    ],
)
def test_a_refused_step_changes_nothing(choices, totals, cause):
    batch = Batch(2, [200, 200], betting="pot")
    with pytest.raises(ValueError, match=cause):
        batch.step(choices, totals)
    assert batch.pot.tolist() == [3, 3]
