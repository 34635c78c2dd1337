"""Decodes a file, cuts it into hands, and reads them one by one."""

from __future__ import annotations

import codecs
from collections.abc import Callable, Iterator
from io import BytesIO
from itertools import chain, pairwise
from typing import IO, Any

from charset_normalizer import from_bytes

from twobad.analysis.histories import archives, phh, stars, summaries
from twobad.analysis.histories.headers import SUMMARY, Header, find_headers
from twobad.analysis.histories.parsed import check
from twobad.analysis.histories.refusals import BadHistory

MAX_BYTES = 256_000_000
MAX_LINES, MAX_CHARACTERS = 2000, 50_000  # of one hand
BLOCK = 1 << 19  # bytes read at a time

_PACKED = ((b"PK\x03\x04", "zip"), (b"\x1f\x8b", "gzip"), (b"%PDF", "PDF"), (b"{\\rtf", "rich text"))
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_NO_SURROGATES = bytes.maketrans(bytes(range(0xD8, 0xE0)), b"x" * 8)
# Joined files have byte-order and end-of-file marks in the middle, and pasted ones have no-break spaces.
_PLAIN = (
    ("\r\r\n", "\n"),
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("\ufeff", ""),
    ("\xa0", " "),
    ("\x1a", ""),
    ("\0", ""),
)


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Reads a byte that is not UTF-8 as Windows-1252.

    charset-normalizer picks one encoding for a whole file. With one such byte in a UTF-8 history, as in
    joined files, it garbled the other names in 98 of 114 trials.
    """
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.start + 1].decode("cp1252", "replace"), error.start + 1


codecs.register_error("twobad-windows", _as_windows)


def read(data: bytes, most_unpacked: int = MAX_BYTES) -> dict[str, Any]:
    """A file's `format`, `hands`, `skipped` hands and `summaries`, as JSON data.

    Raises `BadHistory` for a whole file.
    """
    require_size(len(data))
    name, results = scan(BytesIO(data), most_unpacked)
    found: dict[str, Any] = {"format": name, "hands": [], "skipped": [], "summaries": []}
    for result in results:
        if "summary" in result:
            found["summaries"].append(result["summary"])
        else:
            found["hands" if "record" in result else "skipped"].append(result)
    return found


def scan(file: IO[bytes], most_unpacked: int = MAX_BYTES) -> tuple[str, Iterator[dict[str, Any]]]:
    """A file's format, and each of its hands or the reason for skipping it, with only a block in memory."""
    if file.seekable():  # a pipe cannot be read as an archive
        place, is_archive = file.tell(), file.read(4) in archives.MARKS
        file.seek(place)
        if is_archive:
            return "zip", _scan_archive(file, most_unpacked)
    return _scan_text(file)


def json_in(data: bytes) -> str | None:
    """The text of a file of twobad's own, such as a backup or a record, which is no history."""
    if data.startswith(archives.MARKS):
        return None
    blocks = text_of(BytesIO(data))
    start = next(blocks)
    return start + "".join(blocks) if start.lstrip("[ \t\n").startswith("{") else None


def _scan_archive(file: IO[bytes], most_unpacked: int) -> Iterator[dict[str, Any]]:
    """A file in it that is refused counts as its own first hand, skipped."""
    for name, content in archives.members(file, most_unpacked):
        try:
            for result in _scan_text(BytesIO(content))[1]:
                yield result if "record" in result else result | {"member": name}
        except BadHistory as error:
            yield _skip(1, None, 1, error) | {"member": name}


def _scan_text(file: IO[bytes]) -> tuple[str, Iterator[dict[str, Any]]]:
    blocks = text_of(file)
    start = next(blocks) + next(blocks, "")
    if not start.strip():
        raise BadHistory("import.empty")
    headers = find_headers(start)
    is_stars = any(header.room in (stars.FORMAT, SUMMARY) for header in headers)
    if phh.recognises(start) and not is_stars:
        sections = phh.find_sections(start)
        if sections and not phh.recognises(start[: sections[0].place]):
            return phh.FORMAT, _read_parts(_cut(chain([start], blocks), phh.find_sections))
        return phh.FORMAT, _read_parts(iter([(Header(0, phh.FORMAT, None), 1, start)]))
    if not headers:
        raise BadHistory("import.unknown_format")
    if len(start) < BLOCK // 4 and not is_stars:
        raise _other_room(headers[0])
    return stars.FORMAT, _read_parts(_cut(chain([start], blocks), find_headers))


