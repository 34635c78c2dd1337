"""Quick random numbers that are the same in CPython, Pyodide and compiled code."""

from __future__ import annotations

from collections.abc import MutableSequence

_MASK = 0xFFFFFFFF


def generator(seed: int) -> list[int]:
    """A state for `below`."""
    random = [0x9E3779B9, seed & _MASK, seed >> 32 & _MASK, 1]
    for _ in range(16):
        below(random, 1)
    return random


def below(random: MutableSequence[int], limit: int) -> int:
    """A number below `limit`, by SFC32: a generator on which Python and machine words agree."""
    a, b, c = random[0], random[1], random[2]
    value = (a + b + random[3]) & _MASK
    random[0], random[1] = b ^ b >> 9, (c + (c << 3)) & _MASK
    random[2], random[3] = ((c << 21 | c >> 11) + value) & _MASK, (random[3] + 1) & _MASK
    return value * limit >> 32
