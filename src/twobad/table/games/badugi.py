"""Badugi at a table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, cast

from twobad.badugi import Game, View, evaluate
from twobad.badugi.rules import STRUCTURES, make_rules
from twobad.cards import UNKNOWN, Card
from twobad.game import Record
from twobad.table.events import Deal
from twobad.table.protocol.codec import one_of, whole
from twobad.table.protocol.messages import BadugiHand, BadugiSeat, BadugiView, Level, Pot, RaiseSize, Settings

STAND_IN: str | None = None
PAUSE = 8
OPENS_HANDS = False
GIVING_UP_LOSES = False
SOLO_LEVELS: tuple[Level, ...] = ()
SETTINGS: tuple[str, ...] = ("seats", "betting", "blinds", "format", "stack")
MAX_STACK = 10**12


def own_settings(raw: dict[str, Any]) -> dict[str, Any]:
    seats = whole(raw.get("seats", 6), "seats", 2, 8)
    betting = one_of(raw.get("betting", "limit"), "betting", STRUCTURES)
    blinds = make_rules([1] * seats, raw.get("blinds", (1, 2)), betting).blinds
    form = one_of(raw.get("format", "ring"), "format", ("ring", "sit-and-go"))
    stack = whole(raw.get("stack", blinds[1] * (100 if form == "ring" else 50)), "stack", 1, MAX_STACK)
    return {"seats": seats, "betting": betting, "blinds": list(blinds), "format": form, "stack": stack}


def settings_of(record: Record) -> dict[str, Any]:
    return {"seats": len(record["stacks"]), "betting": record["betting"], "blinds": record["blinds"]}


def stacks_of(record: Record) -> list[int]:
    return list(record["stacks"])


def can_deal(settings: Settings, players: int) -> bool:
    return players >= 2


def least_chips(settings: Settings) -> int | None:
    return 1


def winner_leads(settings: Settings) -> bool:
    return False


def deal(settings: Settings, deal: Deal) -> Game:
    stacks = [deal.chips[chair] for chair in deal.order]
    return Game.deal(
        stacks, deal.blinds, settings["betting"], seed=int(deal.seed, 16), payouts=deal.payouts or ()
    )


def penalties(game: Game) -> list[int]:
    return [0] * game.players


def timeout_move(view: View) -> str:
    legal = [move.action for move in view.legal_moves]
    return next(action for action in ("check", "fold", "pat", "show") if action in legal)


def stretch(view: View) -> int:
    return view.round


def premove(view: View) -> str | None:
    return timeout_move(view) if view.phase == "betting" else None


def lesson() -> tuple[Record, int, str, str]:
    """Plain play guides a beginner better than Master's bluffs, and the caller stays to the showdown."""
    game = Game([200, 200], hands=["3c 5d 8h Qh", "Ac 2d 4h Kh"], stub="Js 9d 6s 7c Ts 9c", seed=1)
    return game.record(), 1, "badugi/normal@1", "badugi/caller"


def _hand(cards: Sequence[Card] | None) -> BadugiHand | None:
    if not cards:
        return None
    playing = () if UNKNOWN in cards else evaluate(cards).cards
    return {"cards": [card.text for card in cards], "playing": [card.text for card in playing]}


def _seat(view: View, seat: int) -> BadugiSeat:
    small, big = view.blind_seats
    marks: dict[Literal["button", "small", "big"], int | None]
    marks = {"button": view.players - 1, "small": small, "big": big}
    return {
        "stack": view.stacks[seat],
        "bet": view.bets[seat],
        "folded": view.folded[seat],
        "mucked": view.mucked[seat],
        "all_in": view.all_in[seat],
        "draws": list(view.draws[seat]),
        "marks": [mark for mark, holder in marks.items() if holder == seat],
        "shown": _hand(view.shown[seat]),
        "shows": view.showdown_order.index(seat) if seat in view.showdown_order else 0,
    }


def _pots(view: View, order: list[int]) -> list[Pot]:
    if view.awards:
        return [
            {
                "amount": award.amount,
                "chairs": [order[seat] for seat in award.winners],
                "shares": list(award.shares),
                "hand": [card.text for card in award.value.cards] if award.value else None,
            }
            for award in view.awards
        ]
    return [
        {"amount": pot.amount, "chairs": [order[seat] for seat in pot.seats], "shares": [], "hand": None}
        for pot in view.pots
    ]


def _sizes(view: View) -> list[RaiseSize]:
    if view.seat is None or view.seat != view.turn or not view.raise_range or view.betting == "limit":
        return []
    least, most = view.raise_range
    everything = view.stacks[view.seat] + view.bets[view.seat]
    totals: dict[Literal["least", "half-pot", "pot", "all-in"], int | None]
    totals = {"least": least, "half-pot": view.half_pot_raise, "pot": view.pot_raise, "all-in": everything}
    return [{"name": name, "total": total} for name, total in totals.items() if total and total <= most]


def _is_beaten(view: View) -> bool:
    if view.phase != "showdown" or view.seat is None or UNKNOWN in view.hand:
        return False
    own = evaluate(view.hand)
    better = {seat for seat, cards in enumerate(view.shown) if cards and evaluate(cards) > own}
    return all(better.intersection(pot.seats) for pot in view.pots if view.seat in pot.seats)


def private(view: View) -> dict[str, Any]:
    acting = bool(view.legal_moves)
    return {
        "hand": _hand(view.hand),
        "actions": list(dict.fromkeys(move.action for move in view.legal_moves)),
        "to_call": view.to_call if acting else 0,
        "raise_range": list(view.raise_range) if acting and view.raise_range else None,
        "sizes": _sizes(view),
        "beaten": _is_beaten(view),
    }


def private_key(view: View, seat: int) -> object:
    acts = view.turn == seat or view.phase in ("showdown", "over")
    return view.draws[seat], acts and len(view.history) + 1


def present(view: View, order: list[int], chairs: int) -> BadugiView:
    public = {
        "seats": [_seat(view, order.index(chair)) if chair in order else None for chair in range(chairs)],
        "stage": view.phase,
        "round": view.round,
        "blinds": list(view.blinds),
        "pot": view.pot,
        "pots": _pots(view, order),
        "history": [
            {"chair": order[step.seat], "round": step.round, "action": step.action, "amount": step.amount}
            for step in view.history
        ],
    }
    return cast(BadugiView, public | private(view))
