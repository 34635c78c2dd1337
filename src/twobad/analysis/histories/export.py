"""Writes a limit hand as PHH."""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from operator import add, eq
from typing import Any

from twobad.analysis.histories.phh import OWN_SETTINGS
from twobad.analysis.histories.refusals import BadHistory
from twobad.analysis.money import CHIPS
from twobad.badugi import Game, View
from twobad.game import BadInput, Record
from twobad.records import replay

_POSTS = ("extra_blinds", "antes")
_VERBS = {"fold": "f", "check": "cc", "call": "cc"}


def to_phh(
    record: Record,
    names: Sequence[str] | None = None,
    hero: int | None = None,
    imported: Mapping[str, Any] | None = None,
) -> str:
    """The text of a `.phh` file for a finished `limit` deal. Cards that the record hides stay hidden.

    With the hand that `read` gave as `imported`, the file is in that hand's money, and is read as that hand.
    """
    game = replay(record)
    if not isinstance(game, Game) or game.rules.betting != "limit":
        raise BadHistory("export.not_limit")
    if not game.over:
        raise BadHistory("export.unfinished")
    if names is not None and len(names) != game.players:
        raise BadInput(f"Give a name for each of the {game.players} players, not {len(names)}")
    record, view, rules = game.record(), game.view(None), game.rules
    hand = imported or {}
    unit, net = hand.get("unit", CHIPS), hand.get("net") or game.payoffs()
    if len(net) != game.players:
        raise BadInput(f"Give a result for each of the {game.players} players, not {len(net)}")

    def amount(chips: int) -> Decimal:
        return Decimal(chips).scaleb(-unit["decimals"])

    blinds, antes = [0] * game.players, list(rules.antes)
    # PHH has no newcomer's blind. It is part of the poster's first call, or else lost like an ante.
    for poster, chips in enumerate(rules.extra_blinds):
        first = next((event.action for event in view.history if event.seat == poster), "fold")
        if chips and first not in ("check", "call", "raise") and poster not in rules.blind_seats:
            antes[poster] += view.posted[poster]
    for seat, blind in zip(rules.blind_seats, rules.blinds, strict=True):
        if seat is not None:
            blinds[seat] = blind
    if game.players == 2:
        blinds, antes = blinds[::-1], antes[::-1]
    fields = {
        "variant": "FB",
        "ante_trimming_status": any(map(eq, rules.antes, rules.stacks)) and not rules.dead_antes,
        "antes": list(map(amount, antes)),
        "blinds_or_straddles": list(map(amount, blinds)),
        "small_bet": amount(rules.blinds[1]),
        "big_bet": amount(2 * rules.blinds[1]),
        "starting_stacks": list(map(amount, rules.stacks)),
        "actions": _actions(record, view, amount),
        "players": None if names is None else [str(name) for name in names],
        "finishing_stacks": list(map(amount, map(add, rules.stacks, net))),
        "currency_symbol": unit["symbol"] or None,
        **_origin(hand),
        "_pots": list(map(amount, hand.get("pots") or ())) or None,
        "_hero": hero,
        **{
            f"_{name}": record.get(name)
            for name in OWN_SETTINGS
            if name not in _POSTS or any(rules.extra_blinds)
        },
    }
    return "".join(f"{name} = {_toml(value)}\n" for name, value in fields.items() if value is not None)


def _origin(hand: Mapping[str, Any]) -> dict[str, Any]:
    """Where and when an imported hand was played."""
    number = hand.get("number")
    fields = {
        "event": hand.get("tournament"),
        "table": hand.get("table"),
        "hand": int(number) if number and number.isascii() and number.isdecimal() else number,
        "time_zone_abbreviation": hand.get("zone"),
        "_id": hand.get("id"),
    }
    try:
        time = datetime.datetime.fromisoformat(hand.get("time") or "")
    except ValueError:  # the first release kept hands with impossible dates
        return fields
    return fields | {"year": time.year, "month": time.month, "day": time.day, "time": time.time()}


def _toml(value: object) -> str:
    """JSON's strings and whole numbers are TOML's too, but for the delete character."""
    if isinstance(value, list):
        items = list(map(_toml, value))
        return "[\n  " + ",\n  ".join(items) + "\n]" if len(items) > 8 else f"[{', '.join(items)}]"
    if isinstance(value, Decimal | datetime.time):
        return str(value)
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _actions(record: Record, view: View, amount: Callable[[int], Decimal]) -> list[str]:
    def joined(cards: str) -> str:
        return cards.replace(" ", "")

    actions = [f"d dh p{seat + 1} {joined(hand)}" for seat, hand in enumerate(record["hands"])]
    drawn, owed, round = iter(record["drawn"]), list[str](), 0
    for event, move in zip(view.history, record["moves"], strict=True):
        player, drawing = f"p{event.seat + 1}", event.action in ("pat", "discard")
        if not drawing or event.round != round:  # PHH deals once everyone has discarded
            actions += owed
            owed, round = [], event.round
        if drawing:
            actions.append(f"{player} sd {joined(move.partition(' ')[2])}".strip())
            if cards := next(drawn):
                owed.append(f"d dh {player} {joined(cards)}")
        elif event.action in ("bet", "raise"):
            actions.append(f"{player} cbr {amount(event.amount)}")
        elif event.action not in ("show", "muck"):
            actions.append(f"{player} {_VERBS[event.action]}")
    actions += owed
    for seat in view.showdown_order:
        # PokerKit wants the last player's cards even when all the others have mucked.
        cards = "" if view.mucked[seat] else joined(record["final"][seat])
        if "?" not in cards:
            actions.append(f"p{seat + 1} sm {cards}".strip())
    return actions
