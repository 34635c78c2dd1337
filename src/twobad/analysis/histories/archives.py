"""Opens the hand histories in a zip archive."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from twobad.analysis.histories.refusals import BadHistory

MARKS = (b"PK\x03\x04", b"PK\x05\x06")
SUFFIXES = (".txt", ".phh", ".phhs")
IN_FOLDERS = (*SUFFIXES, ".zip")
MAX_FILES = 20_000


def is_history(name: str, suffixes: tuple[str, ...] = SUFFIXES) -> bool:
    """A Mac adds a hidden file beside each real one."""
    path = PurePath(name)
    return path.suffix.lower() in suffixes and not path.name.startswith(".")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise BadHistory("import.bad_archive") from None


def members(file: IO[bytes], most_bytes: int) -> Iterator[tuple[str, bytes]]:
    """Each history's name and content. The sizes are checked first, and none unpacks to more than it says."""
    with _reading():
        archive = ZipFile(file)
    listed = [member for member in archive.infolist() if is_history(member.filename)]
    if not listed:
        raise BadHistory("import.empty_archive")
    if len(listed) > MAX_FILES or sum([member.file_size for member in listed]) > most_bytes:
        raise BadHistory("import.large_archive", files=MAX_FILES, megabytes=most_bytes // 1_000_000)
    # Python unpacks the rarer methods without a limit.
    if any(it.flag_bits & 1 or it.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for it in listed):
        raise BadHistory("import.locked_archive")
    for member in sorted(listed, key=lambda member: member.filename):
        with _reading(), archive.open(member) as packed:
            content = packed.read(member.file_size + 1)
        yield member.filename[-200:], content
