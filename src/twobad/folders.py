"""Where twobad keeps a user's data, and how it writes a file safely."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`TWOBAD_HOME` or the platform's usual place, created if need be."""
    folder = Path(os.environ.get("TWOBAD_HOME") or user_data_path("twobad", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def write_atomically(path: Path, data: bytes) -> None:
    """By way of a hidden file, so that neither a reader nor an interruption meets half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
