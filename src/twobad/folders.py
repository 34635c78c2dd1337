"""Where twobad keeps a user's data."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """`TWOBAD_HOME` or the platform's usual place, created if need be."""
    folder = Path(os.environ.get("TWOBAD_HOME") or user_data_path("twobad", appauthor=False))
    folder.mkdir(parents=True, exist_ok=True)
    return folder
