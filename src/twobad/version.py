"""The version of this build: its release, and a hash of its code and weights."""

import os
from functools import cache
from hashlib import sha256

RELEASE = "0.2.0"
_TEXT, _WEIGHTS = (".py", ".txt", ".json"), (".bin", ".wasm")


@cache
def version() -> str:
    """Taken from the files, so that it also tells an edited clone, or one that was pulled and not built."""
    root, digest = os.path.dirname(__file__), sha256()
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(set(folders) - {"__pycache__", "page"})  # both are made from the rest
        for name in sorted(names):
            if name.endswith((*_TEXT, *_WEIGHTS)) and not name.startswith("."):
                with open(path := os.path.join(folder, name), "rb") as file:
                    data = file.read()
                if not name.endswith(_WEIGHTS):
                    data = data.replace(b"\r\n", b"\n")  # as git may check them out on Windows
                digest.update(f"{path[len(root) :].replace(os.sep, '/')} {len(data)}".encode())
                digest.update(data)
    return f"{RELEASE}+{digest.hexdigest()[:10]}"
