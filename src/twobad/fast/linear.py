"""A layer of `bots.network` for one row, exactly, by dot products of 16-bit pairs in 32-bit lanes.

Only the inputs that are not 0 are multiplied. Lanes may wrap, so long as each finished sum fits: by
Cauchy-Schwarz it does while the inputs' norm, times the largest norm of a column, is under 2 ** 31.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from twobad.bots.network import SHAPE_SIZE
from twobad.fast.jit import Array, cgutils, subroutine, types

Layers = tuple[Array, Array, Array, Array, Array, Array]  # from `bots.network.pack`
LAYERS = types.Tuple([types.Array(types.Integer(f"int{bits}"), 1, "C") for bits in (64, 64, 16, 16, 32, 64)])
LIMB = 15  # bits of an input that are multiplied at a time; the products of any two rows fit in a lane
HALF = 1 << LIMB - 1
_I16, _I32, _I64 = ir.IntType(16), ir.IntType(32), ir.IntType(64)


@subroutine
def linear(layers: Layers, number: int, inputs: Array, outputs: Array) -> int:
    """Apply a layer to whole numbers of up to 45 bits, and give the number of outputs.

    `inputs` must have OVERREAD numbers to spare at its end, whatever they hold.
    """
    shapes, biases, weights, values, starts, sums = layers
    at = number * SHAPE_SIZE
    rows, width, shift, first_weight = shapes[at], shapes[at + 1], shapes[at + 2], shapes[at + 4]
    if not shapes[at + 5]:
        shapes[at + 5] = _most_energy(weights[first_weight:], rows, width)
    before, limit = biases[shapes[at + 3] :], shapes[at + 5]
    count = energy = rest = 0
    for block in range(0, rows, 64):
        present = _nonzero(inputs, block) & (-1 if rows - block >= 64 else (1 << rows - block) - 1)
        while present:
            row = block + _trailing_zeros(present)
            present &= present - 1
            value: Any = np.int64(inputs[np.uint64(row)])
            low = (value + HALF & 2 * HALF - 1) - HALF
            energy, rest = energy + low * low, rest | value + HALF >> LIMB
            if energy > limit and count > 1:
                _add_rows(layers, count, width, 0, before)
                before, count, energy = sums, 0, low * low
            values[np.uint64(count)], starts[np.uint64(count)] = low, first_weight + row * width
            count += 1
    _add_rows(layers, count, width, 0, before)
    if rest:
        _add_high_limbs(layers, number, inputs)
    for column in range(width):
        outputs[column] = sums[column] >> shift
    return int(width)


@subroutine
def _most_energy(weights: Array, rows: int, width: int) -> int:
    """The greatest sum of squared inputs with which no output can pass 32 bits."""
    largest = 1
    for column in range(width):
        total: Any = 0
        for row in range(rows):
            total += np.int64(weights[row * width + column]) ** 2
        largest = max(largest, total)
    return ((1 << 62) - 1) // largest


@subroutine
def _add_high_limbs(layers: Layers, number: int, inputs: Array) -> None:
    shapes, _, _, values, starts, sums = layers
    at = number * SHAPE_SIZE
    rows, width, first_weight, limit = shapes[at], shapes[at + 1], shapes[at + 4], shapes[at + 5]
    place, carry, rest = LIMB, HALF, 1
    while rest:
        count = energy = rest = 0
        for row in range(rows):
            high: Any = np.int64(inputs[row]) + carry >> place
            if high:
                low = (high + HALF & 2 * HALF - 1) - HALF
                energy, rest = energy + low * low, rest | high + HALF >> LIMB
                if energy > limit and count > 1:
                    _add_rows(layers, count, width, place, sums)
                    count, energy = 0, low * low
                values[count], starts[count] = low, first_weight + row * width
                count += 1
        _add_rows(layers, count, width, place, sums)
        place, carry = place + LIMB, carry + (HALF << place)


@subroutine
def _add_rows(layers: Layers, count: int, width: int, place: int, before: Array) -> None:
    """The sums become `before` plus each listed row times its value, shifted up by `place`."""
    _, _, weights, values, starts, sums = layers
    values[count] = starts[count] = column = 0
    while width - column > 16:
        _add_32_columns(weights, values, starts, count, column, place, before, sums)
        column += 32
    while column < width:
        _add_8_columns(weights, values, starts, count, column, place, before, sums)
        column += 8


def _pointer(builder: Any, start: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(start, [index], inbounds=True), kind.as_pointer())


def _shuffle(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, len(lanes)), lanes))


def _splat(builder: Any, number: Any, lanes: int) -> Any:
    vector = builder.insert_element(ir.Constant(ir.VectorType(number.type, lanes), None), number, _I32(0))
    return _shuffle(builder, vector, vector, [0] * lanes)


def _dot(builder: Any, first: Any, second: Any) -> Any:
    """Adds neighbouring products. It is a function of its own, for which WebAssembly has an instruction."""
    dot = builder.module.globals.get("twobad.dot")
    if dot is None:
        kind = ir.FunctionType(ir.VectorType(_I32, 4), [first.type] * 2)
        dot = ir.Function(builder.module, kind, "twobad.dot")
        dot.linkage, inner = "internal", ir.IRBuilder(dot.append_basic_block())
        products = inner.mul(*[inner.sext(vector, ir.VectorType(_I32, 8)) for vector in dot.args])
        inner.ret(inner.add(*[_shuffle(inner, products, products, [*range(odd, 8, 2)]) for odd in (0, 1)]))
    return builder.call(dot, [first, second])


def _adder(columns: int) -> Any:
    """`_add_rows` for so many columns, whose sums stay in registers. Numba has no vector types of its own."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        weights, values, starts, count, column, place, before, sums = [
            context.make_array(kind)(context, builder, given).data if isinstance(kind, types.Array) else given
            for kind, given in zip(signature.args, arguments, strict=True)
        ]
        narrow, lanes, wide = ir.VectorType(_I16, 8), ir.VectorType(_I32, 4), ir.VectorType(_I64, 4)
        totals = [cgutils.alloca_once_value(builder, lanes(None)) for _ in range(columns // 4)]
        weights, count = builder.gep(weights, [column]), builder.trunc(count, _I32)
        with cgutils.for_range_slice(builder, _I32(0), count, _I32(2), _I32) as (index, _):
            pair = builder.load(_pointer(builder, values, index, _I32), align=2)
            factors = builder.bitcast(_splat(builder, pair, 4), narrow)
            firsts = [builder.load(builder.gep(starts, [builder.add(index, _I32(it))])) for it in (0, 1)]
            rows = [builder.gep(weights, [first]) for first in firsts]
            for part in range(columns // 8):
                upper, lower = [
                    builder.load(_pointer(builder, it, _I32(8 * part), narrow), align=2) for it in rows
                ]
                for half, total in enumerate(totals[2 * part : 2 * part + 2]):
                    woven = _shuffle(
                        builder, upper, lower, [4 * half + it // 2 + it % 2 * 8 for it in range(8)]
                    )
                    builder.store(builder.add(builder.load(total), _dot(builder, woven, factors)), total)
        for part, total in enumerate(totals):
            at = builder.add(column, _I64(4 * part))
            added = builder.shl(builder.sext(builder.load(total), wide), _splat(builder, place, 4))
            added = builder.add(added, builder.load(_pointer(builder, before, at, wide), align=8))
            builder.store(added, _pointer(builder, sums, at, wide), align=8)

    def typed(
        context: Any, weights: Any, values: Any, starts: Any, n: Any, at: Any, up: Any, before: Any, sums: Any
    ) -> Any:
        return types.void(weights, values, starts, types.int64, types.int64, types.int64, before, sums), emit

    return intrinsic(typed)


_add_32_columns, _add_8_columns = _adder(32), _adder(8)


def _nonzero_bits(context: Any, numbers: Any, start: Any) -> Any:
    """A bit for each of the 64 numbers from `start` on that is not 0."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        size, found = signature.args[0].dtype.bitwidth, _I64(0)
        lanes = 128 // size
        kind = ir.VectorType(ir.IntType(size), lanes)
        for part in range(0, 64, lanes):
            at = builder.add(arguments[1], _I64(part))
            flags = builder.icmp_signed(
                "!=", builder.load(_pointer(builder, data, at, kind), align=2), kind(None)
            )
            bits = builder.zext(builder.bitcast(flags, ir.IntType(lanes)), _I64)
            found = builder.or_(found, builder.shl(bits, _I64(part)))
        return found

    return types.int64(numbers, types.int64), emit


def _count_trailing(context: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.true_bit)

    return types.int64(types.int64), emit


_nonzero: Any = intrinsic(_nonzero_bits)
_trailing_zeros: Any = intrinsic(_count_trailing)
