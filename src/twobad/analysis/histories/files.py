"""Decodes a file, tells its format, and reads its hands one by one."""

from __future__ import annotations

import codecs
import re
from typing import Any

from twobad.analysis.histories import phh, stars
from twobad.analysis.histories.account import check
from twobad.analysis.histories.refusals import BadHistory

MAX_BYTES = 256_000_000
MAX_LINES, MAX_CHARACTERS = 2000, 50_000  # of one hand

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PACKED = ((b"PK\x03\x04", "zip"), (b"\x1f\x8b", "gzip"), (b"%PDF", "PDF"), (b"{\\rtf", "rich text"))
_SITES = (
    ("Full Tilt Poker", r"Full ?Tilt ?Poker Game #"),
    ("Merge", r"<description type=|<game id=\"\d+-\d+\" starttime"),
    ("iPoker", r"<session sessioncode|<game gamecode="),
    ("888poker", r"888poker Hand History"),
    ("partypoker", r"\*\*\*\*\* Hand History for Game"),
    ("GGPoker", r"(?m)^Poker Hand #"),
    ("Winamax", r"Winamax Poker - "),
    ("Ignition", r"(Ignition|Bovada|Bodog) Hand #"),
)


def read(data: bytes) -> dict[str, Any]:
    """A file's `format`, `hands` and `skipped` hands, as JSON data. Raises `BadHistory` for a whole file."""
    require_size(len(data))
    text = _decode(bytes(data))
    if not text.strip():
        raise BadHistory("import.empty")
    reader = next((it for it in (stars, phh) if it.recognises(text)), None)
    if reader is None:
        for site, pattern in _SITES:
            if re.search(pattern, text[:100_000]):
                raise BadHistory("import.other_site", site=site)
        raise BadHistory("import.unknown_format")
    hands, skipped = [], []
    for number, (first, label, part) in enumerate(reader.split(text), 1):
        try:
            if len(part) > MAX_CHARACTERS or part.count("\n") > MAX_LINES:
                raise BadHistory("import.too_long", lines=MAX_LINES, characters=MAX_CHARACTERS)
            hands.append(check(reader.parse(part, first)))
        except BadHistory as error:
            cause = {"code": error.code, "values": error.values, "reason": str(error)}
            skipped.append({"number": number, "hand": label, "line": error.line or first, **cause})
    return {"format": reader.FORMAT, "hands": hands, "skipped": skipped}


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadHistory("import.too_large", megabytes=MAX_BYTES // 1_000_000)


def _decode(data: bytes) -> str:
    for mark, name in _PACKED:
        if data.startswith(mark):
            raise BadHistory("import.packed", format=name)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if encoding is None and max(even, odd) > min(len(data), 400) // 4:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    text = data.decode(encoding, "replace") if encoding else _decode_lines(data)
    # Joined files have a byte-order mark in the middle, and pasted ones have no-break spaces.
    for odd_form, plain in (("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\ufeff", ""), ("\xa0", " ")):
        text = text.replace(odd_form, plain)
    return text.rstrip("\x1a\0")


def _decode_lines(data: bytes) -> str:
    """UTF-8, but Windows-1252 for each line that is not, so that one stray byte garbles no other name."""
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
    return "".join(lines)
