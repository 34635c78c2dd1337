"""The decorators with which Numba compiles every kernel, and the key under which it caches them.

Most code is compiled without reference counts (`_nrt=False`), which would outweigh its work. Such code must
neither allocate nor return an array.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from inspect import getmembers, isfunction
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numba.extending
import numpy as np
from filelock import FileLock
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock

Array = np.ndarray[Any, Any]
F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba
types, cgutils = _numba.types, _numba.core.cgutils  # as Any, since Numba has few annotations
_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(r"^from (twobad[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_registered: set[Callable[..., Any]] = set()
REPLACEMENTS: dict[Callable[..., Any], Callable[..., Any]] = {}


def kernel(function: F) -> F:
    """An entry point from Python. It is cached on disk, and may run on several threads."""
    return _kernel(function, _nrt=False)


def allocating_kernel(function: F) -> F:
    return _kernel(function)


def fastmath_kernel(function: F) -> F:
    """A kernel that may reorder floating-point arithmetic: for training, never for a bot's move."""
    return _kernel(function, _nrt=False, fastmath=True)


def inline(function: F) -> F:
    """Let kernels call a function, compiled into each caller. Python can still call it as it is."""
    return _register(function, _nrt=False, forceinline=True)


def subroutine(function: F) -> F:
    """The same for a function that is too large to inline."""
    return _register(function, _nrt=False)


def allocating(function: F) -> F:
    """The same for a function that allocates or returns an array."""
    return _register(function, _nrt=True)


def register_module(module: ModuleType, decorator: Callable[[Any], Any] = subroutine) -> None:
    """Apply a decorator to each of a module's functions that has none yet."""
    for _, function in getmembers(module, isfunction):
        if function.__module__ == module.__name__:
            decorator(function)


def replace(function: Callable[..., Any], compiled: Callable[..., Any], **options: bool) -> None:
    """Have kernels run `compiled` wherever they call `function`."""
    REPLACEMENTS[function] = compiled
    _registered.add(function)
    _numba.extending.overload(function, {"error_model": "numpy", **options}, strict=False)(
        lambda *arguments: compiled
    )


def _register(function: F, **options: bool) -> F:
    if function not in _registered:
        _registered.add(function)
        _numba.extending.register_jitable(error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    return function


def _kernel(function: F, **options: bool) -> F:
    # Numba's cache watches only the function's own file, but is keyed by name.
    function.__qualname__ += f"_{fingerprint(function.__module__)}"
    options |= {"cache": True, "nogil": True, "no_cfunc_wrapper": True}
    dispatcher = _numba.njit(function, error_model="numpy", **options)
    load_or_compile = dispatcher.compile
    lock = FileLock(Path(dispatcher.stats.cache_path, f"{function.__module__}.{function.__name__}.lock"))

    def compile_once(signature: Sequence[Any]) -> Any:
        """Of several processes that start together, one compiles and the others load its result."""
        with global_compiler_lock, lock, event.install_listener("numba:compile", _Notice()):
            return load_or_compile(signature)

    dispatcher.compile = compile_once
    return cast(F, dispatcher)


class _Notice(event.Listener):
    given = False

    def on_start(self, event: Any) -> None:
        if not _Notice.given:
            _Notice.given = True
            logging.getLogger(__name__).warning("Compiling twobad's kernels, once. This can take a minute.")

    def on_end(self, event: Any) -> None:
        pass


@cache
def fingerprint(module: str) -> str:
    """A hash of a module's source, and of every module of ours that it imports, directly or not."""
    found, waiting = {module}, [module]
    while waiting:
        for package, names in _IMPORT.findall(_source(waiting.pop())):
            for name in re.findall(r"(?:^|[,(])\s*(\w+)", names):
                imported = f"{package}.{name}" if _source(f"{package}.{name}") else package
                if imported not in found:
                    found.add(imported)
                    waiting.append(imported)
    return sha256("".join(map(_source, sorted(found))).encode()).hexdigest()[:12]


@cache
def _source(module: str) -> str:
    path = _ROOT.joinpath(*module.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    return path.read_text(encoding="utf-8") if path.is_file() else ""


# Numba's integers lack bit_count and bit_length.
def _bit_count(context: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return _numba.int64(_numba.int64), emit


def _bit_length(context: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(_numba.boolean, False))
        return builder.sub(context.get_constant(_numba.int64, 64), zeros)

    return _numba.int64(_numba.int64), emit


def _add_method(name: str, instruction: Any) -> None:
    compiled = _numba.extending.intrinsic(instruction)
    _numba.extending.overload_method(_numba.types.Integer, name)(
        lambda number: lambda number: compiled(number)
    )


_add_method("bit_count", _bit_count)
_add_method("bit_length", _bit_length)
