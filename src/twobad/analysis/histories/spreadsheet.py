"""A leak report as CSV."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence
from io import StringIO
from typing import Any

from twobad.analysis.badugi.habits import SENTENCES

_DATE = re.compile(r"(?i)(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ /-]?\d+")


def to_csv(found: dict[str, Any]) -> str:
    """A report as one long table: a section, a name, a measure, its value, its 95% margin and its sample."""
    rows: list[Sequence[Any]] = []
    for section in ("overall", "by_position", "by_stake", "by_players"):
        for row in [found[section]] if section == "overall" else found[section]:
            for key, measure in (("won", "big blinds per 100"), ("adjusted", "without luck, per 100")):
                rows.append((section, row["name"], measure, *row[key].values(), row["hands"]))
    for rate in found["rates"]:
        rows.append(("rates", "hero", rate["name"], rate["rate"], None, rate["chances"]))
        rows.append(("rates", "Master", rate["name"], rate["master"], None, rate["chances"]))
    for habit in found["skill"]["habits"]:
        rows.append(
            ("habits", SENTENCES[habit["habit"]], "big blinds lost", habit["cost"], None, habit["times"])
        )
    for player in found["opponents"]:
        rows += [
            ("opponents", player["name"], it["name"], it["rate"], None, it["chances"])
            for it in player["rates"]
        ]
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["section", "name", "measure", "value", "margin", "sample"])
    writer.writerows([section, _as_text(name), *rest] for section, name, *rest in rows)
    return "\ufeff" + out.getvalue()  # without the mark, Excel reads it in the local encoding


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet taking a name for a formula, a number, a date or a truth value."""
    plain = name[:1].isalpha() and name.lower() not in ("true", "false") and not _DATE.fullmatch(name)
    return name if plain or not name else f"'{name}"
