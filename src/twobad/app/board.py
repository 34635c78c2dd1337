"""Requests of the analysis board: setting a position up, advice on it, a line from it, and charts."""

from collections.abc import Sequence
from math import isfinite
from time import monotonic
from typing import Annotated, Any, Literal, TypeVar, cast

from twobad import badugi, bigtwo, bots, replay, sample
from twobad.analysis.advice import Adviser, Option
from twobad.analysis.badugi import belief, charts
from twobad.analysis.bigtwo.belief import holdings
from twobad.analysis.comparison import FEWEST_TRIALS
from twobad.analysis.games import analysis_of
from twobad.analysis.protocol import Trial
from twobad.app.answers import (
    Advice,
    Advised,
    BadugiHoldings,
    BadugiSetup,
    BigTwoHoldings,
    KeptTrial,
    OpeningChart,
    Spot,
    StrategyChart,
)
from twobad.app.practice import FIXED_SEED, NamedRecord, Recorded, lay_out
from twobad.app.solo import Handlers, Seed, hashed
from twobad.game import Game, Record, View
from twobad.table.protocol.codec import AtMost, Between, Message, Via, whole
from twobad.table.protocol.refusals import TableError
from twobad.table.ranked import YOU
from twobad.table.state import Scene

SECONDS = 0.3  # of play-outs in one request, so that others need not wait long
MOST_TRIALS = 1000
V = TypeVar("V", bigtwo.View, badugi.View)


class At(NamedRecord, kw_only=True):
    moves: int


class Tried(Recorded):
    move: str
    seed: Seed


class BigTwoPosition(Message):
    hand: str
    counts: Annotated[list[int], AtMost(4)]
    rules: dict[str, Any]
    gone: str
    pile: str
    pile_seat: int


def _stack(value: object, name: str) -> object:
    """The engine checks a stack, and says its true range. An empty field holds no chips."""
    return 0 if value is None else value


class BadugiPosition(Message):
    hand: str
    stacks: Annotated[list[Annotated[int, Via(_stack)]], AtMost(8)]
    betting: str
    moves: list[str]


class Refine(Recorded):
    trials: Annotated[list[KeptTrial], AtMost(MOST_TRIALS)] | None  # None asks only for Master's choices


class Opening(Message):
    position: str
    players: Annotated[int, Between(2, 8)]
    betting: Literal["limit", "pot", "half-pot"]


def spot_of(game: Game, seat: int, names: Sequence[str] = ()) -> Spot:
    record = game.record(seat)
    match, deal = lay_out(record, seat, len(record["moves"]), FIXED_SEED, names=names)
    match.apply(deal)
    return {"record": record, "seat": seat, "state": Scene(match).state_for(match.roster[YOU])}


def turn_of(record: Record, seat: int, moves: int | None = None) -> View:
    """The view of a seat that is on turn, and whose cards the record shows."""
    view = replay(record, moves).view(seat)
    if not view.legal_moves or "??" in map(str, view.hand):
        raise TableError("coach.no-turn")
    return view


def spot(request: At) -> Spot:
    moves = whole(request.moves, "moves", 0, len(request.record["moves"]))
    return spot_of(replay(request.record, moves), request.seat, request.names or ())


def bigtwo_position(request: BigTwoPosition) -> Spot:
    seat = request.pile_seat if request.pile else None
    view = bigtwo.position(request.hand, request.counts, request.rules, request.gone, request.pile, seat)
    return spot_of(sample(view, 0), 0)


def badugi_position(request: BadugiPosition) -> BadugiSetup:
    """The moves can be entered before all four cards are."""
    is_whole = len(request.hand.split()) == 4
    hand = request.hand if is_whole else "Ac 2d 3h 4s"
    view = badugi.position(hand, None, request.stacks, (1, 2), request.betting, request.moves)
    assert view.seat is not None
    moves = [str(move) for move in view.legal_moves]
    if view.phase == "drawing":
        moves = ["pat", *["discard" + " ??" * count for count in range(1, 5)]]
    elif view.raise_range and view.half_pot_raise not in (None, *view.raise_range):
        moves.insert(-1, f"{view.legal_moves[-1].action} {view.half_pot_raise}")
    if view.phase == "betting" and view.folded.count(False) == 2:
        moves.remove("fold")  # it would leave nothing to advise on
    return {
        "turn": charts.position_name(view.seat, view.players),
        "steps": [charts.position_name(event.seat, view.players) for event in view.history],
        "moves": moves,
        "spot": spot_of(sample(view, 0), view.seat) if is_whole else None,
    }


