"""A leak report on imported hands. `examine` is the slow part: keep its result, and `report` is quick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Any

from twobad.analysis import skill
from twobad.analysis.badugi.habits import SENTENCES, judgement
from twobad.analysis.badugi.luck import luck
from twobad.analysis.badugi.reviewer import Replayed
from twobad.analysis.histories import filters, rates
from twobad.analysis.histories.filters import OPPONENTS, SEATS, Facts, Merger
from twobad.analysis.histories.rates import RATES
from twobad.analysis.money import money
from twobad.analysis.skill import Judgement, Mean
from twobad.badugi import replay
from twobad.game import Refusal

POINTS = 200
TOGETHER = 10
MOST_MARKS = 200  # of a seat in one hand, which takes some sixty raises in each round


class Examined(Facts):
    """All that a report needs of one hand. Without a hero, it has only the rates that everyone saw."""

    judge: str  # the version of Master that judged it, and the method
    marks: list[str]  # each seat's, as `rates` writes them
    net: int  # the hero's, in the smallest unit
    result: int  # these two in thousandths of a big blind
    luck: int
    master: list[int]  # its rates in the hero's spots
    study: Judgement | None


def judge() -> str:
    return skill.judge("badugi")


def examine(hand: dict[str, Any]) -> Examined:
    """Judge the hero's play in a hand that `read` gave."""
    return examine_all([hand])[0]


def examine_all(hands: Sequence[dict[str, Any]]) -> list[Examined]:
    """The same for many. Each stage takes a few hands in turn, which keeps it in the processor's cache."""
    found: list[Examined] = []
    for first in range(0, len(hands), TOGETHER):
        deals = list(map(_replayed, some := hands[first : first + TOGETHER]))
        for deal in filter(None, deals):
            deal.spots()
        found += map(_examined, some, deals)
    return found


def _replayed(hand: dict[str, Any]) -> Replayed | None:
    try:
        return None if hand["hero"] is None else Replayed(hand["record"], hand["hero"], every_move=False)
    except Refusal:  # the file leaves out some of the hero's own cards
        return None


def _examined(hand: dict[str, Any], deal: Replayed | None) -> Examined:
    hero = deal.seat if deal else None
    view, decisions = (deal.end, deal.turns) if deal else (replay(hand["record"]).view(None), [])
    net = 0 if hero is None else hand["net"][hero]
    chances = [*rates.spots(view), *rates.breaks(decisions)]
    return {
        **filters.facts(hand),
        "judge": judge(),
        "marks": [marks[:MOST_MARKS] for marks in rates.marks(view, chances)],
        "net": net,
        "result": round(1000 * net / view.blinds[1]),
        "luck": round(1000 * luck(deal) / view.blinds[1]) if deal else 0,
        "master": [] if hero is None else rates.masters(view, chances, decisions, hero),
        "study": None if hero is None else judgement(decisions),
    }


def is_sound(hand: Examined) -> bool:
    """Whether one that was kept still has the shape that `examine` gave it."""
    seats, study = range(len(hand["names"])), hand["study"]
    judged = not study or (
        hand["hero"] in seats
        and len(hand["master"]) == 2 * len(RATES)
        and all(it["habit"] in SENTENCES for it in study["mistakes"])
    )
    shaped = len(hand["marks"]) == len(seats) and hand["hero"] in (None, *seats)
    return shaped and judged and hand["position"] in SEATS and hand["unit"]["decimals"] in (0, 2)


def report(
    examined: Iterable[Examined],
    since: str = "",
    until: str = "",
    *,
    mergers: Sequence[Merger] = (),
    **wanted: str,
) -> dict[str, Any]:
    """Plain JSON data on one hero's hands that pass the filters, which are the fields of `Filter`."""
    chosen = filters.filter_of(since=since, until=until, **wanted)
    every = sorted(examined, key=lambda hand: (hand["time"] or "", hand["id"]))
    heroes = filters.heroes(every, mergers)
    hero = filters.hero_named(chosen["hero"], heroes)
    theirs = filters.hands_of(hero, every)
    hands = [hand for hand in theirs if filters.admits(chosen, hand)]
    own = [hand for hand in hands if hand["study"]]
    studies = [hand["study"] for hand in own if hand["study"]]
    return {
        "hero": hero and hero["name"],
        "heroes": heroes,
        "choices": filters.choices(theirs),
        "hands": len(own),
        "without_hero": len(hands) - len(own),
        "ids": [hand["id"] for hand in own],
        "overall": _row("", own),
        "by_position": _rows(own, lambda hand: hand["position"], SEATS.index),
        "by_stake": _rows(own, lambda hand: hand["stake"], filters.stake_order),
        "by_players": _rows(own, lambda hand: str(len(hand["names"])), int),
        "curve": _curve(own),
        "rates": _own_rates(own),
        "skill": {"cost": Mean.of([it["cost"] for it in studies]).units(), "habits": skill.habits(studies)},
        "opponents": _opponents(hands, filters.names_of(hero)),
    }


def _curve(hands: list[Examined]) -> list[dict[str, float]]:
    won = list(accumulate([hand["result"] for hand in hands], initial=0))
    lucky = list(accumulate([hand["luck"] for hand in hands], initial=0))
    return [
        {"hand": end, "won": round(won[end] / 1000, 1), "adjusted": round((won[end] - lucky[end]) / 1000, 1)}
        for end in sorted({len(hands) * point // POINTS for point in range(POINTS + 1)})
    ]


def _rows(
    hands: list[Examined], key: Callable[[Examined], str], order: Callable[[str], Any]
) -> list[dict[str, Any]]:
    groups: dict[str, list[Examined]] = {}
    for hand in hands:
        groups.setdefault(key(hand), []).append(hand)
    return [_row(name, groups[name]) for name in sorted(groups, key=order)]


def _row(name: str, hands: list[Examined]) -> dict[str, Any]:
    """Rates are big blinds in 100 hands. Money is given only where it is all of one kind and currency."""
    alike = len({(hand["kind"], hand["unit"]["symbol"], hand["unit"]["decimals"]) for hand in hands}) == 1
    return {
        "name": name,
        **skill.win_rates(hands),
        "money": money(sum([hand["net"] for hand in hands]), hands[0]["unit"]) if alike else None,
        "kind": hands[0]["kind"] if alike else None,
    }


def _own_rates(hands: list[Examined]) -> list[dict[str, Any]]:
    master = [sum(column) for column in zip(*[hand["master"] for hand in hands], strict=True)]
    shares = _shares([hand["marks"][hand["hero"] or 0] for hand in hands])
    return [
        share | {"master": _rate(*master[2 * place : 2 * place + 2]) if share["chances"] else None}
        for place, share in enumerate(shares)
    ]


def _shares(marks: list[str]) -> list[dict[str, Any]]:
    return [
        {"name": name, "chances": chances, "times": times, "rate": _rate(chances, times)}
        for name, (chances, times) in rates.counted(marks).items()
    ]


def _rate(chances: int, times: int) -> float | None:
    return times / chances if chances else None


def _opponents(hands: list[Examined], own_names: set[str]) -> list[dict[str, Any]]:
    seen: dict[str, list[str]] = {}
    for hand in hands:
        for seat, (name, marks) in enumerate(zip(hand["names"], hand["marks"], strict=True)):
            if seat != hand["hero"] and name not in own_names:
                seen.setdefault(name, []).append(marks)
    return [
        {"name": name, "hands": len(marks), "rates": _shares(marks)}
        for name, marks in sorted(seen.items(), key=lambda item: (-len(item[1]), item[0]))[:OPPONENTS]
    ]
