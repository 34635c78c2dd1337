"""The score pad of people who play Big Two with real cards."""

from collections import Counter
from typing import Annotated, Any

from twobad.app.answers import PadDeal, PadTotals
from twobad.app.rotation import next_sitting, rotates
from twobad.app.solo import Handlers
from twobad.bigtwo import Outcome, Rules, score
from twobad.bigtwo.refusals import BadOutcome
from twobad.bigtwo.scoring import check
from twobad.table.games.bigtwo import costs_in
from twobad.table.ledger import Ledger
from twobad.table.protocol.codec import AtMost, Between, Message

MOST_PEOPLE = 12
Column = Annotated[list[int], AtMost(4)]


class Entry(Message):
    """A deal as `bigtwo.Outcome` has it."""

    winner: int
    cards: Column
    twos: Column
    bombs: Column
    big_finish: bool
    breaker: int | None
    order: Column
    seats: Column | None = None  # who sat, in the order of the other lists; or else everyone


class Pad(Message):
    players: Annotated[int, Between(2, MOST_PEOPLE)]
    rules: dict[str, Any]
    deals: Annotated[list[Entry], AtMost(1000)]
    ante: Annotated[int, Between(1, 10_000)] = 1


def _outcome(entry: Entry, rules: Rules, seats: int) -> Outcome:
    cards = entry.cards
    if rules.scoring == "ante" and not cards:  # nobody counts them
        cards = [int(seat != entry.winner) for seat in range(seats)]
    columns = tuple(cards), tuple(entry.twos), tuple(entry.bombs)
    outcome = Outcome(entry.winner, *columns, entry.big_finish, entry.breaker, tuple(entry.order))
    check(rules, outcome, seats)
    return outcome


def totals(request: Pad) -> PadTotals:
    rules, ledger, players = Rules.of(request.rules), Ledger(), range(request.players)
    unit = request.ante if rules.scoring == "ante" else 1
    size = 3 if rules.seventeen else min(request.players, 4)
    rules.check_players(min(size, request.players))
    deals: list[PadDeal] = []
    sittings = []
    for entry in request.deals:
        seated = entry.seats or list(players)
        if len(set(seated) & set(players)) < len(seated):
            raise BadOutcome("bigtwo.outcome-seats")
        result = score(rules, _outcome(entry, rules, len(seated)))
        payoffs = [unit * payoff for payoff in result.payoffs]
        sittings.append(dict(zip(seated, payoffs, strict=True)))
        ledger.deal_in(seated)
        ledger.settle(sittings[-1], {})
        deals.append({"payoffs": payoffs, "costs": costs_in(rules, result)})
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
        "rotation": next_sitting(sittings, request.players) if sittings else list(range(size)),
        "rotates": rotates(sittings),
    }


HANDLERS: Handlers = {"pad": totals}
