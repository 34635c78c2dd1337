"""Runs Master's network in whole numbers, so that it plays alike on every platform.

A layer's row of weights is packed into one long integer, 64 bits a weight. One multiplication then scales
the whole row, which is what makes plain Python quick enough.

A file is a line that names the version, and then each layer, little-endian: its inputs, outputs and shift
(16 bits each), its biases (64 bits each) and its weights (16 bits each, a row an input).
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from pathlib import Path

LAYERS = ("state", "deeper", "context", "value", "move", "neck", "verdict")
READER_LAYERS = ("evidence", "weigh", "read")  # these follow, from version 2 on
SCALE = 1 << 12  # one, in every layer's output


class Layer:
    def __init__(self, data: bytes, start: int) -> None:
        header: tuple[int, ...] = struct.unpack_from("<3H", data, start)
        self.inputs, self.outputs, self.shift = header
        self._lanes = struct.Struct(f"<{self.outputs}q")
        self._signs = int.from_bytes(b"\x80\0\0\0\0\0\0\0" * self.outputs)
        row, first = struct.Struct(f"<{self.outputs}h"), start + 6 + self._lanes.size
        self.end = first + self.inputs * row.size
        self.biases, self.weights = self._lanes.unpack_from(data, start + 6), data[first : self.end]
        self._bias = self._pack(self.biases)
        self._rows = [self._pack(row.unpack_from(data, at)) for at in range(first, self.end, row.size)]

    def _pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*numbers), "little") ^ self._signs) - self._signs

    def bias_plus(self, offsets: Sequence[int]) -> int:
        return self._bias + (self._pack(offsets) << self.shift)

    def linear(self, inputs: Sequence[int], bias: int | None = None) -> list[int]:
        products = [value * row for value, row in zip(inputs, self._rows, strict=True) if value]
        total = sum(products, self._signs + (self._bias if bias is None else bias)) ^ self._signs
        shift = self.shift
        return [lane >> shift for lane in self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))]

    def rectified(self, inputs: Sequence[int], bias: int | None = None) -> list[int]:
        return [output if output > 0 else 0 for output in self.linear(inputs, bias)]


def magic(version: int) -> bytes:
    return f"twobad bigtwo {version}\n".encode()


class Network:
    """`inputs` are the widths that the version's features give: a state's, a move's and any evidence's."""

    def __init__(self, path: Path, version: int, inputs: tuple[int, ...]) -> None:
        data, start, layers = path.read_bytes(), len(magic(version)), {}
        if not data.startswith(magic(version)):
            raise ValueError(f"{path} does not hold Big Two weights of version {version}")
        try:
            for name in LAYERS if version == 1 else LAYERS + READER_LAYERS:
                layers[name] = Layer(data, start)
                start = layers[name].end
        except (struct.error, ValueError) as error:
            raise ValueError(f"The weights in {path} are cut short or damaged") from error
        widths = tuple(layers[name].inputs for name in ("state", "move", "evidence") if name in layers)
        if (widths, start) != (inputs, len(data)):
            raise ValueError(f"The weights in {path} do not fit this version's features")
        self.layers = layers

    def read(self, row: Sequence[int]) -> list[int]:
        """What an opponent's hand is like, each column from 0 to 64."""
        evidence, weigh, read = [self.layers[name] for name in READER_LAYERS]
        guesses = read.rectified(weigh.rectified(evidence.rectified(row)))
        return [min(guess * 64 // SCALE, 64) for guess in guesses]

    def judge(self, position: Sequence[int], moves: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
        """Each move's logit and expected score, times SCALE."""
        state, deeper, context, value, move, neck, verdict = [self.layers[name] for name in LAYERS]
        tower = deeper.rectified(state.rectified(position))
        steering, (worth,) = move.bias_plus(context.linear(tower)), value.linear(tower)
        verdicts = [verdict.linear(neck.rectified(move.rectified(row, steering))) for row in moves]
        return [(logit, worth + gain) for logit, gain in verdicts]
