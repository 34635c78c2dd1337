"""How well a deal's moves keep to Master's order of preference.

A cost in points swings with how dear the deal's mistakes happened to be. This swings far less, so it tells
players apart in fewer deals.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import comb, exp, log, log1p

from twobad.analysis.bigtwo.reviewer import Turn
from twobad.analysis.skill import PERFECT
from twobad.bigtwo import Move

LEAST_PAIRS = 30  # added to every deal's, so that one slip in a deal with few choices is not the whole story
STEEPNESS = 2
LONGEST_ODDS = 60  # as a logarithm; Master gives no chance at all to a move that fails to go out


def accuracy(decisions: Sequence[Turn], moves: Sequence[Move]) -> int:
    """PERFECT for Master's moves, and falling toward 0 with the slips for each pair of moves on offer."""
    slips = sum([_slip(turn, move) for turn, move in zip(decisions, moves, strict=True)])
    pairs = sum([comb(len(turn.choices), 2) for turn in decisions])
    return round(PERFECT * exp(-STEEPNESS * slips / (LEAST_PAIRS + pairs)))


def slippage(decisions: Sequence[Turn], moves: Sequence[Move]) -> int:
    """Unlike the accuracy, a plain sum over the decisions, in thousandths. No one slip swamps it."""
    return round(1000 * sum([log1p(_slip(turn, move)) for turn, move in zip(decisions, moves, strict=True)]))


def _slip(turn: Turn, move: Move) -> float:
    """The number of moves that Master prefers, times the log-odds by which it prefers its own."""
    place = [choice.move for choice in turn.choices].index(move)
    odds = turn.choices[place].probability / turn.choices[0].probability
    return -place * log(max(odds, exp(-LONGEST_ODDS)))
