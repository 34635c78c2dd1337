"""Turns what Master makes of a turn into moves for the hand that it holds."""

from __future__ import annotations

from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from twobad.badugi import Move, View
from twobad.badugi.moves import MUCK, SHOW, discard
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import class_of, may_draw
from twobad.bots.badugi.master3.compiled_judge import judge_of, shipped
from twobad.bots.badugi.master3.hand import best_sets, mask
from twobad.bots.badugi.master3.judge import FILE, Judge
from twobad.bots.badugi.master3.networks import played
from twobad.bots.badugi.master3.nodes import Node, Offer, Spot, node_of
from twobad.bots.badugi.player import dice, open_pots, require_turn, show_or_muck
from twobad.cards import Card
from twobad.game import BadInput


class Choice(tuple[Move, float]):
    """A move and its probability. `expected` is the deal's payoff in chips if the move is made."""

    expected: float

    def __new__(cls, move: Move, probability: float, expected: float) -> Self:
        choice = super().__new__(cls, (move, probability))
        choice.expected = expected
        return choice

    def __getnewargs__(self) -> tuple[Move, float, float]:
        return *self, self.expected

    @property
    def move(self) -> Move:
        return self[0]

    @property
    def probability(self) -> float:
        return self[1]

    def __repr__(self) -> str:
        return f"Choice(move={self.move!r}, probability={self.probability}, expected={self.expected})"


class Master:
    """`weights` is a folder that `twobad train badugi` wrote, in place of the shipped file."""

    def __init__(self, seed: int = 0, weights: str | Path | None = None) -> None:
        self.seed, file = seed, FILE if weights is None else Path(weights)
        self.files = [
            file / FILE.name if weights is not None and file.is_dir() else file
        ]  # its play depends on these
        if weights is not None:
            self.judge  # noqa: B018 - read now, so that a bad file is refused before any game

    @cached_property
    def judge(self) -> Judge:
        (file,) = self.files
        if file == FILE:
            return shipped()
        if not file.is_file():
            raise BadInput(f"There are no weights at {file}")
        try:
            return judge_of(file.read_bytes())
        except BadInput as error:
            raise BadInput(f"{file}: {error}") from error

    def __getstate__(self) -> dict[str, object]:
        """A copy reads the file for itself."""
        return {name: value for name, value in vars(self).items() if name != "judge"}

    def node(self, view: View, moves: int | None = None) -> Node:
        """Its reading of the public deal after this many of the view's moves, or after all."""
        return node_of(self.judge, view, moves)

    def act(self, view: View) -> Move:
        require_turn(view)
        if view.phase == "showdown":
            return show_or_muck(view)
        offer = self.node(view).usual
        whole = played(offer.chances, class_of(view.hand), weights := [0] * at.SLOTS)
        roll = dice(self.seed, view).below(whole) if max(weights) < whole else 0
        for slot, weight in enumerate(weights):
            roll -= weight
            if roll < 0:
                return _move(view, offer, slot)
        raise AssertionError("the roll is under the sum of the weights")

    def assess(self, view: View) -> list[Choice]:
        """Every move that it considers, likeliest first, with those that it never makes at probability 0."""
        require_turn(view)
        assert view.seat is not None
        if view.phase == "showdown":
            return _assess_showdown(view, view.stacks[view.seat] - view.rules.stacks[view.seat])
        return choices_at(self.node(view), view)


def choices_at(spot: Spot, view: View, limping: bool = True) -> list[Choice]:
    """What `Master.assess` gives. An open limp needs the networks again, so it may be left out."""
    assert view.seat is not None
    held, drawing, offered = class_of(view.hand), view.phase == "drawing", at.offered(spot.facts)
    offers = {slot: spot.usual for slot in range(at.SLOTS) if offered >> slot & 1}
    if limping and at.CALL not in offers:
        offers[at.CALL], _ = spot.offering("call", 0)
    mix = spot.usual.mix(held)
    choices = [
        Choice(_move(view, offer, slot), mix[slot], round(offer.values(view.seat)[slot][held], 2))
        for slot, offer in offers.items()
        if not drawing or may_draw(slot, held)
    ]
    return sorted(choices, key=lambda choice: (-choice.probability, -choice.expected))


def _move(view: View, offer: Offer, slot: int) -> Move:
    if view.phase != "drawing" or not slot:
        return offer.move(slot)
    return _draws(view.hand)[slot - 1]


@lru_cache(maxsize=4096)
def _draws(hand: tuple[Card, ...]) -> list[Move]:
    """Of one card, two and three. Each keeps the best of the rest."""
    cards = [(card, mask([card])) for card in hand]
    return [discard([card for card, bit in cards if not bit & kept]) for kept in best_sets(mask(hand))[2::-1]]


def _assess_showdown(view: View, balance: int) -> list[Choice]:
    """Showing is counted as winning each pot in which no hand shown so far is better."""
    shown = balance + sum([pot.amount for pot in open_pots(view)])
    if show_or_muck(view) is SHOW:
        return [Choice(SHOW, 1.0, shown), Choice(MUCK, 0.0, balance)]
    return [Choice(MUCK, 1.0, balance), Choice(SHOW, 0.0, balance)]
