"""A network that answers for every class of hand at once, and the gathering of its gradients."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from twobad.bots.badugi.master2.classes import CLASSES
from twobad.bots.badugi.master2.heads_up import RANK, SLOTS
from twobad.fast.jit import Array
from twobad.train.badugi.heads_up.cards import cards
from twobad.train.badugi.learning.network import Network, Optimiser


class RangeNetwork:
    """The trunk reads a turn, and gives RANK coefficients for each slot of each head.

    A slot's output for a class is the product of those with the class's column of `basis`.
    """

    def __init__(self, inputs: int, widths: Sequence[int], heads: int, random: np.random.Generator) -> None:
        self.trunk = Network.fresh([inputs, *widths, heads * SLOTS * RANK], random)
        # Begun from the hands' ranks, so that like hands start out alike.
        traits = np.column_stack([cards().traits, np.ones(CLASSES)])
        _, sizes, directions = np.linalg.svd(traits.T, full_matrices=False)
        self.basis: Array = (directions * np.sqrt(sizes[:, None]))[:RANK].astype(np.float32)
        self.parameters = [*self.trunk.parameters, self.basis]
        self.optimiser = Optimiser(self.parameters, last=3)

    def arrays(self) -> list[Array]:
        return self.parameters + self.optimiser.means + self.optimiser.squares

    def __call__(self, inputs: Array) -> Array:
        """The first head's outputs: [turn, slot, class]."""
        return self.spread(self.trunk(inputs).reshape(len(inputs), -1, SLOTS, RANK)[:, 0])

    def spread(self, coefficients: Array) -> Array:
        found: Array = coefficients.reshape(-1, RANK) @ self.basis
        return found.reshape(*coefficients.shape[:-1], CLASSES)


class Lesson:
    """One step of learning. The trunk runs once on all turns, which are then spread a few at a time."""

    def __init__(self, network: RangeNetwork, inputs: Array) -> None:
        self._network, self._activations = network, network.trunk.activations(inputs)
        self.coefficients = self._activations[-1].reshape(len(inputs), -1, SLOTS, RANK)
        self.slopes, self._basis = np.zeros_like(self.coefficients), np.zeros_like(network.basis)

    def add(self, where: tuple[Array | slice | int, ...], slope: Array) -> None:
        """Note the loss's slope for each class, at these turns, heads and slots."""
        coefficients, flat = self.coefficients[where], slope.reshape(-1, CLASSES)
        self._basis += coefficients.reshape(-1, RANK).T @ flat
        self.slopes[where] = (flat @ self._network.basis.T).reshape(coefficients.shape)

    def learn(self, rate: float, number: int) -> None:
        gradients = self._network.trunk.gradients(
            self._activations, self.slopes.reshape(len(self.slopes), -1)
        )
        self._network.optimiser.step([*gradients, self._basis], rate, number)
