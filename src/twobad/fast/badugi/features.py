"""The features of Master's second version, computed from a deal's row in place of a view."""

from __future__ import annotations

from twobad.bots.badugi.master1 import situation
from twobad.bots.badugi.master2 import actions, facts, features, hand
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import strength
from twobad.fast.jit import Array, inline, kernel, register_module, subroutine

for _module in (actions, facts, features, hand, situation):
    register_module(_module, inline)


@subroutine
def read_facts(game: Array, known: Array) -> None:
    """As `facts_of` does from a view."""
    for place in range(facts.SIZE):
        known[place] = 0
    seat = known[facts.SEAT] = game[at.TURN]
    known[facts.STRUCTURE], known[facts.PLAYERS] = game[at.STRUCTURE], game[at.PLAYERS]
    known[facts.ROUND], known[facts.DRAWING] = game[at.ROUND], game[at.PHASE] == at.DRAWING
    known[facts.BIG_BLIND], known[facts.POT] = game[at.BIG_BLIND], game[at.POT]
    known[facts.TO_CALL], known[facts.FOLDED] = game[at.TO_CALL], game[at.FOLDED]
    known[facts.LEAST], known[facts.MOST] = game[at.LEAST], game[at.MOST]
    known[facts.HAND], known[facts.DISCARDS] = game[at.HANDS + seat], game[at.DISCARDS + seat]
    for other in range(game[at.PLAYERS]):
        known[facts.STACKS + other], known[facts.BETS + other] = (
            game[at.STACKS + other],
            game[at.BETS + other],
        )
        known[facts.POSTED + other] = game[at.POSTED + other]
    facts.begin_history(known)  # type: ignore[arg-type]
    for move in range(min(game[at.MOVES], at.MAX_HISTORY)):
        mover, round, action, amount = at.unpack_move(game[at.HISTORY + move])
        facts.add_move(known, mover, round, action, amount)  # type: ignore[arg-type]


@subroutine
def _read_situation(game: Array, known: Array) -> None:
    """As `situation.facts_of` does from the view of a two-player limit deal."""
    turn, round, to_call = game[at.TURN], game[at.ROUND], game[at.TO_CALL]
    for place in range(situation.FACTS):
        known[place] = situation.NOBODY if situation.AGGRESSOR <= place <= situation.EARLIER_AGGRESSOR else 0
    for move in range(min(game[at.MOVES], at.MAX_HISTORY)):
        seat, when, action, amount = at.unpack_move(game[at.HISTORY + move])
        if at.CALL <= action <= at.RAISE:
            known[situation.ENTERED] |= 1 << seat
        if at.BET <= action <= at.RAISE and round - when < 3:
            known[situation.AGGRESSOR + round - when] = seat
            if round - when < 2:
                known[situation.WAGERS + round - when] += 1
        if at.PAT <= action <= at.DISCARD:
            known[situation.DRAWS + seat] = 4 * known[situation.DRAWS + seat] + min(
                amount, 2 if when > 1 else 3
            )
    mine, theirs = game[at.BETS + turn] + to_call, game[at.BETS + 1 - turn]
    depth = max(0, min(game[at.STACKS + turn] - to_call, game[at.STACKS + 1 - turn] + theirs - mine))
    known[situation.STRUCTURE] = situation.LIMIT if depth else situation.POT_LIMIT
    known[situation.PLAYERS], known[situation.TURN], known[situation.ROUND] = 2, turn, round
    known[situation.DRAWING], known[situation.BIG_BLIND] = game[at.PHASE] == at.DRAWING, game[at.BIG_BLIND]
    known[situation.POT] = game[at.POT] if depth else game[at.POT] - max(0, theirs - mine)
    known[situation.TO_CALL], known[situation.DEPTH] = to_call, depth


@kernel
def table_keys(games: Array, live: Array, scratch: Array, keys: Array) -> None:
    for row in range(len(live)):
        _read_situation(games[live[row]], scratch)
        keys[row] = situation.key(scratch)  # type: ignore[arg-type]


@kernel
def describe_games(
    games: Array, live: Array, scratch: Array, seen: Array, legal: Array, amounts: Array
) -> None:
    """Each game's features, its legal actions as bits, and each action's total or cards thrown."""
    for row in range(len(live)):
        read_facts(games[live[row]], scratch)
        features.describe(scratch, seen[row])  # type: ignore[arg-type]
        legal[row] = actions.legal_actions(scratch)  # type: ignore[arg-type]
        for action in range(actions.SMALLEST, actions.ACTIONS):
            if action < actions.PAT and not scratch[facts.DRAWING]:
                amounts[row, action] = actions.raise_total(scratch, action)  # type: ignore[arg-type]
            elif action > actions.PAT and scratch[facts.DRAWING]:
                amounts[row, action] = actions.thrown(scratch[facts.HAND], action)


@kernel
def find_beaten(games: Array, live: Array, beaten: Array) -> None:
    """Whether the seat to show has seen a better hand. Nobody is all-in then, so there is one pot."""
    for row in range(len(live)):
        game = games[live[row]]
        own = strength(game[at.HANDS + game[at.TURN]])
        for move in range(min(game[at.MOVES], at.MAX_HISTORY)):
            seat, _, action, _ = at.unpack_move(game[at.HISTORY + move])
            beaten[row] |= action == at.SHOW and strength(game[at.HANDS + seat]) > own
