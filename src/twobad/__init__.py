"""Big Two and Badugi: exact engines, strong bots and a card room."""

from twobad.cards import Card
from twobad.game import IllegalMove, RecordError, Refusal
from twobad.records import replay, sample

__all__ = ["Card", "IllegalMove", "RecordError", "Refusal", "replay", "sample"]
__version__ = "0.1.0"
