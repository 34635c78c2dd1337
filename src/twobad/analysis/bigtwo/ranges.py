"""What the other players may hold, if they play roughly as Master does.

A particle filter takes the opponents one at a time. It proposes hands from the cards that are left, and
resamples them after each of that seat's moves by the chance that Master would have made it.
"""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import fsum
from random import Random
from typing import NamedTuple, TypeVar

from twobad.bigtwo import PASS, Game, Move, View, replay
from twobad.bigtwo.sampling import Sampler
from twobad.bigtwo.sets import places
from twobad.bots.bigtwo.master import Master
from twobad.cards import read_seed
from twobad.game import BadInput

PROPOSALS = 12  # for one sample in plain Python, where judging a move takes a millisecond
DOUBT = 0.004  # the chance given to a move that Master never makes with a hand, since people do

T = TypeVar("T")
Deal = tuple[int, ...]  # the hidden cards of the opponents so far, as masks
# For each of some hands, the chance that the seat to act would have made the move with it.
Judge = Callable[[Game, Move, list[int]], Sequence[float]]


class Weighted(NamedTuple):
    games: list[Game]
    weights: list[float]


class _Turn(NamedTuple):
    before: Game
    move: Move


def likely_game(view: View, seed: int) -> Game:
    games, weights = likely_games(view, seed, PROPOSALS, _chances)
    return _resample(dict(zip(games, weights, strict=True)), 1, Random(f"pick {seed:x}")).popitem()[0]


def likely_games(view: View, seed: int | None, proposals: int, judge: Judge) -> Weighted:
    if not isinstance(view, View):
        raise BadInput(f"This needs a view of Big Two, not a {type(view).__name__}")
    seed = int.from_bytes(os.urandom(32)) if seed is None else read_seed(seed)
    sampler, random = Sampler(view), Random(f"ranges {seed:x}")
    example = sampler.game(sampler.hands(seed))
    turns = _turns(example, view)
    # Short hands come first: they have made the most plays, and can be the fewest different hands.
    seats = sorted(
        [seat for seat, wanted in enumerate(sampler.wanted) if wanted], key=view.counts.__getitem__
    )
    deals: dict[Deal, int] = {(): proposals}
    for seat in seats:
        hands, later = _propose(deals, sampler.unseen, sampler.wanted[seat], random), 0
        for before, move in reversed([turn for turn in turns if turn.before.turn == seat]):
            later |= move.mask
            chances = judge(before, move, [hand | later for hand in hands])
            weights = {hand: hands[hand] * (DOUBT + it) for hand, it in zip(hands, chances, strict=True)}
            hands = _resample(weights, proposals, random)
        deals = _pair(deals, hands, random)
    games, counts = [], []
    for deal, count in deals.items():
        hidden = [deal[seats.index(seat)] if seat in seats else 0 for seat in range(len(view.counts))]
        if not sampler.faults(hidden):
            games.append(sampler.game(hidden))
            counts.append(count)
    total = sum(counts)
    return Weighted(games, [count / total for count in counts]) if games else Weighted([example], [1.0])


def _turns(example: Game, view: View) -> list[_Turn]:
    game, turns = replay(example.record(), 0), []
    for _, move in view.history[view.given :]:
        turns.append(_Turn(game.copy(), move))
        game.play(move)
    return turns


def _propose(deals: Mapping[Deal, int], unseen: int, size: int, random: Random) -> dict[int, int]:
    """For each copy of each deal, a hand from the cards that it leaves."""
    hands = Counter[int]()
    for deal, copies in deals.items():
        left = unseen ^ sum(deal)
        if left.bit_count() == size:
            hands[left] += copies
            continue
        cards = [1 << place for place in places(left)]
        for _ in range(copies):
            pool = cards[:]
            # Of `Random`'s methods, only `random` is the same in every Python.
            hands[sum([pool.pop(int(random.random() * len(pool))) for _ in range(size)])] += 1
    return hands


def _resample(weights: Mapping[T, float], size: int, random: Random) -> dict[T, int]:
    """Systematic resampling: how many of `size` picks each item gets, leaving out those with none."""
    scale, reached, picked, counts = size / fsum(weights.values()), random.random(), 0, {}
    for item, weight in weights.items():
        reached += weight * scale
        if int(reached) > picked:
            counts[item], picked = int(reached) - picked, int(reached)
    return counts


def _pair(deals: Mapping[Deal, int], hands: Mapping[int, int], random: Random) -> dict[Deal, int]:
    """Give each copy of a hand an earlier deal that leaves room for it. This Gibbs step restores variety."""
    taken, paired = [(sum(deal), deal, copies) for deal, copies in deals.items()], {}
    for hand, count in hands.items():
        fitting = {deal: copies for cards, deal, copies in taken if not cards & hand}
        for deal, copies in _resample(fitting, count, random).items():
            paired[(*deal, hand)] = copies
    return paired


def _chances(before: Game, move: Move, hands: list[int]) -> list[float]:
    view, master, chances = before.view(before.turn), Master(), []
    for hand in hands:
        # Off turn, a view works out for itself which moves are open.
        waiting = replace(view, hand=view.rules.ranking.cards_in(hand), turn=None)
        legal = tuple([option for option in (*waiting.sets(), PASS) if not waiting.refusal(option)])
        if len(legal) == 1 or move not in legal:
            chances.append(float(move in legal))
        else:
            choices = master.assess(replace(waiting, turn=view.turn, legal_moves=legal))
            chances.append(next(choice.probability for choice in choices if choice.move is move))
    return chances
