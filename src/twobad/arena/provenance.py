"""What a bot is made of: the user's own modules, and the files that it names."""

from __future__ import annotations

import ast
import inspect
import os
import sys
import sysconfig
from collections.abc import Iterable
from contextlib import suppress
from hashlib import file_digest, sha256
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType

PACKAGE = os.path.join(os.path.dirname(os.path.dirname(__file__)), "")


def own_modules() -> dict[str, ModuleType]:
    """The imported Python modules that are neither ours, nor the standard library's, nor installed."""
    from importlib.metadata import distributions  # slow to import

    # Installers write a RECORD. They do so in any folder, such as the one that `uv run --with` lays on top.
    installed = {str(it.locate_file("")) for it in distributions() if it.read_text("RECORD") is not None}
    paths = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    folders = tuple([os.path.join(os.path.abspath(folder), "") for folder in (*installed, *paths)])
    files = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in [*sys.modules.items()]}
    return {
        name: sys.modules[name]
        for name, file in files.items()
        if isinstance(file, str)
        and file.endswith(".py")
        and not os.path.abspath(file).startswith(folders)
        and not name.startswith(("__", "twobad."))
        and name != "twobad"
        and name.partition(".")[0] not in sys.stdlib_module_names
        and sys.modules[name].__name__ == name
    }


def files_of(bot: object, parameters: Iterable[object] = ()) -> tuple[str, ...]:
    """The files that a bot's parameters, its attributes or its list of `files` name."""
    listed = getattr(bot, "files", ())
    values = [*parameters, *getattr(bot, "__dict__", {}).values(), *vars(type(bot)).values()]
    values += listed if isinstance(listed, list | tuple) else ()
    paths = {os.fspath(value) for value in values if isinstance(value, str | Path)}
    return tuple(sorted(filter(os.path.isfile, paths)))


def digest_of(path: str | Path) -> str:
    with open(path, "rb") as file:
        return file_digest(file, "sha256").hexdigest()[:16]


def code_digests(bot: object, factory: object) -> dict[str, str]:
    """By name, a digest of each of the user's modules that the bot's class, or what made it, draws on.

    Of a script, only the class counts, since the rest of it says how many games to play.
    """
    own, digests = own_modules(), dict[str, str]()
    waiting = [getattr(it, "__module__", "") for it in (*type(bot).__mro__, factory)]
    if type(bot).__module__ == "__main__":
        with suppress(OSError, TypeError):  # a class that was typed in has no source
            digests[type(bot).__name__] = sha256(inspect.getsource(type(bot)).encode()).hexdigest()[:16]
    seen = set[str]()
    while waiting:
        if (name := waiting.pop()) in seen or (name not in own and name != "__main__"):
            continue
        seen.add(name)
        if name in own:
            digests[name] = digest_of(str(own[name].__file__))
            waiting += _imported_from(own[name])
        for value in list(vars(sys.modules[name]).values()):
            source = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
            waiting += [source] if isinstance(source, str) else []
    return dict(sorted(digests.items()))


def _imported_from(module: ModuleType) -> list[str]:
    """The modules of its `from` imports, since a constant does not say where it came from."""
    statements = ast.parse(Path(str(module.__file__)).read_bytes()).body
    return [
        resolve_name("." * it.level + (it.module or ""), module.__package__)
        for it in statements
        if isinstance(it, ast.ImportFrom)
    ]
