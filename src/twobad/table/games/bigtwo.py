"""Big Two at a table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar, cast

from twobad.bigtwo import PASS, BadRules, Game, Move, Rules, Score, View, score
from twobad.game import Record
from twobad.table.events import Deal
from twobad.table.protocol.codec import whole
from twobad.table.protocol.messages import BigTwoStep, BigTwoView, Cost, HeldSet, Level, NamedSet, Settings
from twobad.table.protocol.refusals import TableError, reason

T = TypeVar("T")

STAND_IN: str | None = "bigtwo/normal"
PAUSE = 20
OPENS_HANDS = True
GIVING_UP_LOSES = True
SOLO_LEVELS: tuple[Level, ...] = ("grandmaster",)
SETTINGS: tuple[str, ...] = ("seats", "rules", "ante", "stack", "target")
STACK = 1000


def own_settings(raw: dict[str, Any]) -> dict[str, Any]:
    rules = Rules.of(raw.get("rules", "classic"))
    seats = raw.get("seats", 4)
    rules.check_players(seats)
    ante = whole(raw.get("ante", 10), "ante", 1, STACK) if rules.scoring == "ante" else 0
    stack, target = STACK if ante else 0, whole(raw.get("target", 0), "target", 0, 100_000)
    inapplicable = {
        "ante": raw.get("ante", ante) != ante,
        "stack": raw.get("stack", stack) != stack,
        "target": target and (ante or rules.play_for_places),
    }
    for name in filter(inapplicable.get, inapplicable):
        raise TableError("table.inapplicable", name=name)
    settings = {"rules": rules.to_dict(), "seats": seats, "ante": ante, "stack": stack}
    return settings | {"target": target} if target else settings


def settings_of(record: Record) -> dict[str, Any]:
    ante = int(Rules.of(record["rules"]).scoring == "ante")
    return {"rules": record["rules"], "seats": len(record["hands"]), "ante": ante}


def stacks_of(record: Record) -> list[int]:
    return [STACK] * len(record["hands"])


def can_deal(settings: Settings, players: int) -> bool:
    try:
        Rules.of(settings["rules"]).check_players(players)
    except BadRules:
        return False
    return True


def least_chips(settings: Settings) -> int | None:
    return settings["ante"] or None


def winner_leads(settings: Settings) -> bool:
    return bool(settings["rules"]["winner_leads"])


def deal(settings: Settings, deal: Deal) -> Game:
    return Game.deal(settings["rules"], len(deal.order), int(deal.seed, 16), leader=deal.leader)


def penalties(game: Game) -> list[int]:
    return game.penalties()


def timeout_move(view: View) -> str:
    return str(PASS if PASS in view.legal_moves else view.legal_moves[0])


def stretch(view: View) -> int:
    return sum(view.leads()) + (not view.trick)


def premove(view: View) -> str | None:
    return str(PASS) if PASS in view.legal_moves and not view.breaks_duty(PASS) else None


def lesson() -> tuple[Record, int, str, str]:
    hands = [
        "3d 6c 6h 8d 9c Th Jd Qs Kh 2s",
        "3h 4c 7s 8h 9h Td Qd Ac Ah As",
        "5d 5h 5s 6d 8s 9d Jc Qh Kd Kc",
        "4h 5c 7c 7h 8c Tc Ts Jh Js Qc",
    ]
    return Game(hands).record(), 0, "bigtwo/expert@1", "bigtwo/easy"


@lru_cache(maxsize=20_000)  # every state repeats the history, so this is the busiest line of a server
def _named(move: Move) -> NamedSet:
    """The set with the rank that players call it by: its commonest, or else its top card's."""
    cards = move.cards
    if move.kind in ("full-house", "four-of-a-kind"):
        rank = cards[2].rank
    elif move.kind.startswith("straight") and cards[-1].rank == "2" and cards[0].rank == "3":
        # Cards rise to the 2, but a run through it reads A-2-3-4-5 or 2-3-4-5-6.
        low = 2 if cards[-2].rank == "A" else 1
        cards = cards[-low:] + cards[:-low]
        rank = cards[-1].rank
    else:
        rank = cards[-1].rank
    return {"cards": [card.text for card in cards], "kind": move.kind, "rank": rank}


def _history(view: View, order: list[int]) -> list[BigTwoStep]:
    return [
        {"chair": order[seat], "set": None if move is PASS else _named(move), "leads": leads}
        for (seat, move), leads in zip(view.history, view.leads(), strict=True)
    ]


def costs_in(rules: Rules, result: Score) -> list[Cost | None]:
    """How each penalty was calculated. An ante does not depend on the cards, so it has none."""
    counted = rules.scoring != "ante"
    return [
        cast(Cost, penalty._asdict()) if counted and penalty.cards else None for penalty in result.penalties
    ]


def _held(view: View) -> list[HeldSet]:
    moves, errors = view.sets(), view.refusals()
    reasons = {error: error and reason(error) for error in set(errors)}
    held = [
        cast(HeldSet, dict(_named(move), refusal=reasons[error]))
        for move, error in zip(moves, errors, strict=True)
    ]
    if view.rules.pay_for_all and view.winner is None:
        for move, one in zip(moves, held, strict=True):
            if view.breaks_duty(move):
                one["risky"] = True
    return held


def private(view: View) -> dict[str, Any]:
    error = view.refusal(PASS)
    return {
        "hand": [card.text for card in view.hand],
        "sets": _held(view),
        "pass_refusal": error and reason(error),
        "pass_risky": view.seat is not None and view.winner is None and view.breaks_duty(PASS),
    }


def private_key(view: View, seat: int) -> object:
    """Half of all moves are passes, and most of those change nobody's choices."""
    passes_matter = view.rules.lock_out or min(view.counts) <= 1
    return view.counts, view.pile, passes_matter and view.passed


def present(view: View, order: list[int], chairs: int) -> BigTwoView:
    def by_chair(by_seat: Sequence[T], absent: T) -> list[T]:
        column = [absent] * chairs
        for chair, entry in zip(order, by_seat, strict=False):
            column[chair] = entry
        return column

    result = score(view.rules, view.outcome) if view.outcome else Score((), ())
    out = (view.outcome.order if view.outcome else view.gone_out()) if view.rules.play_for_places else ()
    public = {
        "counts": by_chair(view.counts, 0),
        "history": _history(view, order),
        "trick": len(view.trick),
        "passed": [order[seat] for seat in view.passed],
        "winner": None if view.winner is None else order[view.winner],
        "dragon": [card.text for card in view.dragon],
        "penalties": by_chair([penalty.points for penalty in result.penalties], 0),
        "places": by_chair([out.index(seat) + 1 if seat in out else 0 for seat in range(len(order))], 0),
        "costs": by_chair(costs_in(view.rules, result), None),
        "shown": by_chair([[card.text for card in hand] for hand in view.shown], []),
    }
    return cast(BigTwoView, public | private(view))