def advise(request: Refine) -> Advice:
    adviser, end = Adviser(turn_of(request.record, request.seat), 0), monotonic() + SECONDS
    for kept in request.trials or ():
        if len(kept["payoffs"]) != len(adviser.choices) or kept["deals"] < 1:
            raise TableError("table.malformed")
        payoffs = [it and it / 1000 for it in kept["payoffs"]]
        adviser.add(Trial(payoffs, kept["deals"], kept["work"]))
    while request.trials is not None and not adviser.is_done() and monotonic() < end:
        adviser.refine()
    options, is_ready = adviser.options(), len(adviser.trials) >= FEWEST_TRIALS
    order = list(adviser.choices)  # fixed, so that no row moves under a finger
    return {
        "options": [_advised(it, is_ready) for it in sorted(options, key=lambda it: order.index(it.move))],
        "best": str(options[0].move) if is_ready else None,
        "trials": [
            {
                "payoffs": [None if it is None else round(1000 * it) for it in payoffs],
                "deals": count,
                "work": work,
            }
            for payoffs, count, work in adviser.trials
        ],
        "deals": adviser.deals,
        "done": adviser.is_done(),
    }


def _advised(option: Option, is_ready: bool) -> Advised:
    def shown(figure: float) -> float | None:
        return round(figure, 2) if is_ready and isfinite(option.error + option.behind_error) else None

    return {
        "move": str(option.move),
        "probability": option.probability,
        "expected": shown(option.expected),
        "error": shown(option.error),
        "behind": shown(option.behind),
        "behind_error": shown(option.behind_error),
        "close": is_ready and option.close,
    }


def _view_at(request: At, kind: type[V]) -> V:
    """The seat's view after so many moves, whatever else the record shows."""
    moves = whole(request.moves, "moves", 0, len(request.record["moves"]))
    view = replay(request.record, moves).view(request.seat)
    if not isinstance(view, kind) or view.turn is None or "??" in map(str, view.hand):
        raise TableError("coach.no-turn")
    return view


def bigtwo_holdings(request: At) -> BigTwoHoldings:
    return cast(BigTwoHoldings, holdings(_view_at(request, bigtwo.View), 0))


def badugi_holdings(request: At) -> BadugiHoldings:
    return cast(BadugiHoldings, belief.holdings(_view_at(request, badugi.View)))


def try_move(request: Tried) -> Spot:
    """The seat's next turn after this move, with Master holding likely cards in the other seats."""
    name, seed = request.record["game"], int(hashed(request.seed), 16)
    view, master = turn_of(request.record, request.seat), bots.load(f"{name}/master", seed)
    game = analysis_of(name).likely_game(view, seed)
    game.play(request.move)
    while game.turn not in (None, request.seat):
        game.play(master.act(game.view(game.turn)))
    return spot_of(game, request.seat)


def chart(request: Recorded) -> StrategyChart:
    view = turn_of(request.record, request.seat)
    if not isinstance(view, badugi.View) or view.phase == "showdown":
        raise TableError("coach.no-turn")
    return cast(StrategyChart, charts.chart(view))


def opening(request: Opening) -> OpeningChart:
    """Falls back on the button where a table of this size has no such position."""
    positions = charts.openers(request.players)
    position = request.position if request.position in positions else "button"
    found = charts.chart(charts.opening(position, request.players, request.betting))
    return {"positions": positions, "position": position, "chart": cast(StrategyChart, found)}


HANDLERS: Handlers = {
    "spot": spot,
    "bigtwo-position": bigtwo_position,
    "badugi-position": badugi_position,
    "advise": advise,
    "badugi-holdings": badugi_holdings,
    "bigtwo-holdings": bigtwo_holdings,
    "try": try_move,
    "chart": chart,
    "opening": opening,
}
