"""Names for the columns of a row of features."""

from __future__ import annotations

from typing import NamedTuple


class Column(NamedTuple):
    name: str
    start: int
    width: int
    meaning: str


class Columns:
    """A row's layout. `add` gives the index of the first of its new columns."""

    def __init__(self) -> None:
        self.columns: list[Column] = []
        self.size = 0

    def add(self, name: str, meaning: str, width: int = 1) -> int:
        self.columns.append(Column(name, self.size, width, meaning))
        self.size += width
        return self.size - width

    def include(self, prefix: str, other: Columns) -> int:
        start = self.size
        for column in other.columns:
            self.add(f"{prefix}{column.name}", column.meaning, column.width)
        return start
