"""Big Two and Badugi: exact engines, strong bots and a card room."""

from twobad.cards import Card
from twobad.game import IllegalMove, RecordError, Refusal
from twobad.records import replay
from twobad.sampling import sample

__all__ = ["Card", "IllegalMove", "RecordError", "Refusal", "replay", "sample"]


def __getattr__(name: str) -> str:
    if name != "__version__":
        raise AttributeError(f"module 'twobad' has no attribute {name!r}")
    from twobad.version import version  # it reads every source file

    return version()
