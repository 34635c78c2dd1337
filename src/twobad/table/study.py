"""Requests about a finished game: its review, another line of it, and the form in which it is shared."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from twobad import replay
from twobad.game import Record
from twobad.table.fields import Message, one_of, whole
from twobad.table.games import GAMES
from twobad.table.messages import Update
from twobad.table.practice import lay_out, recorded_game
from twobad.table.solo import seed_of, updated


def _analysis(job: str, record: Record) -> Any:
    return getattr(import_module(f"twobad.analysis.{one_of(record, 'game', GAMES)}"), job)


def review(request: Message) -> Any:
    record, seat = recorded_game(request)
    return _analysis("review", record)(record, seat)


def play_on(request: Message) -> Update:
    """A game against bots from a past position. Cards that the record hides are dealt afresh."""
    (record, seat), seed = recorded_game(request), seed_of(request)
    moves = whole(request, "moves", 0, len(record["moves"]))
    table, deal = lay_out(_analysis("complete", record)(record, moves, int(seed, 16)), seat, moves, seed)
    return updated(table, [deal])


def share(request: Message) -> Record:
    """The record without the cards that the others never showed."""
    record, seat = recorded_game(request)
    shared: Record = replay(record).record(seat)
    return shared
