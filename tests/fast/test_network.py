import pytest

pytest.importorskip("numba")

import numpy as np

from twobad.bots import network as plain
from twobad.fast import network


def test_the_compiled_pass_gives_exactly_what_the_plain_one_does():
    random, widths = np.random.default_rng(0), (9, 14, 5, 3)
    layers = [
        plain.Layer(
            random.integers(-32767, 32767, (inputs, outputs)).astype("<i2").tobytes(),
            random.integers(-(1 << 20), 1 << 20, outputs).tolist(),
            shift,
        )
        for inputs, outputs, shift in zip(widths, widths[1:], (5, 15, 12), strict=False)
    ]
    rows = random.integers(-64, 64, (50, widths[0]))
    outputs = network.forward([network.Dense(layer) for layer in layers], rows)
    assert outputs.tolist() == [plain.forward(layers, row) for row in rows.tolist()]
    assert outputs.min() < 0 < outputs.max()
