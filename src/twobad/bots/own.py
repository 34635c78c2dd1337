"""Finds the class that `module:Class(depth=8)` names, and reads its parameters."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial
from importlib import import_module
from inspect import isbuiltin, signature
from typing import Any

from twobad.game import BadInput


def find(name: str, place: str) -> tuple[Callable[..., Any], bool]:
    """What is at `place` with the parameters in `name` bound, and whether it takes a seed as well."""
    module, _, attribute = place.strip().partition(":")
    try:
        found = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, ValueError, TypeError, SyntaxError) as error:
        raise BadInput(f"Cannot load the bot {name}: {error}") from error
    if not callable(found) or isbuiltin(found):
        raise BadInput(f"{name} is not a class")
    return bind(name, found)


def bind(name: str, found: Callable[..., Any]) -> tuple[Callable[..., Any], bool]:
    parameters = _parameters(name)
    try:
        takes = signature(found)
        seeded = "seed" in takes.parameters and "seed" not in parameters
        takes.bind(**parameters, **({"seed": 0} if seeded else {}))
    except (TypeError, ValueError) as error:
        raise BadInput(f"Cannot make the bot {name}: {error}") from error
    return partial(found, **parameters), seeded


def _parameters(name: str) -> dict[str, Any]:
    if "(" not in name:
        return {}
    try:
        match ast.parse("bot" + name[name.index("(") :], mode="eval").body:
            case ast.Call(func=ast.Name(), args=[], keywords=named) if all(one.arg for one in named):
                return {str(one.arg): ast.literal_eval(one.value) for one in named}
    except (SyntaxError, ValueError, TypeError):
        pass
    raise BadInput(f"Write the parameters of {name[:80]} by name, like Class(depth=8, file='best.zip')")
