"""A hand as parsed from a file, and its check against the engine."""

from __future__ import annotations

import json
from hashlib import sha256
from math import inf
from operator import add, sub
from typing import Any, NamedTuple

from twobad.analysis.histories.refusals import BadHistory
from twobad.analysis.histories.tallies import tallies
from twobad.analysis.money import Unit, money
from twobad.badugi import Game, View
from twobad.badugi.game import HIDDEN
from twobad.badugi.moves import PLAIN
from twobad.badugi.record import begin, check_cards
from twobad.badugi.rules import make_rules
from twobad.game import IllegalMove, Record, Refusal, quoted


class Action(NamedTuple):
    line: int
    seat: int
    move: str  # ours, or `stay` for a check or call and `wager N` for a bet or raise
    chips: int | None = None  # what the file says that a call cost


class ParsedHand:
    """Filled in by a parser. Seats run from the button's left, and amounts are in the smallest unit."""

    def __init__(self, source: str, names: list[str]) -> None:
        self.source = source
        self.names = names
        self.id: str | None = None  # of the imported hand that this one was exported from
        self.number: str | None = None  # the site's own
        self.time: str | None = None
        self.zone: str | None = None
        self.table: str | None = None
        self.tournament: str | None = None
        self.symbol = ""
        self.decimals = 0
        self.hero: int | None = None
        self.settings: dict[str, Any] = {}
        self.hands: dict[int, str] = {}
        self.actions: list[Action] = []
        self.drawn: list[str] = []
        self.final: dict[int, str] = {}
        self.shows: set[int] = set()
        self.mucks: set[int] = set()
        self.partly_shown: dict[int, list[str]] = {}
        self.departures: list[dict[str, bool]] = []  # its writer's rules for short stacks, the likeliest last
        self.pot: int | None = None
        self.rake = 0
        self.collected: list[int] | None = None
        self.paid: dict[int, int] = {}  # by each pot, where the main one is 0
        self.finishing: list[int] | None = None  # the stacks afterwards, where a file gives those instead

    @property
    def unit(self) -> Unit:
        return {"symbol": self.symbol, "decimals": self.decimals}

    def money(self, chips: int) -> str:
        return money(chips, self.unit)


class Reading(NamedTuple):
    record: Record
    view: View
    gaps: list[int]  # what the file pays each seat more than the engine does, by rake and odd chips


def check(parsed: ParsedHand) -> dict[str, Any]:
    """Replay the hand, compare its pots with the file's, and give it as JSON data."""
    record, view, gaps = _likeliest_reading(parsed)
    paid = [parsed.paid[pot] for pot in sorted(parsed.paid)]
    side_pots = {"pots": paid} if sum(paid) < view.pot and len(paid) == len(view.awards) > 1 else {}
    return {
        "id": parsed.id or _id(parsed, record),
        "number": parsed.number,
        "time": parsed.time,
        "zone": parsed.zone,
        "table": parsed.table,
        "tournament": parsed.tournament,
        "unit": parsed.unit,
        "names": parsed.names,
        "hero": parsed.hero,
        "record": record,
        "pot": view.pot,
        "rake": -sum(gaps),
        "net": list(map(add, record["payoffs"], gaps)),
        "tallies": tallies(view),
        **side_pots,
    }


def _id(parsed: ParsedHand, record: Record) -> str:
    """A PHH hand has no number that can be trusted, so its content is hashed."""
    if parsed.source == "stars":
        return f"stars-{parsed.number}"
    content = json.dumps([parsed.number, parsed.time, parsed.names, record])
    return f"phh-{sha256(content.encode()).hexdigest()[:20]}"


def _likeliest_reading(parsed: ParsedHand) -> Reading:
    """The nearest to the file's results. It has no departure that changes nothing, so that its id stays."""
    found, errors = list[Reading](), list[BadHistory]()
    for departures in ({}, *parsed.departures):
        try:
            found.append(_reading(parsed, departures))
        except BadHistory as error:
            errors.append(error)
        if found and not any(found[0].view.all_in):
            break
    if not found:  # the one that read furthest is likeliest to name the real fault
        raise max(errors, key=lambda error: error.line or inf)
    best = min(reversed(found), key=lambda it: sum(map(abs, it.gaps))).view
    return next(it for it in found if (it.view.history, it.view.stacks) == (best.history, best.stacks))


def _reading(parsed: ParsedHand, departures: dict[str, bool]) -> Reading:
    record, view = _replay(parsed, departures | parsed.settings)
    won = [0] * view.players
    for award in view.awards:
        for seat, share in zip(award.winners, award.shares, strict=True):
            won[seat] += share
    gaps = list(
        map(sub, parsed.finishing, view.stacks)
        if parsed.finishing
        else map(sub, parsed.collected or won, won)
    )
    _check_pots(parsed, view, won, list(map(add, won, gaps)))
    return Reading(record, view, gaps)


