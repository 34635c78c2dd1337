"""Tells a user what to install for a part of twobad that needs more than the rest."""

from __future__ import annotations

from importlib.util import find_spec


class MissingExtra(ImportError):
    pass


def require(feature: str, extra: str, *packages: str) -> None:
    """The packages are named one by one, since twobad itself is installed from a clone and not by name."""
    missing = [package for package in packages if find_spec(package) is None]
    if missing:
        how = f"in a clone, start with `uv run --extra {extra}`; or pip install {' '.join(missing)}"
        raise MissingExtra(f"{feature} needs more packages: {how}", name=missing[0])
