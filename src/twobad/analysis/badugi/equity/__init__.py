"""How often each of several Badugi hands wins a showdown."""

from twobad.analysis.badugi.equity.calculator import equity
from twobad.analysis.badugi.equity.notation import BadQuestion

__all__ = ["BadQuestion", "equity"]
