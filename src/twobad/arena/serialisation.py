"""Pickles a job for another process or machine, with the source of the user's own modules if need be."""

from __future__ import annotations

import atexit
import pickle
import shutil
import site
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import lru_cache
from importlib import invalidate_caches
from pathlib import Path
from threading import Lock
from typing import Any

import cloudpickle

import twobad
from twobad.game import BadInput

_unpacking = Lock()  # a Dask worker has several threads


def pack(job: Callable[[Any], Any], *, with_sources: bool = False) -> bytes:
    try:
        pickled = cloudpickle.dumps(job)
    except (pickle.PicklingError, TypeError) as error:
        raise BadInput(f"This bot cannot be sent to a worker ({error}): name it, or use 1 worker") from error
    return pickle.dumps((twobad.__version__, _own_sources() if with_sources else {}, pickled))


def call(payload: bytes, piece: Any) -> Any:
    with _unpacking:
        job = _unpack(payload)
    return job(piece)


@lru_cache(maxsize=2)
def _unpack(payload: bytes) -> Any:
    version, sources, pickled = pickle.loads(payload)
    if version != twobad.__version__:
        raise BadInput(f"A worker has twobad {twobad.__version__}, and this machine has {version}")
    if sources:
        _install(sources)
    return pickle.loads(pickled)


def _own_sources() -> dict[str, bytes]:
    """The Python files of each imported module or package that is neither installed nor ours."""
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    installed = [Path(folder).resolve() for folder in folders]
    sources = {}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if not isinstance(file, str) or name.startswith("__") or name.partition(".")[0] == "twobad":
            continue
        path = Path(file).resolve()
        if path.suffix != ".py" or not path.is_file() or any(map(path.is_relative_to, installed)):
            continue
        place = name.replace(".", "/")
        if path.name == "__init__.py":
            for one in path.parent.rglob("*.py"):
                sources[f"{place}/{one.relative_to(path.parent).as_posix()}"] = one.read_bytes()
        else:
            sources[f"{place}.py"] = path.read_bytes()
    return sources


def _install(sources: dict[str, bytes]) -> None:
    folder = tempfile.mkdtemp(prefix="twobad-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for place, source in sources.items():
        Path(folder, place).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, place).write_bytes(source)
        # A worker outlives a run, and may hold the bot as it was before an edit.
        sys.modules.pop(place.removesuffix(".py").removesuffix("/__init__").replace("/", "."), None)
    sys.path.insert(0, folder)
    invalidate_caches()
