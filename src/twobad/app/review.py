"""Requests about a finished game: reviewing it, playing on from one of its positions, and sharing it."""

from typing import cast

from twobad import replay
from twobad.analysis.games import analysis_of
from twobad.app.answers import DealReview, MoveChance
from twobad.app.practice import NamedRecord, Recorded, lay_out
from twobad.app.solo import Handlers, Seed, hashed, updated
from twobad.cards import UNKNOWN
from twobad.game import Record
from twobad.table.protocol.codec import whole
from twobad.table.protocol.messages import Update


class Reviewing(Recorded):
    result: int | None = None  # of an imported hand, after the rake


class PlayOn(NamedRecord, kw_only=True):
    moves: int
    seed: Seed


def review(request: Reviewing) -> DealReview:
    found = analysis_of(request.record["game"]).review(request.record, request.seat)
    if request.result is not None:
        found |= {"payoff": request.result, "cards": round(request.result + found["cost"], 2)}
    return cast(DealReview, found)


def chances(request: Recorded) -> list[MoveChance]:
    """For every decision of each seat whose cards the record shows."""
    record, found = request.record, list[MoveChance]()
    for seat in [seat for seat, hand in enumerate(record["hands"]) if "??" not in hand]:
        for turn in analysis_of(record["game"]).turns(record, seat):
            best = turn.choices[0].move
            found.append(
                {
                    "index": turn.decision()["index"],
                    "seat": seat,
                    "move": str(turn.move),
                    "chance": round(turn.chance(turn.move), 3),
                    "best": str(best),
                    "best_chance": round(turn.chance(best), 3),
                }
            )
    return sorted(found, key=lambda it: it["index"])


def play_on(request: PlayOn) -> Update:
    """A game against bots from a past position. Every card that the seat had not seen is dealt afresh."""
    record, seed, analysis = request.record, hashed(request.seed), analysis_of(request.record["game"])
    moves = whole(request.moves, "moves", 0, len(record["moves"]))
    view = replay(record, moves).view(request.seat)
    if UNKNOWN in view.hand:  # an imported hand with no hero
        view = replay(analysis.complete(record, moves, int(seed, 16))).view(request.seat)
    game = analysis.likely_game(view, int(seed, 16))
    match, deal = lay_out(game.record(), request.seat, moves, seed, names=request.names or ())
    return updated(match, [deal])


def share(request: Recorded) -> Record:
    """The record without the cards that the others never showed."""
    return replay(request.record).record(request.seat)


HANDLERS: Handlers = {"review": review, "chances": chances, "play-on": play_on, "share": share}
