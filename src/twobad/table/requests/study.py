"""Requests about a finished game: its review, another line of it, and the form in which it is shared."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from twobad import replay
from twobad.cards import UNKNOWN
from twobad.game import Record
from twobad.table.protocol.codec import whole
from twobad.table.protocol.messages import Update
from twobad.table.protocol.studies import Verdict
from twobad.table.requests.practice import NamedRecord, Recorded, lay_out
from twobad.table.requests.solo import Seed, hashed, updated


@dataclass(frozen=True, kw_only=True)
class PlayOn(NamedRecord):
    moves: int
    seed: Seed


def _analysis(record: Record) -> Any:
    return import_module(f"twobad.analysis.{record['game']}")


def review(request: Recorded) -> Verdict:
    verdict: Verdict = _analysis(request.record).review(request.record, request.seat)
    return verdict


def play_on(request: PlayOn) -> Update:
    """A game against bots from a past position. Every card that the seat had not seen is dealt afresh."""
    record, seed = request.record, hashed(request.seed)
    moves = whole(request.moves, "moves", 0, len(record["moves"]))
    view = replay(record, moves).view(request.seat)
    if UNKNOWN in view.hand:  # an imported hand with no hero
        view = replay(_analysis(record).complete(record, moves, int(seed, 16))).view(request.seat)
    game = import_module(f"twobad.analysis.{record['game']}.completion").likely_game(view, int(seed, 16))
    match, deal = lay_out(game.record(), request.seat, moves, seed, names=request.names or ())
    return updated(match, [deal])


def share(request: Recorded) -> Record:
    """The record without the cards that the others never showed."""
    return replay(request.record).record(request.seat)
