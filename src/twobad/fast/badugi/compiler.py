"""How Badugi's kernels are compiled."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from inspect import isfunction
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numba.extending
import numpy as np

import twobad.fast.bigtwo.compiler  # noqa: F401 (gives compiled integers bit_count and bit_length)

Array = np.ndarray[Any, Any]
F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
_OPTIONS = {"fastmath": True, "error_model": "numpy", "nogil": True, "_nrt": False}


def kernel(function: F) -> F:
    """Compile a function that allocates nothing: counting references to its arrays would outweigh its work.

    Nothing is cached on disk, which Numba cannot do for recursion and would not renew for a changed callee.
    """
    return cast(F, _numba.njit(function, **_OPTIONS))


def kernel_part(function: F) -> F:
    """A kernel that is compiled into its callers, where passing its many arrays would outweigh its work."""
    return cast(F, _numba.njit(function, forceinline=True, **_OPTIONS))


_inlined: set[Callable[..., Any]] = set()


def inline(*functions: Callable[..., Any]) -> None:
    """Let kernels call these plain functions, so that Python and compiled code share one source."""
    for function in functions:
        if function not in _inlined:
            _inlined.add(function)
            _numba.extending.register_jitable(_nrt=False, forceinline=True)(function)


def inline_module(*modules: ModuleType) -> None:
    """Let kernels call every function that these modules define."""
    for module in modules:
        inline(*[it for it in vars(module).values() if isfunction(it) and it.__module__ == module.__name__])


def inner(function: F) -> F:
    """A small part of a kernel, which is compiled into its callers."""
    inline(function)
    return function


def subroutine(function: F) -> F:
    """A larger part of a kernel, which is compiled once."""
    return cast(F, _numba.extending.register_jitable(**_OPTIONS)(function))


def _sources(name: str, found: set[str]) -> set[str]:
    """Our modules that this one draws on, itself included."""
    if name.startswith("twobad.") and name not in found:
        found.add(name)
        for value in list(vars(sys.modules[name]).values()):
            if isinstance(value, ModuleType) or isfunction(value):
                _sources(value.__name__ if isinstance(value, ModuleType) else value.__module__, found)
    return found


@cache
def _fingerprint(module: str) -> str:
    files = [Path(sys.modules[name].__file__ or "") for name in sorted(_sources(module, set()))]
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


def cached_kernel(function: F) -> F:
    """A kernel that is kept on disk, and so may not be recursive."""
    # Numba's cache watches only the function's own file, but is keyed by name: so name all its sources.
    function.__qualname__ += f"_{_fingerprint(function.__module__)}"
    return cast(F, _numba.njit(function, cache=True, **_OPTIONS))
