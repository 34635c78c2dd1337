"""Both games for OpenSpiel. It needs the `openspiel` extra.

Importing this registers `twobad_bigtwo` and `twobad_badugi`.
"""

from twobad.extras import require

require("twobad.openspiel", "openspiel", "numpy", "open_spiel")

from twobad.openspiel.bot import Bot, state_for  # noqa: E402
from twobad.openspiel.games import load  # noqa: E402

__all__ = ["Bot", "load", "state_for"]
