"""A leak report on imported hands. `examine` is the slow part: keep its result, and `report` is quick."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterable, Sequence
from io import StringIO
from itertools import accumulate
from math import fsum
from typing import Any, TypedDict

from twobad.analysis import skill
from twobad.analysis.badugi.charts import POSITIONS, position_name
from twobad.analysis.badugi.habits import SENTENCES, luck, study_turns
from twobad.analysis.badugi.reviewer import Turn, turns
from twobad.analysis.histories.tallies import kind_of, money
from twobad.analysis.skill import LEVELS, Mean, Study, progress
from twobad.badugi import Move, View, evaluate, replay
from twobad.game import Refusal

RATES = ("enter", "raise", "pat", "break", "call-last")
POINTS, OPPONENTS = 200, 200
_SEATS = (*POSITIONS, "big blind")
_DATE = re.compile(r"(?i)(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d+")


class Unit(TypedDict):
    symbol: str
    decimals: int


class Examined(TypedDict):
    """All that a report needs of one hand. Without a hero, it has only the rates that everyone saw."""

    id: str
    judge: str  # the version of Master that judged it, and the method
    time: str | None
    names: list[str]
    seen: list[list[int]]  # for each seat, the chances and the times of each of RATES, in turn
    hero: int | None
    position: str
    stake: str
    unit: Unit
    net: int  # the hero's, in the smallest unit
    result: int  # these two in thousandths of a big blind
    luck: int
    rates: list[list[int]]  # for each of RATES: the hero's chances, times, and Master's times in thousandths
    study: Study | None


def judge() -> str:
    return skill.judge("badugi")


def examine(hand: dict[str, Any]) -> Examined:
    """Judge the hero's play in a hand that `read` gave."""
    record, hero, unit = hand["record"], hand["hero"], hand["unit"]
    view = replay(record).view(None)
    try:
        decisions = [] if hero is None else turns(record, hero)
    except Refusal:  # the file leaves out some of the hero's own cards
        hero, decisions = None, []
    net, (small, big) = 0 if hero is None else hand["net"][hero], view.blinds
    stakes = (big, 2 * big) if view.betting == "limit" else (small, big)
    stake = "tournament" if kind_of(hand) == "tournament" else "/".join([money(it, unit) for it in stakes])
    return {
        "id": hand["id"],
        "judge": judge(),
        "time": hand["time"],
        "names": hand["names"],
        "seen": [_seen_rates(view, seat) for seat in range(view.players)],
        "hero": hero,
        "position": _position(view, hero or 0),
        "stake": f"{stake} {view.betting}",
        "unit": unit,
        "net": net,
        "result": round(1000 * net / big),
        "luck": round(1000 * luck(decisions) / big),
        "rates": [_rate(name, decisions) for name in RATES],
        "study": None if hero is None else study_turns(decisions),
    }


def is_sound(hand: Examined) -> bool:
    """Whether one that was kept still has the shape that `examine` gave it."""
    seen, rates, study = list(map(len, hand["seen"])), list(map(len, hand["rates"])), hand["study"]
    shaped = seen == [2 * len(RATES)] * len(hand["names"]) and rates == [3] * len(RATES)
    judged = not study or (
        len(study["levels"]) == len(LEVELS) and all(it["habit"] in SENTENCES for it in study["mistakes"])
    )
    return shaped and judged and hand["position"] in _SEATS and hand["unit"]["decimals"] in (0, 2)


def _position(view: View, seat: int) -> str:
    """With no small blind, the big one is the first seat."""
    if seat == view.blind_seats[1]:
        return "big blind"
    name = position_name(seat, view.players)
    return "under the gun" if name.endswith("blind") and seat != view.blind_seats[0] else name


def _rate(name: str, decisions: list[Turn]) -> list[int]:
    drawing = [turn for turn in decisions if turn.view.phase == "drawing"]
    first = [turn for turn in decisions[:1] if not turn.view.round]
    spots: dict[str, tuple[list[Turn], Callable[[Move], bool]]] = {
        "enter": (first, lambda move: move.action in ("call", "raise")),
        "raise": (first, lambda move: move.action == "raise"),
        "pat": (drawing, lambda move: not move.cards),
        "break": (
            [turn for turn in drawing if evaluate(turn.view.hand).size == 4],
            lambda move: bool(move.cards),
        ),
        "call-last": (
            [it for it in decisions if it.view.round == 3 and it.view.to_call],
            lambda move: move.action != "fold",
        ),
    }
    chances, counts = spots[name]
    master = fsum(it.probability for turn in chances for it in turn.choices if counts(it.move))
    return [len(chances), sum([counts(turn.move) for turn in chances]), round(1000 * master)]


def _seen_rates(view: View, seat: int) -> list[int]:
    """An opponent's cards are hidden, so a break is a draw that follows a pat."""
    own, draws = [event for event in view.history if event.seat == seat], view.draws[seat]
    first = [event.action for event in own[:1] if not event.round]
    after_pat = [cards for before, cards in zip(draws, draws[1:], strict=False) if not before]  # noqa: RUF007
    last = [it.action for it in own if it.round == 3 and it.action in ("fold", "call", "raise")]
    return [
        *(len(first), first.count("call") + first.count("raise"), len(first), first.count("raise")),
        *(len(draws), draws.count(0), len(after_pat), len(after_pat) - after_pat.count(0)),
        *(len(last), len(last) - last.count("fold")),
    ]


