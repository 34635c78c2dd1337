"""The kinds of match. Each file says only how its kind differs from the one that it builds on."""

from __future__ import annotations

from twobad.table.formats.endless import Endless
from twobad.table.formats.fixed_deals import FixedDeals
from twobad.table.formats.ring import Ring
from twobad.table.formats.sit_and_go import SitAndGo
from twobad.table.formats.to_target import ToTarget
from twobad.table.protocol.messages import Settings


def format_of(settings: Settings) -> Endless:
    if "format" in settings:
        return {"ring": Ring, "sit-and-go": SitAndGo}[settings["format"]](settings)
    if "target" in settings:
        return ToTarget(settings)
    return FixedDeals(settings) if settings["deals"] else Endless(settings)
