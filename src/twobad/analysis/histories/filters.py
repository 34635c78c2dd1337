"""What is known of an imported hand without judging it, and the filters on that."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, TypeVar, cast

from twobad.analysis.badugi.charts import POSITIONS, position_name
from twobad.analysis.histories.phh import made_up_name
from twobad.analysis.money import Kind, Unit, kind_of, money
from twobad.game import BadInput

SEATS = (*POSITIONS, "big blind")
NAMELESS = "Unnamed"  # the hero of PHH files that name no players
OPPONENTS = 200


class Facts(TypedDict):
    id: str
    time: str | None
    names: list[str]
    hero: int | None
    position: str
    stake: str
    kind: Kind
    unit: Unit


class Filter(TypedDict):
    """An empty value lets every hand through, but stands for the hero with the most hands."""

    hero: str
    since: str  # a day such as `2024-03-05`, which is included
    until: str
    stake: str
    position: str
    players: str
    kind: str
    opponent: str


class Merger(TypedDict):
    name: str
    into: str


class Hero(TypedDict):
    name: str
    hands: int
    merged: list[str]  # their other names


class FilterChoices(TypedDict):
    """The values that the hands of one hero have."""

    stake: list[str]
    position: list[str]
    players: list[str]
    kind: list[str]
    opponent: list[str]


Hand = TypeVar("Hand", bound=Facts)


def filter_of(**given: str) -> Filter:
    blank = dict.fromkeys(Filter.__annotations__, "")
    if unknown := sorted(given.keys() - blank.keys()):
        raise BadInput(f"There is no filter {unknown[0]!r:.40}: choose from {', '.join(blank)}")
    return cast(Filter, blank | given)


def facts(hand: Mapping[str, Any]) -> Facts:
    record, kind = hand["record"], kind_of(hand)
    small, big = record["blinds"]
    stakes = (big, 2 * big) if record["betting"] == "limit" else (small, big)
    stake = kind if kind == "tournament" else "/".join([money(chips, hand["unit"]) for chips in stakes])
    return {
        "id": hand["id"],
        "time": hand["time"],
        "names": hand["names"],
        "hero": hand["hero"],
        "position": _position(hand["hero"] or 0, len(hand["names"]), record["blind_seats"]),
        "stake": f"{stake} {record['betting']}",
        "kind": kind,
        "unit": hand["unit"],
    }


def _position(seat: int, players: int, blind_seats: Sequence[int | None]) -> str:
    """With no small blind, the big one is the first seat."""
    if seat == blind_seats[1]:
        return "big blind"
    name = position_name(seat, players)
    return "under the gun" if name.endswith("blind") and seat != blind_seats[0] else name


def owner(hand: Facts) -> str | None:
    if (seat := hand["hero"]) is None:
        return None
    is_made_up = hand["names"][seat] == made_up_name(seat) and hand["id"].startswith("phh")
    return NAMELESS if is_made_up else hand["names"][seat]


def merge(mergers: Sequence[Merger], name: str, into: str | None) -> list[Merger]:
    """The mergers once `name`, with all its other names, is `into`. With None, it stands alone again."""
    mains = {merger["name"]: merger["into"] for merger in mergers if merger["name"] != name}
    if into is not None and (main := mains.get(into, into)) != name:
        mains = {other: main if it == name else it for other, it in mains.items()} | {name: main}
    return [{"name": other, "into": it} for other, it in mains.items()]


def heroes(hands: Sequence[Facts], mergers: Sequence[Merger]) -> list[Hero]:
    """Those with the most hands first."""
    mains = {merger["name"]: merger["into"] for merger in mergers}
    counts = Counter([mains.get(name, name) for name in map(owner, hands) if name is not None])
    return [
        {"name": name, "hands": count, "merged": [other for other in mains if mains[other] == name]}
        for name, count in sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    ]


def hero_named(name: str, known: list[Hero]) -> Hero | None:
    """With no name, the first."""
    return next((it for it in known if name in ("", *names_of(it))), None)


def names_of(hero: Hero | None) -> set[str]:
    return {hero["name"], *hero["merged"]} if hero else set()


def hands_of(hero: Hero | None, hands: Sequence[Hand]) -> list[Hand]:
    """With the hands that have no hero, which still tell of the opponents."""
    names = {None, *names_of(hero)}
    return [hand for hand in hands if owner(hand) in names]


def opponents_in(hand: Facts) -> list[str]:
    return [name for seat, name in enumerate(hand["names"]) if seat != hand["hero"]]


def choices(hands: Sequence[Facts]) -> FilterChoices:
    met = Counter([name for hand in hands for name in opponents_in(hand)])
    positions = {hand["position"] for hand in hands if hand["hero"] is not None}
    return {
        "stake": sorted({hand["stake"] for hand in hands}, key=stake_order),
        "position": [name for name in SEATS if name in positions],
        "players": sorted({str(len(hand["names"])) for hand in hands}),
        "kind": sorted({hand["kind"] for hand in hands}),
        "opponent": sorted([name for name, _ in met.most_common(OPPONENTS)], key=str.casefold),
    }


def stake_order(stake: str) -> tuple[str, list[float]]:
    """By currency, and then from the smallest."""
    return re.sub(r"[\d.]", "", stake), [float(number) for number in re.findall(r"\d+(?:\.\d+)?", stake)]


def admits(wanted: Filter, hand: Facts) -> bool:
    day = (hand["time"] or "")[:10]
    if (wanted["since"] or wanted["until"]) and not (
        day and wanted["since"] <= day <= (wanted["until"] or "~")
    ):
        return False
    return (
        wanted["stake"] in ("", hand["stake"])
        and wanted["position"] in ("", "" if hand["hero"] is None else hand["position"])
        and wanted["players"] in ("", str(len(hand["names"])))
        and wanted["kind"] in ("", hand["kind"])
        and (not wanted["opponent"] or wanted["opponent"] in opponents_in(hand))
    )