def _replay(parsed: ParsedHand, settings: dict[str, Any]) -> tuple[Record, View]:
    seats = range(len(parsed.names))
    hands, final = ([known.get(seat, HIDDEN) for seat in seats] for known in (parsed.hands, parsed.final))
    try:
        game = begin({"hands": hands, "drawn": parsed.drawn, "final": final}, make_rules(**settings))
    except Refusal as error:
        raise BadHistory("import.bad_deal", quoted("reason", error)) from None
    for action in parsed.actions:
        try:
            _act(parsed, game, action)
        except BadHistory as error:
            raise error.at(action.line) from None
    # Rooms order a showdown with side pots in their own ways, which changes no result.
    while game.phase == "showdown" and game.turn in parsed.shows | parsed.mucks:
        is_known = len(game.legal_moves()) > 1
        if game.turn in parsed.shows and not is_known and not _is_said_to_lose(parsed, game):
            raise _hidden_or_wrong(parsed, game.turn)
        game.play("show" if game.turn in parsed.shows and is_known else "muck")
    if not game.over:
        raise BadHistory("import.unfinished")
    view = game.view(None)
    if not any(view.mucked):
        for seat in view.showdown_order:
            if not view.shown[seat]:
                raise _hidden_or_wrong(parsed, seat)
    record = game.record()
    for seat, cards in parsed.final.items():
        if set(cards.split()) != set(record["final"][seat].split()):
            raise _hidden_or_wrong(parsed, seat)
    for seat, part in parsed.partly_shown.items():
        if "?" not in record["final"][seat] and not set(part) <= set(record["final"][seat].split()):
            raise BadHistory("import.wrong_cards", name=parsed.names[seat])
    try:
        check_cards(game)
    except Refusal as error:
        raise BadHistory("import.bad_deal", quoted("reason", error)) from None
    return record, view


def _is_said_to_lose(parsed: ParsedHand, game: Game) -> bool:
    """A hand that is shown only in part counts as mucked if the file itself pays it nothing."""
    assert game.turn is not None
    if parsed.finishing:
        return parsed.finishing[game.turn] <= game.view(None).stacks[game.turn]
    return parsed.collected is not None and not parsed.collected[game.turn]


def _is_idle_check(game: Game, action: Action) -> bool:
    """PokerKit has the last player with chips check when nothing is owed, where our rules give no turn."""
    if action.move not in ("stay", "check") or game.phase == "betting":
        return False
    view = game.view(None)
    able = [seat for seat in range(view.players) if not (view.folded[seat] or view.all_in[seat])]
    return any(view.all_in) and able == [action.seat]


def _hidden_or_wrong(parsed: ParsedHand, seat: int | None) -> BadHistory:
    code = "import.wrong_cards" if seat in parsed.final else "import.hidden_showdown"
    return BadHistory(code, name=parsed.names[seat or 0])


def _act(parsed: ParsedHand, game: Game, action: Action) -> None:
    _, seat, move, chips = action
    name = parsed.names[seat]
    if _is_idle_check(game, action):
        return
    if seat != game.turn:
        if game.turn is None:
            raise BadHistory("import.after_end", name=name)
        raise BadHistory("import.out_of_turn", name=name, due=parsed.names[game.turn])
    if chips is not None and chips != game.to_call:
        amounts = {"amount": parsed.money(chips), "price": parsed.money(game.to_call)}
        raise BadHistory("import.wrong_call", amounts, name=name)
    if move == "stay":
        move = "call" if game.to_call else "check"
    elif move[0] == "w":
        move = move.replace("wager", "raise" if game.chips.price else "bet")
    try:
        game.play(PLAIN.get(move) or move)
    except IllegalMove as error:
        values = {key: parsed.money(it) if isinstance(it, int) else it for key, it in error.values.items()}
        raise BadHistory(
            "import.illegal", quoted("reason", type(error)(error.code, values)), name=name
        ) from None


def _check_pots(parsed: ParsedHand, view: View, won: list[int], collected: list[int]) -> None:
    shown = parsed.money
    if parsed.pot is not None and parsed.pot != view.pot:
        raise BadHistory("import.wrong_pot", stated=shown(parsed.pot), pot=shown(view.pot))
    odd_chips = sum(len(award.winners) > 1 for award in view.awards)  # rooms hand these out differently
    rake = parsed.rake if parsed.pot is not None else max(0, view.pot - sum(collected))
    for name, ours, theirs in zip(parsed.names, won, collected, strict=True):
        if not ours - rake - odd_chips <= theirs <= ours + odd_chips or bool(ours) != bool(theirs):
            raise BadHistory("import.wrong_winnings", name=name, stated=shown(theirs), won=shown(ours))
    if sum(collected) + rake != view.pot:
        raise BadHistory("import.wrong_total", paid=shown(sum(collected) + rake), pot=shown(view.pot))
