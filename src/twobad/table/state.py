"""A table as one chair may see it."""

from __future__ import annotations

from hashlib import sha256

from twobad.table.messages import ChairState, Outcome, TableState
from twobad.table.table import Table


def _chair(table: Table, number: int) -> ChairState:
    chair = table.chairs[number]
    return {
        "name": chair.name,
        "bot": chair.bot,
        "empty": not chair.taken and not chair.dealt,
        "dealt": chair.dealt,
        "away": chair.away,
        "ready": chair.ready,
        "chips": chair.chips,
        "net": chair.chips - chair.bought,
        "payoff": table.payoffs[number] if chair.dealt else 0,
        "broke": chair.taken and table.is_broke(chair),
        "can_rebuy": table.can_rebuy(chair),
    }


def state_for(table: Table, chair: int | None) -> TableState:
    """Cards reach this only through the chair's view. A spectator's chair is None."""
    state: TableState = {
        "settings": table.settings,
        "phase": table.phase,
        "you": chair,
        "turn": table.turn,
        "deal": table.number,
        "step": table.step,
        "played": table.deal["played"] if table.deal else 0,
        "chairs": [_chair(table, number) for number in range(len(table.chairs))],
    }
    if table.game is not None:
        state[table.settings["game"]] = table.rules.present(table.view(chair), table.order, len(table.chairs))
    return state


def faces(table: Table) -> list[list[str]]:
    """Every chair's cards: only for a finished game that a device keeps whole."""
    hands = (table.view(number).hand for number in range(len(table.chairs)))
    return [[card.text for card in hand] for hand in hands]


def outcome_for(table: Table, chair: int | None) -> Outcome | None:
    """The deal that just ended, with only the cards that this chair saw."""
    seat = table.seat_of(chair)
    if table.game is None or table.deal is None or not table.game.over or seat is None or chair is None:
        return None
    return {
        "id": sha256(f"game {seat} {table.deal['seed']}".encode()).hexdigest()[:32],
        "settings": table.settings,
        "record": table.game.record(seat),
        "seat": seat,
        "names": [table.chairs[other].name for other in table.order],
        "bots": [table.deal["bots"][other] for other in table.order],
        "result": table.payoffs[chair],
        "won": table.payoffs[chair] > 0,
        "hinted": table.hinted,
        "points": 0,
        "cards_left": 0,
        "ticket": None,
    }
