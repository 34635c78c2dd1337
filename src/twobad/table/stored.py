"""Reads stored events, and converts those of format 1, in which scores belonged to chairs."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from twobad.table import events
from twobad.table.events import Checkpoint, Deal, Event
from twobad.table.ledger import Line
from twobad.table.match import Match
from twobad.table.participants import Participant, Person
from twobad.table.protocol.codec import json_object, read, read_as, whole
from twobad.table.protocol.refusals import TableError
from twobad.table.seating import arrival, bot_arrival


def read_event(match: Match, stored: object) -> list[Event]:
    """The events that a stored one becomes. `match` is the state just before it."""
    raw = json_object(stored, "event")
    if raw.get("type") == "deal" and "checkpoint" not in raw and not match.roster.participants:
        return [_opening(match, raw)]
    if "chair" in raw and "who" not in raw:
        return _by_chair(match, raw)
    return [read_as(Event, raw, "event")]


def _by_chair(match: Match, raw: dict[str, Any]) -> list[Event]:
    kind, chair = raw.get("type"), whole(raw["chair"], "chair", 0, match.settings["seats"] - 1)
    if kind == "sit":
        if raw.get("bot"):
            return bot_arrival(match, [chair])
        arrive = arrival(match, Person(read(str, raw.get("player"))), read(str, raw.get("name")))
        return [arrive, events.Sit(arrive.who, chair)]
    who = match.roster.chairs[chair]
    if kind in ("away", "back"):
        return [events.Presence(read(int, who), kind == "away")]
    return [read_as(Event, raw | {"who": who}, "event")]


def _opening(match: Match, raw: dict[str, Any]) -> Deal:
    """A device kept only its last deal. Nobody changes chairs there, so the chairs' totals are right."""
    deal, bought = read(Deal, raw), read(list[int], raw.get("bought"))
    if not len(deal.chips) == len(bought) == match.settings["seats"]:
        raise TableError("table.damaged")
    people, lines = [], []
    for chair, (chips, paid) in enumerate(zip(deal.chips, bought, strict=True)):
        bot = match.settings["level"] if chair else None
        people.append(Participant(chair, bot=bot, status="seated", chair=chair))
        # The order in which earlier players went out was not kept, so they share a place.
        out = 0 if chair in deal.order else len(deal.order) + 1
        lines.append(Line(chair, paid, chips - paid, deals=max(0, deal.played - 1), out=out))
    return replace(deal, checkpoint=Checkpoint(people, lines, [], host=0))
