"""Requests for the Badugi tools: the odds calculator and hand histories."""

import binascii
from dataclasses import asdict
from datetime import UTC, datetime
from io import BytesIO
from typing import Annotated, Any, cast

from twobad.analysis import histories
from twobad.analysis.badugi.equity import equity
from twobad.analysis.histories.files import text_of
from twobad.app.answers import Imported, ImportedFacts, Odds, PastGame, Tally, Unit
from twobad.app.practice import NamedRecord
from twobad.app.solo import Handlers
from twobad.game import BadInput
from twobad.table.games.badugi import settings_of
from twobad.table.protocol.codec import AtMost, Between, Message
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.refusals import TableError


class Question(Message):
    hands: list[str]
    draws: int
    dead: str
    keep: list[str]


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


def odds(request: Question) -> Odds:
    return cast(Odds, equity(request.hands, request.draws, request.dead, keep=request.keep))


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
    text = "".join(text_of(BytesIO(data)))
    if text.lstrip().startswith("{"):
        return {"games": [], "skipped": [], "json": text}
    found = histories.read(data)
    return {"games": [past_game(hand) for hand in found["hands"]], "skipped": found["skipped"]}


def tallies(request: TalliedHands) -> list[Tally]:
    for hand in request.hands:
        has_big_blind = len(hand.record.blinds) == 2 and hand.record.blinds[1]
        if not has_big_blind or not len(hand.names) == len(hand.net) == len(hand.tallies):
            raise TableError("table.damaged")
    return cast(list[Tally], histories.summary(map(asdict, request.hands)))


def phh(request: NamedRecord) -> str:
    names = request.names and [name or f"Player {seat + 1}" for seat, name in enumerate(request.names)]
    return histories.to_phh(request.record, names, request.seat)


HANDLERS: Handlers = {"equity": odds, "import": read_file, "tallies": tallies, "phh": phh}
