"""How these kernels are compiled, and the two methods of `int` that Numba lacks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from hashlib import sha256
from inspect import getmembers, isfunction
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload_method, register_jitable

F = TypeVar("F", bound=Callable[..., Any])
_numba: Any = numba

# The kernels, and every module whose functions or constants they compile in.
SOURCES = """
    fast/bigtwo/compiler fast/bigtwo/layout fast/bigtwo/observing fast/bigtwo/reading fast/bigtwo/sets
    fast/bigtwo/stepping fast/bigtwo/turns bigtwo/scoring bigtwo/sets bots/bigtwo/odds bots/bigtwo/splits
    bots/bigtwo/master1/columns bots/bigtwo/master1/features bots/bigtwo/master2/columns
    bots/bigtwo/master2/features bots/bigtwo/master2/reads bots/bigtwo/master2/stakes
"""


def _fingerprint() -> str:
    package = Path(__file__).parents[2]
    files = [package / f"{name}.py" for name in SOURCES.split()]
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def kernel(function: F) -> F:
    """An entry point: cached on disk, and free to run on several threads."""
    # Numba's cache watches only the function's own file, but is keyed by name: so name all its sources.
    function.__qualname__ += f"_{_fingerprint()}"
    return cast(F, _numba.njit(function, cache=True, nogil=True, error_model="numpy"))


def inner(function: F) -> F:
    """A part of a kernel that allocates nothing, and so need not count references to its arrays."""
    return cast(F, cast(Any, register_jitable)(_nrt=False, forceinline=True, error_model="numpy")(function))


def shared(function: F) -> F:
    """Let kernels call a plain Python function, which itself stays as it is."""
    return cast(F, cast(Any, register_jitable)(error_model="numpy")(function))


def share_module(module: ModuleType, allocating: Sequence[object] = (), but: Sequence[object] = ()) -> None:
    """Let kernels call the functions of a module, less those that are already compiled another way.

    Only those that allocate count references to their arrays, which would otherwise take most of the time.
    """
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__ and function not in but:
            cast(Any, register_jitable)(_nrt=function in allocating, error_model="numpy")(function)


def _ones(context: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return _numba.int64(_numba.int64), emit


def _length(context: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(_numba.boolean, False))
        return builder.sub(context.get_constant(_numba.int64, 64), zeros)

    return _numba.int64(_numba.int64), emit


def _add_method(name: str, instruction: Any) -> None:
    compiled = cast(Any, intrinsic)(instruction)
    cast(Any, overload_method)(_numba.types.Integer, name)(lambda number: lambda number: compiled(number))


_add_method("bit_count", _ones)
_add_method("bit_length", _length)
