"""What Master makes of any deal's turn. Many deals share their first moves, so its answers are kept."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from twobad.bots.badugi.master3 import facts, networks, ranges
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.work import CHANCES, ROWS, VALUES, WIDTH
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import next_random, pick
from twobad.fast.badugi.playing import deal, play
from twobad.fast.badugi.reading import read_turn
from twobad.fast.jit import Array, inline, kernel, subroutine

MEMO = 1 << 16  # turns, of 1 KB each


class Room(NamedTuple):
    shadow: Array  # the deal, played again from its start
    known: Array
    ranges: Array
    work: Array
    hashing: Array
    keys: Array
    memo: Array

    @classmethod
    def empty(cls) -> Room:
        shadow, known, hashing, keys = (
            np.zeros(size, np.int64) for size in (at.GAME_SIZE, facts.SIZE, 1, MEMO)
        )
        memo = np.zeros((MEMO, facts.SLOTS, CLASSES), np.uint16)
        return cls(shadow, known, np.zeros((at.SEATS, CLASSES)), np.zeros((ROWS, WIDTH)), hashing, keys, memo)


@inline
def _mixed(key: int, number: int, room: Room) -> int:
    room.hashing[0] = key * 31 + number
    return next_random(room.hashing, 0)


@inline
def _with_offer(key: int, room: Room) -> int:
    return _mixed(key, 2 * room.known[facts.OFFER] + room.known[facts.LIMPING], room)


@subroutine
def _recall(key: int, room: Room) -> bool:
    if room.keys[key % MEMO] != key:
        return False
    for slot in range(facts.SLOTS):
        kept, chances = room.memo[key % MEMO, slot], room.work[CHANCES + slot]
        for held in range(CLASSES):
            chances[held] = kept[held] / networks.CERTAIN
    return True


@subroutine
def _choose(layers: Any, key: int, room: Room) -> None:
    networks.choose(layers, room.known, room.ranges, room.work)
    room.keys[key % MEMO] = key
    for slot in range(facts.SLOTS):
        kept, chances = room.memo[key % MEMO, slot], room.work[CHANCES + slot]
        for held in range(CLASSES):
            kept[held] = chances[held] * networks.CERTAIN


@subroutine
def _offer(layers: Any, entry: int, key: int, room: Room) -> int:
    """Fill in CHANCES with this entry of a history on offer, and give its slot."""
    _, _, action, amount = at.unpack_move(entry)
    kind = amount if action >= at.PAT else facts.LARGE if action >= at.BET else min(action, facts.CALL)
    slot = facts.offer_move(room.known, kind, amount)
    if not _recall(_with_offer(key, room), room):
        _choose(layers, _with_offer(key, room), room)
    return slot


@subroutine
def _key(game: Array, moves: int, room: Room) -> int:
    """Of the deal after this many moves. Past the last that is listed, the chips tell its turns apart."""
    key = 0
    for place in range(at.TABLE_SIZE):
        key = _mixed(key, game[place], room)
    for move in range(min(moves, facts.MOST_MOVES)):
        key = _mixed(key, game[at.HISTORY + move], room)
    for place in range(facts.TURN_SIZE if moves > facts.MOST_MOVES else 0):
        key = _mixed(key, room.known[place], room)
    return key


@subroutine
def _follow(layers: Any, game: Array, room: Room) -> None:
    """Find the facts of the deal's turn, and the ranges."""
    shadow, known, key = room.shadow, room.known, _key(game, 0, room)
    for place in range(at.TABLE_SIZE):
        shadow[place] = game[place]
    for place in range(facts.SIZE):
        known[place] = 0
    deal(shadow)
    ranges.deal(layers, room.ranges, room.work)
    for move in range(min(game[at.MOVES], facts.MOST_MOVES)):
        seat, _, action, amount = at.unpack_move(game[at.HISTORY + move])
        read_turn(shadow, known)
        slot = facts.FOLD
        if action != at.FOLD:
            slot = _offer(layers, game[at.HISTORY + move], key, room)
            ranges.narrow(
                layers, room.ranges[seat], room.work[CHANCES + slot], slot * known[facts.DRAWING], room.work
            )
        facts.note(known, slot)
        play(shadow, action, pick(shadow[at.HANDS + seat], (1 << amount) - 1) if action >= at.PAT else amount)
        key = _mixed(key, game[at.HISTORY + move], room)
    read_turn(game, known)
    facts.offer_usual(known)


@subroutine
def _consult(layers: Any, game: Array, room: Room) -> None:
    """Fill in the turn's facts and CHANCES."""
    read_turn(game, room.known)
    facts.offer_usual(room.known)
    key = _with_offer(_key(game, game[at.MOVES], room), room)
    if not _recall(key, room):
        _follow(layers, game, room)
        _choose(layers, key, room)


@kernel
def value_moves(
    layers: Any, games: Array, rows: Array, entries: Array, seat: int, room: Room, out: Array
) -> None:
    """What the seat's classes should expect after each entry of a history, made in its row's game."""
    valued = key = -1
    for place in range(len(rows)):
        if not place or rows[place] != rows[place - 1]:
            _follow(layers, games[rows[place]], room)
            valued, key = -1, _key(games[rows[place]], games[rows[place], at.MOVES], room)
        slot = _offer(layers, entries[place], key, room)
        if valued != _with_offer(key, room):
            valued = _with_offer(key, room)
            networks.value(layers, room.known, room.ranges, seat, room.work)
        for held in range(CLASSES):
            out[place, held] = room.work[VALUES + slot, held]


@kernel
def consult_games(
    layers: Any, games: Array, live: Array, held: Array, room: Room, moves: Array, mixes: Array
) -> None:
    """For each game: each slot's action and amount, and its weight for each class in its row of `held`."""
    known, work = room.known, room.work
    for row in range(len(live)):
        _consult(layers, games[live[row]], room)
        for slot in range(facts.SLOTS):
            if known[facts.DRAWING]:
                moves[row, slot, 0], moves[row, slot, 1] = at.DISCARD, slot
            elif slot > facts.CALL:
                moves[row, slot, 0], moves[row, slot, 1] = at.RAISE, facts.raise_total(known, slot)
            else:
                moves[row, slot, 0], moves[row, slot, 1] = at.FOLD if slot == facts.FOLD else at.CALL, 0
        for place in range(held.shape[1]):
            networks.played(work[CHANCES:], held[row, place], mixes[row, place])
