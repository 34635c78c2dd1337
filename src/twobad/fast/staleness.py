"""Tells whether the WebAssembly module was built from today's source.

The fingerprint covers the functions and constants that go into it, and no other part of their files.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from hashlib import sha256
from inspect import getsource
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba.core.types import Type

from twobad.fast import jit, wasm

_COMMENTS = re.compile(r'\s*"""[\s\S]*?"""|\s*#.*')


def stamp() -> bytes:
    """A custom section, which ends the module."""
    digest = sha256("\n".join(_sources(wasm.build, set())).encode()).hexdigest()
    body = b"\x07sources" + digest.encode()
    return bytes([0, len(body)]) + body


def _sources(value: Any, seen: set[Any]) -> Iterator[str]:
    value = getattr(value, "_defn", None) or getattr(value, "py_func", value)  # inside Numba's wrappers
    if isinstance(value, FunctionType | type):
        if value.__module__.startswith("twobad") and value not in seen:
            seen.add(value)
            if isinstance(value, type):
                yield repr(getattr(value, "_fields", value.__name__))
            elif value.__module__ != jit.__name__:
                yield from _function(jit.REPLACEMENTS.get(value, value), seen)
    elif isinstance(value, dict | tuple | list):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _sources(part, seen)
    elif isinstance(value, np.ndarray | np.generic):
        yield repr(value.tolist())
    elif isinstance(value, int | float | str | bytes | Type):
        yield str(value)


def _function(function: Any, seen: set[Any]) -> Iterator[str]:
    yield _COMMENTS.sub("", getsource(function))
    names, scope = sorted(set(_names(function.__code__))), function.__globals__
    for value in [scope[name] for name in names if name in scope]:
        if not isinstance(value, ModuleType):
            yield from _sources(value, seen)
        elif value.__name__.startswith("twobad"):
            yield from _sources([vars(value)[name] for name in names if name in vars(value)], seen)
    yield from _sources([cell.cell_contents for cell in function.__closure__ or ()], seen)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
