"""Hand histories: PokerStars and PHH files in, our own hands out as PHH."""

from twobad.analysis.histories.export import to_phh
from twobad.analysis.histories.files import MAX_BYTES, read, scan
from twobad.analysis.histories.leaks import examine, report
from twobad.analysis.histories.refusals import BadHistory
from twobad.analysis.histories.spreadsheet import to_csv
from twobad.analysis.histories.tallies import summary

__all__ = ["MAX_BYTES", "BadHistory", "examine", "read", "report", "scan", "summary", "to_csv", "to_phh"]
