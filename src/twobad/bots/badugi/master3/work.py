"""The rows of `work`, the room in which a turn is judged. Kernels allocate nothing."""

from __future__ import annotations

from twobad.bots.badugi.master3.facts import SEATS, SLOTS

WIDTH = 256  # of a row
MOVER, RIVAL = range(2)  # the two players whose hands are valued at a turn
DEGREE = 4
SHAPES = (
    3 * DEGREE
)  # Chebyshev polynomials of a class's equity, its strength now and its place in its own range

(
    INPUTS,
    OUTPUTS,
    HIDDEN,
    SPARE,
    PLACED,  # the independent chip model's chance of each set of finishers
    CHIPS,  # these three have an entry for each seat
    PRIZES,
    WORTH,
    STAKES,
    BEATS_NOW,  # for each seat, each class's chance of beating it
) = range(10)
BEATS_LATER = BEATS_NOW + SEATS  # the same once it has made its draws
WEIGHED = BEATS_LATER + SEATS  # the range from which each seat's two came, and then its draws to come
BASIS = WEIGHED + SEATS  # SHAPES rows for MOVER, and then for RIVAL
CHANCES = BASIS + 2 * SHAPES  # a row for each slot
VALUES = CHANCES + SLOTS  # the same
EXPECTED = VALUES + SLOTS  # the payoff before the move is known
ROWS = EXPECTED + 1

# In STAKES, for MOVER and then for RIVAL. A value of 0 is losing after a call, and 1 is winning.
LOST, STAKE, IF_FOLDED = 0, 2, 4  # the chips of 0, those from 0 to 1, and the value of the mover's fold
