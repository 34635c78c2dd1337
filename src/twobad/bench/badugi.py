"""Badugi's engine, evaluator and equity kernel beside PokerKit, and its bots' speed."""

from __future__ import annotations

import random
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from importlib.util import find_spec
from itertools import combinations, count
from typing import Any

from twobad.analysis.badugi.equity import equity
from twobad.badugi import Game, evaluate
from twobad.bench.masters import batch_size, beside_plain, slow_moves
from twobad.bench.timing import Figure, rates
from twobad.cards import DECK

Work = Callable[[], int]


def run(seconds: float) -> Iterator[Figure]:
    yield from _beside("Random six-player limit deals", "deals/s", _our_deals(), _their_deals, seconds)
    yield from _beside(
        "Hand evaluations", "hands/s", _evaluations(DECK, evaluate), _their_evaluations, seconds
    )
    if find_spec("numba"):
        yield from _beside("The same deals, kernel", "deals/s", _kernel_deals(), _their_deals, seconds)
        yield from _beside(
            "Two-hand showdowns, kernel", "deals/s", _our_showdowns(), _their_showdowns, seconds
        )
        yield from _masters(seconds)
    else:
        yield Figure("Two-hand showdowns, kernel", None, note="It needs: pip install numba")
    yield from slow_moves("badugi", _any_table, seconds)


def _masters(seconds: float) -> Iterator[Figure]:
    from twobad.fast.badugi import Batch, BatchMaster

    name = "badugi/master@3"
    master = BatchMaster(name)
    for players, betting in ((2, "limit"), (6, "pot")):
        table = ([200] * players, (1, 2), betting)
        batch, deal = Batch(batch_size(seconds), *table, threads=1), partial(Game.deal, *table)
        label = f", {players}-player {betting}"
        yield from beside_plain(name, batch, lambda it: it.step(*master.act(it)), deal, seconds, label)


def _beside(work: str, unit: str, ours: Work, theirs: Callable[[], Work], seconds: float) -> Iterator[Figure]:
    if not find_spec("pokerkit"):
        yield Figure(work, rates([ours], seconds)[0], unit, note="(pip install pokerkit to compare)")
        return
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # PokerKit warns of each free fold and reshuffle
        our_rate, their_rate = rates([ours, theirs()], seconds)
    yield Figure(f"{work}, PokerKit", their_rate, unit)
    yield Figure(work, our_rate, unit, our_rate / their_rate, "PokerKit")


def _our_deals() -> Work:
    choose, seeds = random.Random(0).choice, count()

    def work() -> int:
        for _ in range(200):
            game = Game.deal([200] * 6, (1, 2), "limit", seed=next(seeds))
            while not game.over:
                game.play(choose(game.legal_moves()))
            game.payoffs()
        return 200

    return work


def _kernel_deals() -> Work:
    from twobad.fast.badugi import random_games

    seeds = count()
    return lambda: len(random_games(20_000, seed=next(seeds), threads=1)[1])


def _their_deals() -> Work:
    """The same play as ours: every legal move is equally likely."""
    from pokerkit import Automation, FixedLimitBadugi, Mode

    choose = random.Random(0).choice

    def work() -> int:
        for _ in range(10):
            state = FixedLimitBadugi.create_state(
                tuple(Automation), True, 0, (1, 2), 2, 4, 200, 6, mode=Mode.CASH_GAME
            )
            while state.status:
                if (seat := state.stand_patter_or_discarder_index) is not None:
                    hand = state.hole_cards[seat]
                    draws = [cards for size in range(5) for cards in combinations(hand, size)]
                    state.stand_pat_or_discard(choose(draws))
                    continue
                moves: list[Any] = [state.check_or_call]
                if state.can_fold():
                    moves.append(state.fold)
                if state.can_complete_bet_or_raise_to():
                    moves.append(state.complete_bet_or_raise_to)
                choose(moves)()
        return 10

    return work


def _evaluations(deck: Any, judge: Callable[[Any], object], batch: int = 5000) -> Work:
    """Goes through all 270,725 hands in a shuffled order. Neither side caches a hand."""
    hands = list(combinations(deck, 4))
    random.Random(0).shuffle(hands)
    # Copied so that they lie in memory in the order read, as a dealt hand is at hand.
    batches = [[(*hand,) for hand in hands[start : start + batch]] for start in range(0, len(hands), batch)]
    turns = count()

    def work() -> int:
        hands = batches[next(turns) % len(batches)]
        for hand in hands:
            judge(hand)
        return len(hands)

    return work


def _their_evaluations() -> Work:
    from pokerkit import BadugiHand, Deck

    return _evaluations(Deck.REGULAR, BadugiHand.from_game, 100)


def _our_showdowns() -> Work:
    from twobad.fast.badugi import play_deals

    return lambda: int(equity(["random", "random"], 0, samples=500_000, kernel=play_deals)["samples"])


def _their_showdowns() -> Work:
    from pokerkit import BadugiHand, Deck

    sample, wins = random.Random(0).sample, [0, 0]

    def work() -> int:
        for _ in range(100):
            cards = sample(Deck.REGULAR, 8)
            wins[BadugiHand.from_game(cards[:4]) > BadugiHand.from_game(cards[4:])] += 1
        return 100

    return work


def _any_table(seed: int) -> Game:
    return Game.deal([200] * (2 + seed % 7), betting=("limit", "pot", "half-pot")[seed % 3], seed=seed)
