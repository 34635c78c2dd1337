"""Finds where each hand of a text history begins, whichever room wrote it."""

from __future__ import annotations

import re
from typing import NamedTuple


class Header(NamedTuple):
    place: int
    room: str
    label: str | None  # the hand's own number


SUMMARY = "PokerStars summary"
UNNAMED = "Poker"  # `Poker Hand #`, after a room's name or, at GGPoker, alone

# In lower case. Each starts with fixed text, which a search skips to quickly.
_ROOMS = [
    (room, re.compile(pattern))
    for room, pattern in (
        ("PokerStars", rb"pokerstars(?:[ \t]+(?:zoom|home|game|hand)){1,3}[ \t]+#(\d{1,20})"),
        (SUMMARY, rb"pokerstars(?:[ \t]+home[ \t]+game)?[ \t]+tournament[ \t]+#(\d{1,20})"),
        ("Full Tilt Poker", rb"full ?tilt ?poker game #(\d{1,20})"),
        ("Merge", rb"<game id=\"([\d-]{1,30})\" starttime"),
        ("iPoker", rb"<game gamecode=\"?(\d{0,20})"),
        ("888poker", rb"\*\*\*\*\* 888poker hand history(?: for game (\d{1,20}))?"),
        ("partypoker", rb"\*\*\*\*\* hand history for game ?(\w{0,20})"),
        (UNNAMED, rb"poker hand #(\w{1,20})"),
        ("Winamax", rb"winamax poker - ()"),
        ("Ignition", rb"ignition hand #(\d{0,20})"),
        ("Ignition", rb"bo(?:vada|dog) hand #(\d{0,20})"),
    )
]
_TABLE_NEXT = re.compile(rb"[^\n]{0,400}\n\s{0,400}table '")
_QUOTING = re.compile(rb"(?:said, \"[^\"]*|^\s*table '[^']*|\{[^}]*)$")  # chat, a table's name or a club's


def find_headers(text: str) -> list[Header]:
    """Joined files may have one in mid-line. One that is only quoted does not count."""
    lowered, found = text.encode("latin-1", "replace").lower(), []  # a byte for each character
    for room, pattern in _ROOMS:
        for match in pattern.finditer(lowered):
            place = match.start()
            before = lowered[max(0, place - 400) : place].rpartition(b"\n")[2]
            if not _QUOTING.search(before) or (room == "PokerStars" and _TABLE_NEXT.match(lowered, place)):
                name = _room_after(text[place - len(before) : place]) if room == UNNAMED else room
                found.append(Header(place, name, match[1].decode() if match[1] else None))
    return sorted(found)


def _room_after(start: str) -> str:
    """The room whose header has `Poker Hand #` after this start of its line, if that is clear."""
    start = start.lstrip()
    return "GGPoker" if not start else start + UNNAMED if re.fullmatch("[A-Za-z]{1,20} ?", start) else ""
