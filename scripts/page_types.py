"""Writes what the page takes from Python: message types, the engines' sentences and the choices on offer."""

import json
import pkgutil
import shutil
import types
from dataclasses import MISSING, fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import charset_normalizer

from twobad import app, bigtwo
from twobad.analysis import money, skill
from twobad.analysis.bigtwo import puzzles
from twobad.analysis.histories import filters, leaks, prizes, summaries
from twobad.app import answers, coach, pad, tracker_answers
from twobad.bigtwo.rules import CHOICES
from twobad.bigtwo.sets import KINDS, RANKS, STRAIGHTS
from twobad.game import Refusal
from twobad.server import messages as http
from twobad.server.clubs import messages as clubs
from twobad.server.results.pools import POOLS
from twobad.table import ranked
from twobad.table.formats import sit_and_go
from twobad.table.games import SLOW_CLOCK
from twobad.table.protocol import commands, messages, names, refusals

OUT = Path(__file__).resolve().parents[1] / "web/generated"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", Any: "unknown"}
FOR_PROGRAMS = [*refusals.FOR_PROGRAMS, "request.unknown-field", "request.bad-field"]
ALIASES = {hint: name for name, hint in vars(messages).items() if get_origin(hint) is Literal}


def typescript(hint: Any, *, named: bool = True) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in (messages.Chips, messages.Worth):
        return "Chips"
    if origin is Annotated:  # Python fills in the settings that a request leaves out
        return "Partial<Settings>" if arguments[0] is messages.Settings else typescript(arguments[0])
    if origin is Literal:
        return ALIASES[hint] if named and hint in ALIASES else " | ".join(map(json.dumps, arguments))
    if origin in (Union, types.UnionType, NotRequired):
        return " | ".join(map(typescript, arguments))
    if origin is list:
        return f"({typescript(arguments[0])})[]"
    if origin is dict:
        return f"Record<string, {typescript(arguments[1])}>"
    if is_dataclass(hint):
        parts = [f'type: "{hint.type}"'] if hasattr(hint, "type") else []
        parts += [
            f"{it.name}{'' if it.default is MISSING else '?'}: {typescript(it.type)}" for it in fields(hint)
        ]
        return f"{{ {'; '.join(parts)} }}"
    return str(hint.__name__) if is_typeddict(hint) else PLAIN[hint]


def declarations() -> str:
    lines = ["export type Chips = number & { readonly needsUnit?: true };"]
    declared = {}
    for module in (
        money,
        skill,
        leaks,
        filters,
        prizes,
        summaries,
        answers,
        tracker_answers,
        coach,
        messages,
        http,
        clubs,
    ):
        declared |= vars(module)
    for name, value in declared.items():
        if is_typeddict(value):
            lines.append(f"export interface {name} {{")
            for field, hint in get_type_hints(value, include_extras=True).items():
                lines.append(
                    f"  {field}{'?' if get_origin(hint) is NotRequired else ''}: {typescript(hint)};"
                )
            lines.append("}")
        elif get_origin(value) is Literal:
            lines.append(f"export type {name} = {typescript(value, named=False)};")
    lines.append(f"export type Command = {typescript(commands.Incoming | commands.Hello)};")
    for title, part in (("Requests", "request"), ("Answers", "return")):
        lines.append(f"export interface {title} {{")
        for kind, handler in app.all_handlers().items():
            lines.append(f'  "{kind}": {typescript(handler.__annotations__[part])};')
        lines.append("}")
    return "\n".join(lines) + "\n"


def sentences() -> dict[str, str]:
    """Every sentence that Python may send as a code, for the page to show."""
    found: dict[str, str] = {}
    modules = [import_module("twobad.server.refusals")]
    for package in map(import_module, ("twobad.analysis", "twobad.table")):
        modules += [
            import_module(m.name) for m in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        ]
    for module in modules:
        found |= getattr(module, "SENTENCES", {})
    kinds = [Refusal]
    for kind in kinds:
        kinds += kind.__subclasses__()
        found |= kind.sentences
    return {code: found[code] for code in sorted(found) if code not in FOR_PROGRAMS}


def catalogue() -> dict[str, Any]:
    return {
        "protocol": messages.PROTOCOL,
        "state_version": messages.STATE_VERSION,
        "presets": {name: rules.to_dict() for name, rules in bigtwo.PRESETS.items()},
        "choices": CHOICES,
        "switches": [it.name for it in fields(bigtwo.Rules) if isinstance(it.default, bool)],
        "ranks": RANKS,
        "kinds": KINDS,
        "straights": STRAIGHTS,
        "points": ranked.POINTS,
        "puzzles": puzzles.count(),
        "emotes": get_args(messages.EmoteName),
        "hands_a_level": sit_and_go.HANDS_A_LEVEL,
        "for_programs": FOR_PROGRAMS,
        "pools": POOLS,
        "report_reasons": get_args(http.ReportReason),
        "limits": {
            "request": app.MAX_REQUEST,
            "name": names.MAX_NAME,
            "pad": pad.MOST_PEOPLE,
            "slow_clock": SLOW_CLOCK,
        },
    }


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    # The one library that the device needs is plain Python, and the build packs it beside ours.
    unneeded = shutil.ignore_patterns("cli", "__main__.py", "__pycache__", "*.so", "*.pyd", "py.typed")
    shutil.copytree(
        charset_normalizer.__path__[0], OUT / "charset_normalizer", ignore=unneeded, dirs_exist_ok=True
    )
    (OUT / "messages.ts").write_text(declarations(), encoding="utf-8")
    for name, content in (("sentences", sentences()), ("catalogue", catalogue())):
        (OUT / f"{name}.json").write_text(json.dumps(content), encoding="utf-8")
