"""The kernels as one WebAssembly module, which a browser and `wasmtime` both run.

`twobad.fast.exports` lists its kernels, and `scripts/build_kernels.py` builds it.
"""

from __future__ import annotations

import sys

from twobad.compiled.instance import Buffer, Instance

__all__ = ["Buffer", "Instance", "instance"]


def instance() -> Instance:
    """This thread's instance of the module, started when first needed."""
    if sys.platform == "emscripten":
        from twobad.compiled.browser import current
    else:
        from twobad.compiled.native import current
    if current().trapped:
        return current(afresh=True)
    return current()
