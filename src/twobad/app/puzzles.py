"""An endgame puzzle, laid out as a table."""

from dataclasses import replace
from typing import Annotated

from twobad.analysis.bigtwo import puzzles
from twobad.app.solo import Handlers
from twobad.bigtwo import PASS, View
from twobad.table.games import read_settings
from twobad.table.games.bigtwo import present
from twobad.table.protocol.codec import AtMost, Message, whole
from twobad.table.protocol.messages import PuzzleState, TableState
from twobad.table.ranked import YOU, solo_match
from twobad.table.state import Scene


class Attempt(Message):
    number: int
    moves: Annotated[list[str], AtMost(100)] | None = None


def _state(view: View) -> TableState:
    match = solo_match(read_settings({"game": "bigtwo"}))
    state = Scene(match).state_for(match.roster[YOU])
    for chair in state["chairs"]:
        chair["dealt"] = True
    state["phase"] = "playing" if view.winner is None else "finished"
    state["turn"], state["step"] = view.turn, len(view.history)
    state["bigtwo"] = present(view, [0, 1, 2, 3], 4)
    return state


def _just_played(before: View, text: str) -> View:
    """How the table looks between the player's move and the replies."""
    move = before.read(text)
    hand = tuple(card for card in before.hand if card not in move.cards)
    history, trick = (*before.history, (0, move)), (*before.trick, (0, move))
    view = replace(before, turn=1, hand=hand, history=history, trick=trick, legal_moves=())
    return view if move is PASS else replace(view, pile=move, pile_seat=0, passed=())


def puzzle(request: Attempt) -> PuzzleState:
    number, moves = whole(request.number, "number", 1, puzzles.count()), request.moves or []
    now = puzzles.puzzle(number, moves)
    views = [now.view]
    if moves and now.view.hand:
        views.insert(0, _just_played(puzzles.puzzle(number, moves[:-1]).view, moves[-1]))
    return {
        "states": [_state(view) for view in views],
        "count": puzzles.count(),
        "level": now.level,
        "unseen": [card.text for card in now.unseen],
        "winning": now.winning,
        "hint": now.solutions[0].text if now.solutions else None,
    }


HANDLERS: Handlers = {"puzzle": puzzle}