def _other_room(header: Header) -> BadHistory:
    if not header.room:
        return BadHistory("import.unknown_format")
    return BadHistory("import.other_site", site=header.room)


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadHistory("import.too_large", megabytes=MAX_BYTES // 1_000_000)


def text_of(file: IO[bytes]) -> Iterator[str]:
    """A file's text, a block at a time, with plain line ends."""
    data = file.read(BLOCK)
    for mark, name in _PACKED:
        if data.startswith(mark):
            raise BadHistory("import.packed", format=name)
    # A block may end in mid-character, and then the library found UTF-16 in none of 108 trials.
    sample = data[: len(data) // 4 * 4].translate(_NO_SURROGATES)
    # It also takes ASCII that is full of punctuation for UTF-16, in which a history always has zero bytes.
    guess = from_bytes(sample, cp_isolation=_UNICODE if 0 in data else ["utf_8"], threshold=1).best()
    encoding = guess.encoding if guess else "utf_8"
    decoder = codecs.getincrementaldecoder(encoding)("twobad-windows" if encoding == "utf_8" else "replace")
    size, held = len(data), ""
    while True:
        text = held + decoder.decode(data, final=not data)
        # A line end may go on in the next block.
        end = len(text) - text.endswith("\r") - text.endswith("\r\r") if data else len(text)
        text, held = text[:end], text[end:]
        for odd, plain in _PLAIN:
            text = text.replace(odd, plain)
        yield text
        if not data:
            return
        data = file.read(BLOCK)
        require_size(size := size + len(data))  # a pipe has no size


Part = tuple[Header, int, str]  # with its first line and its text


def _cut(blocks: Iterator[str], find: Callable[[str], list[Header]]) -> Iterator[Part]:
    """A hand runs to the next header. The last in a block waits for the next, which may hold its end."""
    text, line = "", 1
    for block in chain(blocks, [None]):
        text += block or ""
        headers, done = find(text), 0
        for header, following in pairwise([*headers, None]):
            assert header is not None
            line += text.count("\n", done, header.place)
            done = header.place
            if following or block is None:
                yield header, line, text[done : following.place if following else None].rstrip()
            elif len(text) - done > BLOCK:  # too long whatever follows; its end may be half a header
                yield header, line, text[done:]
                headers = []
        if not headers:
            line += text.count("\n", done, max(done, len(text) - 1000))
            done = max(done, len(text) - 1000)
        text = text[done:]


def _read_parts(parts: Iterator[Part]) -> Iterator[dict[str, Any]]:
    for number, (header, first, text) in enumerate(parts, 1):
        if header.room == SUMMARY and header.label:
            passed_over = _skip(number, None, first, BadHistory("import.summary", number=header.label))
            yield passed_over | {"summary": summaries.parse(header.label, text)}
            continue
        try:
            if header.room not in (stars.FORMAT, phh.FORMAT):
                raise _other_room(header)
            if len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES:
                raise BadHistory("import.too_long", lines=MAX_LINES, characters=MAX_CHARACTERS)
            if header.room == phh.FORMAT:
                yield check(phh.parse(text[text.find("]") + 1 :] if header.label else text, first))
            else:
                yield check(stars.parse(text, first))
        except BadHistory as error:
            yield _skip(number, header.label, first, error)


def _skip(number: int, label: str | None, line: int, error: BadHistory) -> dict[str, Any]:
    cause = {"code": error.code, "values": error.values, "reason": str(error)}
    return {"number": number, "hand": label, "line": error.line or line, **cause}
