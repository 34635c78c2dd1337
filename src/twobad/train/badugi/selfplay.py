"""Master against itself or a rival in the kernel, at every kind of table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master2 import actions, facts, features
from twobad.bots.badugi.master2.actions import ACTIONS, CALL, FOLD, LARGEST, PAT, SMALLEST
from twobad.bots.badugi.master2.features import FEATURES, ONE
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.features import read_facts
from twobad.fast.badugi.playing import play
from twobad.fast.badugi.stepping import deal_games
from twobad.fast.jit import Array, fastmath_kernel, subroutine
from twobad.train.badugi.hidden import HIDDEN, describe_hidden
from twobad.train.badugi.learning.learner import Experience, choose
from twobad.train.badugi.learning.network import Network
from twobad.train.badugi.learning.recorder import Recorder

ODD_SIZES = 0.3  # the share of raises that are moved off Master's sizes, so that it meets every size


class Tables(NamedTuple):
    """What is played at one step."""

    deals: int
    sizes: Sequence[float]  # the share of tables with 2 players, with 3, and so on
    deepest: float  # the most big blinds in a stack
    # The structures' shares between two. There the general network plays only limit; the rest is practice.
    structures: Sequence[float] = (0.4, 0.3, 0.3)


class Player(NamedTuple):
    policy: Network
    exploration: float  # the share of moves made at random
    whims: Array | None = None  # for each game, what is added to each action's logit
    careful: bool = False  # whether it keeps from the actions that Master shuns in play


def random_tables(tables: Tables, random: np.random.Generator) -> Array:
    """Games not yet dealt. Stacks are 100 big blinds, or 3 to 200: alike, or different for each seat."""
    count, sizes, deepest, structures = tables
    games = np.zeros((count, at.GAME_SIZE), np.int64)
    players = 2 + random.choice(len(sizes), count, p=sizes)
    heads_up = random.choice(3, count, p=structures)
    small_blind = random.choice([1, 1, 5, 50], count)
    depths = np.exp(random.uniform(np.log(3), np.log(200), (count, at.SEATS)))
    kind = random.random((count, 1))
    depths = np.where(kind < 0.5, 100, np.where(kind < 0.8, depths[:, :1], depths)).clip(0, deepest)
    games[:, at.STRUCTURE] = np.where(players == 2, heads_up, random.integers(3, size=count))
    games[:, at.PLAYERS], games[:, at.MAX_RAISES], games[:, at.ALWAYS_SHOW] = players, 4, True
    games[:, at.SMALL_BLIND], games[:, at.BIG_BLIND] = small_blind, 2 * small_blind
    games[:, at.STARTING_STACKS : at.TABLE_SIZE] = depths * 2 * small_blind[:, None]
    games[:, at.RANDOM] = random.integers(1 << 63, size=count)
    return games


def play_out(
    games: Array, players: Sequence[Player], seating: Array, random: np.random.Generator
) -> list[Experience]:
    """Each player's decisions, in big blinds. `seating` has the player for each seat of each game."""
    recorders = [Recorder() for _ in players]
    deal_games(0, len(games), games, np.ones(len(games), np.bool_))
    while len(live := np.flatnonzero(games[:, at.TURN] >= 0)):
        known, inputs, legal, pot, opponent = observe(games, live)
        balance, turn, made = np.empty(len(live)), games[live, at.TURN], np.empty(len(live), np.int64)
        _look_behind(games, live, opponent, inputs, balance)
        seats, stake = live * at.SEATS + turn, pot / games[live, at.BIG_BLIND]
        for number, (player, recorder) in enumerate(zip(players, recorders, strict=True)):
            rows = np.flatnonzero(seating[live, turn] == number)
            seen, action, chance = inputs[rows], np.empty(len(rows), np.int64), np.empty(len(rows))
            logits, allowed = player.policy(seen[:, :FEATURES])[:, :ACTIONS], legal[rows]
            if player.whims is not None:
                logits += player.whims[live[rows]]
            if player.careful:
                allowed &= ~actions.shunned(seen.T * ONE)
            choose(logits, allowed, player.exploration, random.random(len(rows)), action, chance)
            recorder.add(seats[rows], balance[rows], seen, allowed, action, chance, stake[rows])
            made[rows] = action
        play_all(games, live, known, made, random.random(len(live)) / ODD_SIZES)
    payoffs = (games[:, at.PAYOFFS : at.HISTORY] / games[:, at.BIG_BLIND, None]).ravel()
    return [recorder.finish(payoffs) for recorder in recorders]


def observe(games: Array, live: Array) -> tuple[Array, Array, Array, Array, Array]:
    """The seat on turn's facts, features (and then HIDDEN zeros), legal actions, pot and main rival."""
    known, seen = (
        np.empty((len(live), facts.SUMMARY), np.int64),
        np.zeros((len(live), FEATURES + HIDDEN), np.float32),
    )
    legal, pot, rival = np.empty((3, len(live)), np.int64)
    _observe(games, live, np.empty(facts.SIZE, np.int64), known, seen, legal, pot, rival)
    return known, seen, legal, pot, rival


@fastmath_kernel
def _observe(
    games: Array,
    live: Array,
    scratch: Array,
    known: Array,
    seen: Array,
    legal: Array,
    pot: Array,
    rival: Array,
) -> None:
    for row in range(len(live)):
        read_facts(games[live[row]], scratch)
        pot[row], rival[row] = features.describe(scratch, seen[row])  # type: ignore[arg-type]
        legal[row] = actions.legal_actions(scratch)  # type: ignore[arg-type]
        for column in range(FEATURES):
            seen[row, column] *= np.float32(1 / ONE)
        for place in range(facts.SUMMARY):
            known[row, place] = scratch[place]


@fastmath_kernel
def _look_behind(games: Array, live: Array, rival: Array, inputs: Array, balance: Array) -> None:
    for row in range(len(live)):
        game = games[live[row]]
        describe_hidden(game, rival[row], inputs[row, FEATURES:])
        seat = game[at.TURN]
        balance[row] = (game[at.STACKS + seat] - game[at.STARTING_STACKS + seat]) / game[at.BIG_BLIND]


@subroutine
def move_of(known: Array, action: int) -> tuple[int, int]:
    """One of Master's actions as the kernel's action and amount."""
    if action >= PAT:
        return at.DISCARD, actions.thrown(known[facts.HAND], action)
    if action > CALL:
        return at.RAISE, actions.raise_total(known, action)  # type: ignore[arg-type]
    return at.FOLD if action == FOLD else at.CALL, 0


@subroutine
def odd_total(known: Array, action: int, roll: float) -> int:
    """A roll under 1 moves a raise anywhere up to halfway to the sizes on either side."""
    _, total = move_of(known, action)
    if roll >= 1:
        return total
    low = (total + move_of(known, max(action - 1, SMALLEST))[1]) // 2
    high = (total + move_of(known, min(action + 1, LARGEST))[1]) // 2
    return low + int(roll * (high + 1 - low))


@fastmath_kernel
def play_all(games: Array, live: Array, known: Array, action: Array, rolls: Array) -> None:
    for row in range(len(live)):
        kind, amount = move_of(known[row], action[row])
        if kind == at.RAISE:
            amount = odd_total(known[row], action[row], rolls[row])
        play(games[live[row]], kind, amount)
