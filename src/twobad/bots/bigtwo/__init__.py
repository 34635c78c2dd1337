"""Where each version of each bot lives, as module:Class. A class takes its seed."""

VERSIONS: dict[str, tuple[str, ...]] = {}
