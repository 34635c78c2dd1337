"""Big Two and Badugi: exact engines, strong bots and a card room."""

from twobad.cards import Card
from twobad.game import IllegalMove, RecordError
from twobad.records import replay

__all__ = ["Card", "IllegalMove", "RecordError", "replay"]
__version__ = "0.1.0"
