"""Reads the Poker Hand History format: one hand (`.phh`) or several (`.phhs`)."""

from __future__ import annotations

import datetime
import re
import tomllib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from twobad.analysis.histories.headers import Header
from twobad.analysis.histories.parsed import Action, ParsedHand
from twobad.analysis.histories.refusals import BadHistory
from twobad.analysis.money import SIGNS
from twobad.badugi.rules import MAX_CHIPS
from twobad.cards import CardError, cards_text, parse_cards

FORMAT = "PHH"
# PHH has no field for these, but for antes, among which an export may have put a newcomer's blind.
OWN_SETTINGS = (
    "max_raises",
    "whole_bets",
    "all_in_muck",
    "sitting_out",
    "extra_blinds",
    "antes",
    "face_value",
    "dead_antes",
)
UNKNOWN_STACK = 1000  # big blinds

_VARIANT = re.compile(r"(?m)^[ \t]{0,40}[\"']?variant[\"']?[ \t]{0,40}=")
_SECTION = re.compile(r"(?m)^[ \t]{0,40}\[([\w \"'.-]{1,40})\][ \t]{0,200}(?:#.*)?$")
# TOML's reader takes time and memory by the square of a key's parts.
_LONG_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
_ACTION = re.compile(r"(?:d dh p(\d)|p(\d) (f|cc|cbr|sd|sm))(?: (\S+))?")
_ID = re.compile(r"(?:stars-\d{1,20}|phh-[0-9a-f]{20})")
_GAMES = {
    "FT": "Hold'em",
    "NT": "Hold'em",
    "NS": "Short-deck Hold'em",
    "PO": "Omaha",
    "FO/8": "Omaha Hi/Lo",
    "F7S": "7 Card Stud",
    "F7S/8": "7 Card Stud Hi/Lo",
    "FR": "Razz",
    "N2L1D": "Single Draw",
    "F2L3D": "Triple Draw",
}
_LISTS = ("starting_stacks", "antes", "blinds_or_straddles", "finishing_stacks", "winnings")


def made_up_name(seat: int) -> str:
    return f"Player {seat + 1}"


def with_made_up(names: Sequence[str]) -> list[str]:
    return [name or made_up_name(seat) for seat, name in enumerate(names)]


def recognises(text: str) -> bool:
    return _VARIANT.search(text) is not None


def find_sections(text: str) -> list[Header]:
    """Where each hand of a `.phhs` file begins. They are parsed apart, so that one error loses one."""
    return [Header(section.start(), FORMAT, section[1]) for section in _SECTION.finditer(text)]


def parse(text: str, first: int) -> ParsedHand:
    fields = _fields(text, first)
    variant, actions, stacks = fields.get("variant"), fields.get("actions"), fields.get("starting_stacks")
    if not isinstance(variant, str):
        raise _bad("variant")
    if variant != "FB":
        raise BadHistory("import.other_game", game=_GAMES.get(variant, f"variant {variant[:20]}"))
    if not isinstance(actions, list) or not all(isinstance(action, str) for action in actions):
        raise _bad("actions")
    if not isinstance(stacks, list) or len(stacks) < 2:
        raise _bad("starting_stacks")
    for name in (*_LISTS, "players"):
        if name in fields and (not isinstance(fields[name], list) or len(fields[name]) != len(stacks)):
            raise _bad(name)
    names = [str(name)[:100].replace("\0", "") for name in fields.get("players", [""] * len(stacks))]
    parsed = ParsedHand("phh", with_made_up(names))
    _describe(parsed, fields)
    _fill_unknown_stacks(fields)
    _read_stakes(parsed, fields)
    place, waiting = max(0, text.find("actions")), dict[int, int]()
    for action in actions:
        place = max(place, text.find(action, place) + len(action))
        line = first + text.count("\n", 0, place)
        try:
            _read_action(parsed, " ".join(action.partition("#")[0].split()), line, waiting)
        except (CardError, ArithmeticError):
            raise BadHistory("import.unreadable", text=action[:120]).at(line) from None
    known = [seat for seat, hand in parsed.hands.items() if "?" not in hand]
    hero = fields.get("_hero")
    parsed.hero = hero if type(hero) is int and hero in known else known[0] if len(known) == 1 else None
    return parsed


def _fields(text: str, first: int) -> dict[str, Any]:
    if key := _LONG_KEY.search(text):
        raise BadHistory("import.unreadable", text=key[0][:40]).at(first + text.count("\n", 0, key.start()))
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        reason, _, place = str(error).partition(" (at line ")
        line = first + int(place.partition(",")[0]) - 1 if place[:1].isdigit() else first
        raise BadHistory("import.bad_toml", reason=reason[:120]).at(line) from None
    except (ValueError, ArithmeticError, RecursionError):  # how tomllib meets Python's own limits
        raise BadHistory("import.bad_toml", reason="A value is too large or too deeply nested") from None


def _bad(field: str) -> BadHistory:
    return BadHistory("import.bad_field", field=field)


def _describe(parsed: ParsedHand, fields: dict[str, Any]) -> None:
    def text(name: str) -> str | None:
        return str(fields[name])[:100] if name in fields else None

    parsed.number, parsed.table, parsed.tournament = text("hand"), text("table"), text("event")
    parsed.id = known[0] if (known := _ID.match(text("_id") or "")) else None
    parsed.zone = text("time_zone_abbreviation") or text("time_zone")
    code = (text("currency") or "")[:3]
    parsed.symbol = (text("currency_symbol") or SIGNS.get(code, code and f"{code} "))[:4]
    amounts = [fields.get("small_bet"), *(amount for name in _LISTS for amount in fields.get(name, ()))]
    fractions = any(isinstance(it, Decimal) and it.is_finite() and it != it.to_integral() for it in amounts)
    parsed.decimals = 2 if parsed.symbol or fractions else 0
    try:
        day = datetime.date(fields["year"], fields["month"], fields["day"])
        parsed.time = datetime.datetime.combine(day, fields.get("time", datetime.time())).isoformat()[:19]
    except (KeyError, TypeError, ValueError, OverflowError):
        parsed.time = None  # optional, and no reason to lose the hand


