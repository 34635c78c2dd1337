"""Tells a user what to install for a part of twobad that needs more than the rest."""

from __future__ import annotations

from importlib.util import find_spec


class MissingExtra(ImportError):
    pass


def require(feature: str, *packages: str) -> None:
    """The packages are named one by one, since twobad itself is installed from a clone and not by name."""
    missing = [package for package in packages if find_spec(package) is None]
    if missing:
        raise MissingExtra(f"{feature} needs more packages: pip install {' '.join(missing)}", name=missing[0])
