"""Turns the network's outputs, or the limit table's rows, into moves."""

from __future__ import annotations

from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Self

from twobad.badugi import Move, View
from twobad.badugi.moves import CALL, CHECK, FOLD, MUCK, SHOW, bet, discard, raise_to
from twobad.bots.badugi.master1.strategy import Strategy
from twobad.bots.badugi.master2 import actions, heads_up, limit, network
from twobad.bots.badugi.master2.classes import class_of
from twobad.bots.badugi.master2.facts import DRAWING, HAND, facts_of, mask
from twobad.bots.badugi.master2.features import FEATURES, RIVALS, describe
from twobad.bots.badugi.master2.heads_up import HeadsUp, RangeNetwork
from twobad.bots.badugi.master2.network import OUTPUT_ONE, Network
from twobad.bots.badugi.player import dice, open_pots, require_turn, show_or_muck
from twobad.game import BadInput

RAREST = 100  # an action under one part in this many of the likeliest is noise, and is never taken
# Training's pull toward variety guards a pot between two players, at any table. With more still in it mostly
# costs chips, so there the probabilities are raised to this power.
CROWD_POWER = 2
EXP_STEPS = 64  # of a logit
# exp(-step / 64) in whole numbers, since floating-point exp differs between platforms.
EXP_TABLE = list(
    accumulate(range(8 * EXP_STEPS), lambda weight, _: weight * 1057095000 >> 30, initial=1 << 30)
)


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
    """`weights` is a folder that `twobad train badugi` wrote, in place of the shipped files."""

    def __init__(self, seed: int = 0, weights: str | Path | None = None) -> None:
        self.seed, self._folder = seed, weights
        if weights is not None:
            for missing in [file for file in self.files if not file.is_file()]:
                raise BadInput(f"There are no weights at {missing}")
            self._own  # noqa: B018 - read now, so that a bad file is refused before any game

    @property
    def files(self) -> list[Path]:
        """Those that its play depends on."""
        shipped = [network.FILE, heads_up.FILE, limit.FILE]
        return shipped if self._folder is None else [Path(self._folder, file.name) for file in shipped]

    @cached_property
    def _own(self) -> tuple[Network, HeadsUp, Strategy]:
        try:
            return _unpacked(*[file.read_bytes() for file in self.files])
        except BadInput as error:
            raise BadInput(f"{self._folder}: {error}") from error

    @property
    def network(self) -> Network:
        return network.shipped() if self._folder is None else self._own[0]

    @property
    def heads_up(self) -> HeadsUp:
        return heads_up.shipped() if self._folder is None else self._own[1]

    @property
    def table(self) -> Strategy:
        return limit.shipped() if self._folder is None else self._own[2]

    def __getstate__(self) -> dict[str, object]:
        """A copy reads the files for itself."""
        return {name: value for name, value in vars(self).items() if name != "_own"}

    def act(self, view: View) -> Move:
        require_turn(view)
        if view.phase == "showdown":
            return show_or_muck(view)
        facts = facts_of(view)
        weights = self._table_weights(view) or _Verdict(self, view, facts).weights()
        roll = dice(self.seed, view).below(sum(weights.values())) if len(weights) > 1 else 0
        for action, weight in weights.items():
            roll -= weight
            if roll < 0:
                return _move(view, facts, action)
        raise AssertionError("the roll is under the sum of the weights")

    def assess(self, view: View) -> list[Choice]:
        """Every move that it considers, likeliest first, with those that it never makes at probability 0."""
        require_turn(view)
        assert view.seat is not None
        balance = view.stacks[view.seat] - view.rules.stacks[view.seat]
        if view.phase == "showdown":
            return _assess_showdown(view, balance)
        facts = facts_of(view)
        verdict = _Verdict(self, view, facts)
        weights = self._table_weights(view) or verdict.weights()
        whole = sum(weights.values())
        choices = [
            Choice(_move(view, facts, action), weights.get(action, 0) / whole, round(balance + gain, 2))
            for action, gain in verdict.gains().items()
        ]
        return sorted(choices, key=lambda choice: (-choice.probability, -choice.expected))

    def _table_weights(self, view: View) -> dict[int, int] | None:
        return limit.table_weights(view, self.table) if limit.is_solved(view.rules) else None


@lru_cache(maxsize=2)  # a match makes its bots afresh for every game
def _unpacked(general: bytes, two: bytes, table: bytes) -> tuple[Network, HeadsUp, Strategy]:
    return Network(general), HeadsUp(two), Strategy(table)


class _Verdict:
    """What the network for this table makes of a turn."""

    def __init__(self, master: Master, view: View, facts: list[int]) -> None:
        self._facts, self._features, self._legal = facts, [0] * FEATURES, actions.legal_actions(facts)
        self._pot, _ = describe(facts, self._features)
        self._two = master.heads_up if heads_up.covers(view.rules) else None
        self._logits, self._values = ([], []) if self._two else master.network(self._features)

    def weights(self) -> dict[int, int]:
        """Of the actions that it takes."""
        logits = self._by_action(self._two.logits) if self._two else self._logits
        sound = _listed(self._legal & ~(0 if self._two else actions.shunned(self._features)))
        highest = max([logits[action] for action in sound])
        scale = EXP_STEPS * (CROWD_POWER if self._features[RIVALS] else 1)
        steps = {action: (highest - logits[action]) * scale // OUTPUT_ONE for action in sound}
        weights = {action: EXP_TABLE[min(step, 8 * EXP_STEPS)] for action, step in steps.items()}
        return {action: weight for action, weight in weights.items() if weight * RAREST >= EXP_TABLE[0]}

    def gains(self) -> dict[int, float]:
        """The chips that each legal action should gain."""
        values = self._by_action(self._two.gains) if self._two else self._values
        return {
            action: 0 if action == actions.FOLD else values[action] * self._pot / OUTPUT_ONE
            for action in _listed(self._legal)
        }

    def _by_action(self, network: RangeNetwork) -> list[int]:
        slots = network(self._features, class_of(self._facts[HAND]))
        return [0] * actions.PAT * self._facts[DRAWING] + slots


def _listed(bits: int) -> list[int]:
    return [action for action in range(actions.ACTIONS) if bits >> action & 1]


def _move(view: View, facts: list[int], action: int) -> Move:
    if action >= actions.PAT:
        thrown = actions.thrown(facts[HAND], action)
        return discard([card for card in view.hand if mask([card]) & thrown])
    if action > actions.CALL:
        return (bet if view.legal_moves[-1].action == "bet" else raise_to)(actions.raise_total(facts, action))
    return FOLD if action == actions.FOLD else CALL if view.to_call else CHECK


def _assess_showdown(view: View, balance: int) -> list[Choice]:
    """Showing is counted as winning each pot in which no hand shown so far is better."""
    shown = balance + sum([pot.amount for pot in open_pots(view)])
    if show_or_muck(view) is SHOW:
        return [Choice(SHOW, 1.0, shown), Choice(MUCK, 0.0, balance)]
    return [Choice(MUCK, 1.0, balance), Choice(SHOW, 0.0, balance)]