def report(examined: Iterable[Examined], since: str = "", until: str = "") -> dict[str, Any]:
    """Plain JSON data on the hands between two days, such as `2024-03-05`, both included."""
    hands = [
        hand
        for hand in sorted(examined, key=lambda hand: (hand["time"] or "", hand["id"]))
        if not (since or until) or (hand["time"] and since <= hand["time"][:10] <= (until or "~"))
    ]
    own = [hand for hand in hands if hand["study"]]
    skill = progress([hand["study"] for hand in own if hand["study"]])
    won = list(accumulate([hand["result"] for hand in own], initial=0))
    lucky = list(accumulate([hand["luck"] for hand in own], initial=0))
    ends = sorted({len(own) * point // POINTS for point in range(POINTS + 1)})
    return {
        "hands": len(own),
        "without_hero": len(hands) - len(own),
        "ids": [hand["id"] for hand in own],
        "overall": _row("", own),
        "by_position": sorted(
            _rows(own, lambda it: it["position"]), key=lambda row: _SEATS.index(row["name"])
        ),
        "by_stake": _rows(own, lambda hand: hand["stake"]),
        "by_players": _rows(own, lambda hand: str(len(hand["names"]))),
        "curve": [
            {
                "hand": end,
                "won": round(won[end] / 1000, 1),
                "adjusted": round((won[end] - lucky[end]) / 1000, 1),
            }
            for end in ends
        ],
        "rates": [
            _own_rate(name, [hand["rates"][place] for hand in own]) for place, name in enumerate(RATES)
        ],
        "skill": skill,
        "opponents": _opponents(hands),
    }


def _rows(hands: list[Examined], key: Callable[[Examined], str]) -> list[dict[str, Any]]:
    groups: dict[str, list[Examined]] = {}
    for hand in hands:
        groups.setdefault(key(hand), []).append(hand)
    return [_row(name, groups[name]) for name in sorted(groups)]


def _row(name: str, hands: list[Examined]) -> dict[str, Any]:
    """Rates are big blinds in 100 hands. Money is given only where it is all of one stake."""
    one_stake = len({hand["stake"] for hand in hands}) == 1
    return {
        "name": name,
        "hands": len(hands),
        "won": _per_hundred([hand["result"] for hand in hands]),
        "adjusted": _per_hundred([hand["result"] - hand["luck"] for hand in hands]),
        "money": money(sum([hand["net"] for hand in hands]), hands[0]["unit"]) if one_stake else None,
        "kind": _kind(hands[0]) if one_stake else None,
    }


def _kind(hand: Examined) -> str:
    return kind_of({"unit": hand["unit"], "tournament": hand["stake"].startswith("tournament")})


def _per_hundred(results: list[int]) -> dict[str, float | None]:
    """One hand says nothing of the spread, so it has no margin."""
    figure = Mean.of([100 * result for result in results]).units()
    return {"mean": figure["mean"], "margin": figure["margin"] if len(results) > 1 else None}


def _own_rate(name: str, counts: list[list[int]]) -> dict[str, Any]:
    chances, times, master = (sum([count[place] for count in counts]) for place in range(3))
    return {**_share(name, chances, times), "master": round(master / 1000 / chances, 3) if chances else None}


def _share(name: str, chances: int, times: int) -> dict[str, Any]:
    return {"name": name, "chances": chances, "rate": round(times / chances, 3) if chances else None}


def _opponents(hands: list[Examined]) -> list[dict[str, Any]]:
    totals: dict[str, list[int]] = {}
    for hand in hands:
        for seat, (name, seen) in enumerate(zip(hand["names"], hand["seen"], strict=True)):
            if seat != hand["hero"]:
                before = totals.get(name, [0] * (1 + len(seen)))
                totals[name] = [a + b for a, b in zip(before, [1, *seen], strict=True)]
    return [
        {
            "name": name,
            "hands": total[0],
            "rates": [_share(rate, *total[1 + 2 * at : 3 + 2 * at]) for at, rate in enumerate(RATES)],
        }
        for name, total in sorted(totals.items(), key=lambda item: (-item[1][0], item[0]))[:OPPONENTS]
    ]


def to_csv(found: dict[str, Any]) -> str:
    """A report as one long table: a section, a name, a measure, its value, its 95% margin and its sample."""
    rows: list[Sequence[Any]] = []
    for section in ("overall", "by_position", "by_stake", "by_players"):
        for row in [found[section]] if section == "overall" else found[section]:
            for key, measure in (("won", "big blinds per 100"), ("adjusted", "without luck, per 100")):
                rows.append((section, row["name"], measure, *row[key].values(), row["hands"]))
    for rate in found["rates"]:
        rows.append(("rates", "hero", rate["name"], rate["rate"], None, rate["chances"]))
        rows.append(("rates", "Master", rate["name"], rate["master"], None, rate["chances"]))
    for habit in found["skill"]["habits"]:
        rows.append(
            ("habits", SENTENCES[habit["habit"]], "big blinds lost", habit["cost"], None, habit["times"])
        )
    for player in found["opponents"]:
        rows += [
            ("opponents", player["name"], it["name"], it["rate"], None, it["chances"])
            for it in player["rates"]
        ]
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["section", "name", "measure", "value", "margin", "sample"])
    writer.writerows([section, _as_text(name), *rest] for section, name, *rest in rows)
    return "\ufeff" + out.getvalue()  # without the mark, Excel reads it in the local encoding


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet taking a name for a formula, a number, a date or a truth value."""
    plain = name[:1].isalpha() and name.lower() not in ("true", "false") and not _DATE.fullmatch(name)
    return name if plain or not name else f"'{name}"
