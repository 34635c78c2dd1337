"""The next deal, and the moves that a table makes by itself."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any

from twobad import bots
from twobad.bots.registry import versioned
from twobad.table.events import Deal
from twobad.table.match import Match
from twobad.table.protocol.refusals import TableError


def can_deal(match: Match) -> bool:
    return match.rules.can_deal(match.settings, len(match.format.able(match)))


def next_deal(match: Match, seed: str, stacks: Mapping[int, int] | None = None, **more: Any) -> Deal:
    """`stacks` are those, by chair, that players bring to a new match in place of the table's."""
    if match.phase == "playing":
        raise TableError("table.wait-for-deal")
    if not can_deal(match):
        raise TableError("table.too-few")
    arranged = match.roster.arranged
    if arranged and arranged.secret:
        seed = sha256(f"{arranged.secret} {match.played}".encode()).hexdigest()
    if arranged and arranged.stacks and not match.played:
        stacks = dict(enumerate(arranged.stacks))
    afresh, stack = match.phase != "between", match.settings["stack"]
    played, order = 1 if afresh else match.played + 1, match.format.seat_order(match, seed)
    chips, names = [0] * len(match.roster.chairs), list[str | None]([None] * len(match.roster.chairs))
    for chair in order:
        one = match.roster.at(chair)
        assert one is not None
        chips[chair] = stack if afresh or match.is_broke(one.who) else match.ledger[one.who].stack
        chips[chair] = (stacks or {}).get(chair, chips[chair])
        names[chair] = one.bot and versioned(
            (arranged and arranged.bot) or f"{match.settings['game']}/{one.bot}"
        )
    blinds = match.roster.orders.blinds or match.format.blinds(played)
    deal = Deal(match.number + 1, played, seed, order, chips, names, blinds=blinds, **more)
    if not arranged or arranged.kind != "event" or match.roster.orders.is_final:
        deal = replace(deal, payouts=match.format.payouts(len(order)))
    if not afresh and match.rules.winner_leads(match.settings):
        winner = match.roster[max(match.payoffs, key=match.payoffs.__getitem__)]
        if winner.seated and winner.chair in order:
            deal = replace(deal, leader=order.index(winner.chair))
    return match.with_checkpoint(deal)


def bot_move(name: str, seed: int, view: Any) -> str:
    """The move of one of our own bots."""
    return str(bots.load(versioned(name), seed).act(view))


def check_turn(match: Match, chair: int, deal: int, step: int) -> None:
    """Refuse a move that answers another position, or is not this chair's to make."""
    if (deal, step) != (match.number, match.step):
        raise TableError("table.stale")
    if match.turn != chair:
        raise TableError("table.not-your-turn")
