"""Requests for Big Two's house rules, and for the score pad of people who play with real cards."""

from collections import Counter
from typing import Annotated, Any

from twobad.app.answers import PadDeal, PadTotals
from twobad.app.solo import Handlers
from twobad.bigtwo import Outcome, Rules, score
from twobad.bigtwo.scoring import check
from twobad.table.games.bigtwo import costs_in
from twobad.table.ledger import Ledger
from twobad.table.protocol.codec import AtMost, Message

Column = Annotated[list[int], AtMost(4)]


class HouseRules(Message):
    rules: dict[str, Any]


class Entry(Message):
    """A deal as `bigtwo.Outcome` has it."""

    winner: int
    cards: Column
    twos: Column
    bombs: Column
    big_finish: bool
    breaker: int | None
    order: Column


class Pad(Message):
    players: int
    rules: dict[str, Any]
    deals: Annotated[list[Entry], AtMost(1000)]


def read_rules(request: HouseRules) -> dict[str, Any]:
    return Rules.of(request.rules).to_dict()


def totals(request: Pad) -> PadTotals:
    rules, ledger = Rules.of(request.rules), Ledger()
    rules.check_players(request.players)
    players = range(request.players)
    deals: list[PadDeal] = []
    for it in request.deals:
        outcome = Outcome(
            it.winner,
            tuple(it.cards),
            tuple(it.twos),
            tuple(it.bombs),
            it.big_finish,
            it.breaker,
            tuple(it.order),
        )
        check(rules, outcome, request.players)
        result = score(rules, outcome)
        ledger.deal_in(players)
        ledger.settle(dict(enumerate(result.payoffs)), {who: result.penalties[who].paid for who in players})
        deals.append({"payoffs": list(result.payoffs), "costs": costs_in(rules, result)})
    placed = ledger.places(lambda line: -line.net)
    sharing = Counter(place for place, _ in placed)
    return {
        "deals": deals,
        "nets": [ledger[who].net for who in players],
        "standings": [
            {"player": line.who, "net": line.net, "place": place, "shared": sharing[place] > 1}
            for place, line in placed
        ],
        "payments": [{"payer": a, "payee": b, "points": points} for a, b, points in ledger.payments()],
    }


HANDLERS: Handlers = {"rules": read_rules, "pad": totals}
