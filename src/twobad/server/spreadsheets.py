"""Standings as CSV files in which names stay text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from starlette.responses import Response

# No name starts like a formula, but a spreadsheet would take 007, 1e5, Mar-5 or TRUE for something else.
NOT_TEXT = re.compile(r"\d|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*[ .-]*\d", re.I)


def spreadsheet(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """The mark at the start is what makes Excel read UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    for row in rows:
        name = str(row["name"])
        writer.writerow({**row, "name": f"'{name}" if NOT_TEXT.match(name) else name})
    return text.getvalue().encode("utf-8-sig")


def attachment(sheet: bytes, name: str) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return Response(sheet, headers=headers, media_type="text/csv")
