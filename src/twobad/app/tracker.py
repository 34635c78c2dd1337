"""Requests about imported hands: reading them, their prizes, their export and the leak report."""

import binascii
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Annotated, Any, cast

from twobad.analysis import histories
from twobad.analysis.histories import filters, leaks, prizes
from twobad.analysis.histories.files import json_in
from twobad.analysis.histories.phh import with_made_up
from twobad.analysis.histories.summaries import Prizes
from twobad.analysis.money import Unit
from twobad.app.answers import ImportedFacts, PastGame
from twobad.app.coach import BATCH, MANY
from twobad.app.practice import NamedRecord, Recorded
from twobad.app.solo import Handlers
from twobad.app.tracker_answers import ExaminedHands, Imported, LeakReport, Tally
from twobad.game import BadInput, Refusal
from twobad.table.games.badugi import settings_of
from twobad.table.protocol.codec import AtMost, Between, Message, Via, read
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.refusals import TableError

MOST_UNPACKED = 20_000_000  # bytes, which is as large as a file that the page takes


def _unit(value: object, name: str) -> Unit:
    unit = read(Unit, value, name)
    if unit["decimals"] not in (0, 2):
        raise TableError("table.damaged")
    return unit


class Hand(Recorded):
    id: str
    names: list[str]
    net: list[int]
    unit: Annotated[Unit, Via(_unit)]
    hero: int | None
    time: str | None = None
    tournament: str | None = None


class Hands(Message):
    hands: Annotated[list[dict[str, Any]], BATCH]


class Reported(Message):
    hands: Annotated[list[leaks.Examined], MANY]
    filter: filters.Filter
    mergers: list[filters.Merger]


class HistoryFile(Message):
    base64: Annotated[str, AtMost(30_000_000)]


class SeatCounts(Message):
    entered: int
    raised: int
    draws: int
    pats: int
    showdowns: int
    showdowns_won: int


class Stakes(Message):
    blinds: list[Annotated[int, Between(0, 10**14)]]


class TalliedHand(Message):
    names: list[str]
    net: list[int]
    tallies: list[SeatCounts]
    unit: Unit
    record: Stakes
    hero: int | None
    tournament: str | None = None


class TalliedHands(Message):
    hands: Annotated[list[TalliedHand], AtMost(10**6)]


class Origin(Message):
    """What an export keeps of an imported hand. A shared one has only its money."""

    unit: Annotated[Unit, Via(_unit)]
    net: list[int] | None = None
    pots: list[int] | None = None
    id: str | None = None
    number: str | None = None
    time: str | None = None
    zone: str | None = None
    table: Annotated[str, AtMost(1000)] | None = None
    tournament: str | None = None


class Export(NamedRecord):
    imported: Origin | None = None


class TypedPrizes(Message):
    tournament: str
    text: str


class Tournament(Message):
    hands: Annotated[list[prizes.Seated], MANY]
    known: Prizes


class Merging(Message):
    mergers: list[filters.Merger]
    name: str
    into: str | None


def examine(request: Hands) -> ExaminedHands:
    return {"judge": leaks.judge(), "found": _examined(request.hands)}


def _examined(hands: list[dict[str, Any]]) -> list[leaks.Examined | None]:
    """A damaged hand costs no other its result."""
    try:
        return [*leaks.examine_all(list(map(_checked, hands)))]
    except Refusal:
        return [_examined([hand])[0] for hand in hands] if len(hands) > 1 else [None]


def _checked(given: dict[str, Any]) -> dict[str, Any]:
    hand = read(Hand, given)
    seats = len(hand.record["stacks"]) if hand.record["game"] == "badugi" else -1
    if not len(hand.names) == len(hand.net) == seats or hand.hero not in (None, *range(seats)):
        raise TableError("table.damaged")
    return vars(hand)


def report(request: Reported) -> LeakReport:
    if not all(map(leaks.is_sound, request.hands)):
        raise TableError("table.damaged")
    found = leaks.report(request.hands, mergers=request.mergers, **cast(dict[str, str], request.filter))
    return cast(LeakReport, found | {"csv": histories.to_csv(found)})


def past_game(hand: dict[str, Any]) -> PastGame:
    """An imported hand as the page keeps a game. One with no hero is seen from its first seat."""
    seat, record = hand["hero"] or 0, hand["record"]
    # A file gives the time on its own clock. That is kept as if it were UTC, and shown so.
    time = datetime.fromisoformat(hand["time"]).replace(tzinfo=UTC).timestamp() if hand["time"] else 0
    facts = {key: value for key, value in hand.items() if key not in ("id", "record", "names")}
    return {
        "id": hand["id"],
        "source": "imported",
        "time": int(1000 * time),
        "settings": cast(Settings, {"game": "badugi", **settings_of(record)}),
        "record": record,
        "seat": seat,
        "names": hand["names"],
        "bots": [],
        "result": hand["net"][seat],
        "won": hand["net"][seat] > 0,
        "hinted": False,
        "points": 0,
        "cards_left": 0,
        "ticket": None,
        "imported": cast(ImportedFacts, facts),
    }


def read_file(request: HistoryFile) -> Imported:
    try:
        data = binascii.a2b_base64(request.base64.encode())
    except binascii.Error:
        raise BadInput("The file is not in Base64") from None
    if text := json_in(data):
        return {"games": [], "skipped": [], "summaries": [], "json": text}
    found = histories.read(data, MOST_UNPACKED)
    games = [past_game(hand) for hand in found["hands"]]
    return {"games": games, "skipped": found["skipped"], "summaries": found["summaries"]}


def tallies(request: TalliedHands) -> list[Tally]:
    for hand in request.hands:
        has_big_blind = len(hand.record.blinds) == 2 and hand.record.blinds[1]
        if not has_big_blind or not len(hand.names) == len(hand.net) == len(hand.tallies):
            raise TableError("table.damaged")
    return cast(list[Tally], histories.summary(map(asdict, request.hands)))


def phh(request: Export) -> str:
    names = request.names and with_made_up(request.names)
    return histories.to_phh(
        request.record, names, request.seat, vars(request.imported) if request.imported else None
    )


def entered(request: TypedPrizes) -> Prizes:
    return prizes.entered(request.tournament, request.text)


def payouts(request: Tournament) -> list[list[int]]:
    return prizes.payouts(request.hands, request.known)


def merge(request: Merging) -> list[filters.Merger]:
    return filters.merge(request.mergers, request.name, request.into)


HANDLERS: Handlers = {
    "import": read_file,
    "tallies": tallies,
    "phh": phh,
    "examine": examine,
    "report": report,
    "prizes": entered,
    "payouts": payouts,
    "merge": merge,
}
