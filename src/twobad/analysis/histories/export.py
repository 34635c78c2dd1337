"""Writes a limit hand as PHH."""

from __future__ import annotations

import json
from collections.abc import Sequence

from twobad.analysis.histories.phh import OWN_SETTINGS
from twobad.analysis.histories.refusals import BadHistory
from twobad.badugi import Game, View
from twobad.game import BadInput, Record
from twobad.records import replay

_POSTS = ("extra_blinds", "antes")
_VERBS = {"fold": "f", "check": "cc", "call": "cc"}


def to_phh(record: Record, names: Sequence[str] | None = None, hero: int | None = None) -> str:
    """The text of a `.phh` file for a finished `limit` deal. Cards that the record hides stay hidden."""
    game = replay(record)
    if not isinstance(game, Game) or game.rules.betting != "limit":
        raise BadHistory("export.not_limit")
    if not game.over:
        raise BadHistory("export.unfinished")
    if names is not None and len(names) != game.players:
        raise BadInput(f"Give a name for each of the {game.players} players, not {len(names)}")
    record, view, rules = game.record(), game.view(None), game.rules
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
        "ante_trimming_status": False,
        "antes": antes,
        "blinds_or_straddles": blinds,
        "small_bet": rules.blinds[1],
        "big_bet": 2 * rules.blinds[1],
        "starting_stacks": rules.stacks,
        "actions": _actions(record, view),
        "players": None if names is None else [str(name) for name in names],
        "finishing_stacks": view.stacks,
        "_hero": hero,
        **{
            f"_{name}": record[name] for name in OWN_SETTINGS if name not in _POSTS or any(rules.extra_blinds)
        },
    }
    return "".join(f"{name} = {_toml(value)}\n" for name, value in fields.items() if value is not None)


def _toml(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too, but for the delete character."""
    long = isinstance(value, list) and len(value) > 8
    return json.dumps(value, ensure_ascii=False, indent=2 if long else None).replace("\x7f", "\\u007f")


def _actions(record: Record, view: View) -> list[str]:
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
            actions.append(f"{player} cbr {event.amount}")
        elif event.action not in ("show", "muck"):
            actions.append(f"{player} {_VERBS[event.action]}")
    actions += owed
    for seat in view.showdown_order:
        # PokerKit wants the last player's cards even when all the others have mucked.
        cards = "" if view.mucked[seat] else joined(record["final"][seat])
        if "?" not in cards:
            actions.append(f"p{seat + 1} sm {cards}".strip())
    return actions
