"""How Badugi's kernels are compiled."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numba.extending
import numpy as np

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
