"""Asks a bot how it plays each class of hand at a turn of two-player limit."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from twobad.arena.badugi import BLINDS, STACK
from twobad.badugi import Game
from twobad.badugi.moves import draws_for, parse_move
from twobad.bots import Bot
from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS, actions_for
from twobad.bots.badugi.master1.strategy import WHOLE
from twobad.fast.jit import Array
from twobad.train.badugi.limit.chain import chain


def game_after(path: Sequence[int]) -> Game:
    game = Game.deal([STACK] * 2, BLINDS, seed=0)
    for action in path:
        moves = game.legal_moves()
        drawing = game.phase == "drawing"
        game.play(next(move for move in moves if len(move.cards) == action) if drawing else moves[action])
    return game


def ask(bot: Bot, path: Sequence[int], hands_a_class: int = 1) -> Array:
    """How often it takes each action with each class, after these actions."""
    game = game_after(path)
    view, policy = game.view(game.turn), np.zeros((ACTIONS, BUCKETS))
    for number, hands in enumerate(chain().examples):
        for example in range(hands_a_class):
            hand = hands[(len(path) + view.pot + example) % len(hands)]
            legal = tuple(draws_for(hand)) if view.phase == "drawing" else view.legal_moves
            move = parse_move(str(bot.act(view._replace(hand=hand, discards=(), legal_moves=legal))))
            policy[actions_for(move.action, len(move.cards), view.round)[0], number] += 1 / hands_a_class
    return policy


def read_row(row: bytes) -> Array:
    """The same from a row of Master's, which needs no asking."""
    first, third, fourth = np.frombuffer(row, np.uint8).reshape(3, BUCKETS).astype(int)
    policy: Array = np.stack((first, WHOLE - first - third - fourth, third, fourth)) / WHOLE
    return policy