def _fill_unknown_stacks(fields: dict[str, Any]) -> None:
    """PHH writes `inf` for a stack that is not known. One too deep to matter stands for it."""
    unknown, bet = Decimal("inf"), fields.get("small_bet", 0)
    if unknown in fields["starting_stacks"] and type(bet) in (int, Decimal) and Decimal(bet).is_finite():
        deep = UNKNOWN_STACK * max(0, min(bet, MAX_CHIPS))
        fields["starting_stacks"] = [deep if it == unknown else it for it in fields["starting_stacks"]]
        fields.pop("finishing_stacks", None)


def _chips(parsed: ParsedHand, amount: Any, field: str) -> int:
    if (
        type(amount) not in (int, Decimal)
        or not Decimal(amount).is_finite()
        or not -MAX_CHIPS < amount < MAX_CHIPS
    ):
        raise _bad(field)
    chips = Decimal(amount) * 10**parsed.decimals
    if abs(chips - chips.to_integral()) > Decimal("1e-6"):  # programs write 0.30000000000000004
        raise _bad(field)
    return int(chips.to_integral())


def _read_stakes(parsed: ParsedHand, fields: dict[str, Any]) -> None:
    lists = {name: [_chips(parsed, it, name) for it in fields[name]] for name in _LISTS if name in fields}
    if "blinds_or_straddles" not in lists:
        raise _bad("blinds_or_straddles")
    stacks, blinds = lists["starting_stacks"], lists["blinds_or_straddles"]
    antes = lists.get("antes", [0] * len(stacks))
    if "_max_raises" not in fields:  # not our own export, so PokerKit's rules, which define the format
        parsed.departures = [{"face_value": True}]
        if any(antes) and fields.get("ante_trimming_status") is not True:  # it also writes that when it trims
            parsed.departures.append({"face_value": True, "dead_antes": True})
    if len(stacks) == 2:  # PHH lists the button's small blind first, though the button is its second player
        blinds, antes = blinds[::-1], antes[::-1]
    bet = _chips(parsed, fields.get("small_bet"), "small_bet")
    posters = [seat for seat, blind in enumerate(blinds) if blind > 0]  # PokerKit negates a newcomer's
    posters = posters[::-1] if len(stacks) == 2 else posters
    if not posters:
        raise BadHistory("import.no_big_blind")
    if len(posters) > 2:
        raise BadHistory("import.straddle")
    if _chips(parsed, fields.get("big_bet"), "big_bet") != 2 * bet or blinds[posters[-1]] != bet:
        raise BadHistory("import.bad_stakes")
    small_seat = posters[0] if len(posters) == 2 else None
    parsed.settings = {
        "stacks": stacks,
        "blinds": (bet // 2 if small_seat is None else blinds[small_seat], bet),
        "blind_seats": (small_seat, posters[-1]),
        "extra_blinds": [max(0, -blind) for blind in blinds],
        "antes": list(map(min, antes, stacks)),
        **{name: fields[f"_{name}"] for name in OWN_SETTINGS if f"_{name}" in fields},
    }
    parsed.collected, parsed.finishing = lists.get("winnings"), lists.get("finishing_stacks")
    if isinstance(pots := fields.get("_pots"), list):
        parsed.paid = dict(enumerate([_chips(parsed, pot, "_pots") for pot in pots]))


def _read_action(parsed: ParsedHand, text: str, line: int, waiting: dict[int, int]) -> None:
    """Reads one action. `waiting` holds, for each seat that is owed cards, its place in `drawn`."""
    if not text:
        return
    action = _ACTION.fullmatch(text)
    if action is None or not 1 <= int(action[1] or action[2]) <= len(parsed.names):
        raise CardError(text)
    seat, verb, rest = int(action[1] or action[2]) - 1, action[3], action[4] or ""
    if verb in ("f", "cc"):
        parsed.actions.append(Action(line, seat, "fold" if verb == "f" else "stay"))
    elif verb == "cbr":
        parsed.actions.append(Action(line, seat, f"wager {_chips(parsed, Decimal(rest), 'actions')}"))
    elif verb == "sm" and rest == "-":
        parsed.shows.add(seat)
    else:
        cards = cards_text(parse_cards(rest, unknown=True))
        if verb == "sd":
            parsed.actions.append(Action(line, seat, f"discard {cards}" if cards else "pat"))
            waiting[seat] = len(parsed.drawn)
            parsed.drawn.append("")
            if cards:  # a player who is all-in may show before the draws
                parsed.final.pop(seat, None)
                parsed.partly_shown.pop(seat, None)
        elif verb == "sm" and cards and "?" not in cards:
            parsed.shows.add(seat)
            parsed.final[seat] = cards
        elif verb == "sm" and cards:
            parsed.shows.add(seat)
            parsed.partly_shown[seat] = cards.replace("??", "").split()
            parsed.settings.setdefault("all_in_muck", True)
        elif verb == "sm":
            parsed.mucks.add(seat)
            parsed.settings.setdefault("all_in_muck", True)
        elif seat in waiting:
            parsed.drawn[waiting[seat]] += f" {cards}"
        else:  # cards may be dealt one at a time
            parsed.hands[seat] = f"{parsed.hands.get(seat, '')} {cards}"
