"""Big Two's observation, and its two ways to number moves."""

from __future__ import annotations

from functools import cache
from itertools import combinations

import numpy as np

from twobad.arrays.deals import Floats, Numbers, bits_of, own_first
from twobad.bigtwo import PASS, Game, Move, Rules, View
from twobad.bigtwo.view import MoveLike
from twobad.bots.columns import Columns

MOST_CARDS = 18
SEAT = Columns()
SEAT.add("played", "The cards that it has played", 52)
SEAT.add("count", "Its number of cards, over 18")
SEAT.add("passed", "It has passed on the pile, or is locked out")
SEAT.add("pile", "It played the pile")


class EverySet:
    """Action `n` plays `sets[n]`: the pass, and then every set in the deck, rising."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players, self.columns = rules, players, Columns()
        self.columns.add("hand", "One's own cards", 52)
        self.columns.add("pile", "The set to beat; all 0 on a lead", 52)
        for place in range(players):
            self.columns.include(f"seat{place}.", SEAT)
        self._number_moves()

    def _number_moves(self) -> None:
        self.sets = (PASS, *self.rules.ranking.sets_in((1 << 52) - 1))
        self._numbers, self.actions = {move: number for number, move in enumerate(self.sets)}, len(self.sets)

    def number(self, move: Move) -> int:
        return self._numbers[move]

    def moves(self, view: View) -> dict[int, Move]:
        return {self._numbers[move]: move for move in view.legal_moves}

    def action(self, view: View, move: MoveLike) -> int:
        return self._numbers[view.read(move)]

    def features(self, view: View) -> Floats:
        played = [0] * self.players
        for seat, move in view.history:
            played[seat] |= move.mask
        facts = (
            view.seat or 0,
            self.rules.ranking.mask(view.hand),
            view.pile.mask if view.pile else 0,
            view.pile_seat or 0,
            sum([1 << seat for seat in view.passed]),
            played,
            view.counts,
        )
        row: Floats = self.encode(*[np.array([fact]) for fact in facts])[0]
        return row

    def encode(
        self,
        seats: Numbers,
        hands: Numbers,
        piles: Numbers,
        pile_seats: Numbers,
        passed: Numbers,
        played: Numbers,
        counts: Numbers,
    ) -> Floats:
        """Each argument has an entry a game, and the last two one for each of its seats."""
        table, each = np.empty((len(seats), self.players, SEAT.size), np.float32), np.arange(self.players)
        table[..., :52], table[..., 52] = bits_of(played), counts / MOST_CARDS
        table[..., 53] = passed[:, None] >> each & 1
        table[..., 54] = (pile_seats[:, None] == each) & (piles[:, None] > 0)
        return np.hstack((bits_of(hands), bits_of(piles), own_first(table, seats)), dtype=np.float32)


class Compact(EverySet):
    """Action `n` plays the cards at the places `slots[n]` of the hand, which is sorted from the lowest."""

    def _number_moves(self) -> None:
        self.hand_size = MOST_CARDS if self.rules.seventeen else 13
        self.slots, self._by_slots = _slots(self.hand_size, self.rules.bare_fours)
        self.actions = len(self.slots)
        self.columns.add(
            "slots", "Each card of the hand from the lowest, as its height over 52", self.hand_size
        )

    def numbers(self, hands: Numbers, masks: Numbers) -> Numbers:
        """The action that plays each of these sets from its hand."""
        places, left = np.zeros(len(masks), np.int64), masks.copy()
        for _ in range(5):
            lowest = left & -left
            places |= (lowest > 0).astype(np.int64) << np.bitwise_count(hands & lowest - 1)
            left ^= lowest
        return self._by_slots[places]

    def moves(self, view: View) -> dict[int, Move]:
        return {self._number(view, move): move for move in view.legal_moves}

    def action(self, view: View, move: MoveLike) -> int:
        return self._number(view, view.read(move))

    def _number(self, view: View, move: Move) -> int:
        return int(self._by_slots[sum([1 << view.hand.index(card) for card in move.cards])])

    def encode(self, seats: Numbers, hands: Numbers, *others: Numbers) -> Floats:
        rows, heights = (
            super().encode(seats, hands, *others),
            np.zeros((len(seats), self.hand_size), np.float32),
        )
        games, places = np.divmod(np.flatnonzero(bits_of(hands).view(np.bool_)), 52)
        heights[games, np.bitwise_count(hands[games] & (1 << places) - 1)] = (places + 1) / 52
        return np.hstack((rows, heights))


@cache
def _slots(cards: int, bare_fours: bool) -> tuple[list[tuple[int, ...]], Numbers]:
    """The groups of places that can hold a set, and each one's number by its mask."""
    sizes = (0, 1, 2, 3, 4, 5) if bare_fours else (0, 1, 2, 3, 5)
    groups = [group for size in sizes for group in combinations(range(cards), size)]
    # Cards of one rank lie within four places of each other.
    slots = [group for group in groups if len(group) in (0, 5) or group[-1] - group[0] < 4]
    numbers = np.full(1 << cards, -1)
    numbers[[sum([1 << place for place in group]) for group in slots]] = range(len(slots))
    return slots, numbers


def encoding_for(game: Game) -> Compact:
    return Compact(game.rules, game.players)
