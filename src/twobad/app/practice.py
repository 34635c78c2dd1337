"""Unranked games that start from a record: lessons, and the positions of a replay."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from twobad import replay
from twobad.app.solo import Handlers, updated
from twobad.bots.registry import versioned
from twobad.game import Record
from twobad.table.events import Deal, Event, Move
from twobad.table.games import GAMES, read_settings
from twobad.table.match import Match
from twobad.table.protocol.codec import AtMost, Between, Message, Via, json_object, read, whole
from twobad.table.protocol.messages import GameName, TableState, Update
from twobad.table.ranked import YOU, solo_match
from twobad.table.state import Scene, faces

FIXED_SEED = "0"
MAX_MOVES = 500  # each frame repeats the history, so the work grows with the square


def _record(value: object, name: str) -> Record:
    record = json_object(value, name)
    if isinstance(moves := record.get("moves"), list):
        whole(len(moves), "moves", 0, MAX_MOVES)
    replay(record, 0)
    read(list[str], moves, "moves")
    return record


class Recorded(Message):
    record: Annotated[Record, Via(_record)]
    seat: Annotated[int, Between(0, 7)]


class NamedRecord(Recorded):
    names: Annotated[list[str], AtMost(8)] | None = None  # by seat


class Replayed(NamedRecord):
    # Of an imported hand, after the rake: each seat's result, and what each pot paid.
    net: Annotated[list[int], AtMost(8)] | None = None
    pots: Annotated[list[int], AtMost(8)] | None = None


class Lesson(Message):
    game: GameName


def lay_out(
    record: Record, seat: int, moves: int, seed: str, level: str = "master", names: Sequence[str] = ()
) -> tuple[Match, Deal]:
    """A table with `seat` in the player's chair, and the event that deals the record on it."""
    players = replay(record, moves).players
    whole(seat, "seat", 0, players - 1)
    game = record["game"]
    raw = {"game": game, **GAMES[game].settings_of(record)}
    by_chair = [(chair + seat) % players for chair in range(players)]
    named = [names[other] if other < len(names) else "" for other in by_chair]
    match = solo_match(read_settings(raw | {"level": level}), named)
    stacks = match.rules.stacks_of(record)
    order, chips = [by_chair.index(other) for other in range(players)], [stacks[other] for other in by_chair]
    bots = [None if chair == YOU else versioned(f"{game}/{level}") for chair in range(players)]
    return match, match.with_checkpoint(Deal(1, 1, seed, order, chips, bots, start=record, moves=moves))


def frames(request: Replayed) -> list[TableState]:
    """The table before the first move and after each, with whatever cards the record holds."""
    match, deal = lay_out(request.record, request.seat, 0, FIXED_SEED, names=request.names or ())
    happened: list[Event] = [deal, *map(Move, request.record["moves"])]
    states = []
    for event in happened:
        match.apply(event)
        states.append(Scene(match).state_for(match.roster[YOU]))
        states[-1]["faces"] = faces(match)
    if "badugi" in states[-1]:
        _reveal(states, request)
        _take_rake(states[-1], request)
    return states


def _reveal(states: list[TableState], request: Replayed) -> None:
    """Shows a seat's final hand from its last draw on, since a file may give no earlier one."""
    finals = request.record["final"]
    for chair, last in enumerate(states[-1]["badugi"]["seats"]):
        final = str(finals[(chair + request.seat) % len(finals)]).split()
        for state in states:
            own = state["badugi"]["seats"][chair]
            if own and last and own["draws"] == last["draws"] and "??" in state["faces"][chair]:
                state["faces"][chair] = final


def _take_rake(state: TableState, request: Replayed) -> None:
    """Takes each winner's rake from the pots that the file names, or else from the first that they won."""
    players, pots = len(state["chairs"]), [pot for pot in state["badugi"]["pots"] if pot["shares"]]
    paid = request.pots if request.pots and len(request.pots) == len(pots) else [it["amount"] for it in pots]
    for seat, net in enumerate((request.net or [])[:players]):
        chair = (seat - request.seat) % players
        own = [(pot, after) for pot, after in zip(pots, paid, strict=True) if chair in pot["chairs"]]
        for pot, after in reversed(own):
            owed = state["chairs"][chair]["payoff"] - net
            raked = owed if pot is own[0][0] else min(owed, (pot["amount"] - after) // len(pot["chairs"]))
            pot["shares"][pot["chairs"].index(chair)] -= raked
            for line in (state["chairs"][chair], state["standings"][state["players"][chair] or 0]):
                line["chips"] -= raked
                line["net"] -= raked
                line["payoff"] -= raked
    for pot in pots:
        pot["amount"] = sum(pot["shares"])


def lesson(request: Lesson) -> Update:
    """A short first deal, arranged so that the game's main ideas all come up."""
    record, seat, guide, others = GAMES[request.game].lesson()
    match, deal = lay_out(record, seat, 0, FIXED_SEED, "easy")
    return updated(match, [replace(deal, bots=[bot and versioned(others) for bot in deal.bots], guide=guide)])


HANDLERS: Handlers = {"lesson": lesson, "frames": frames}
