"""Builds the WebAssembly module again: `uv run --group wasm scripts/build_kernels.py`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

with TemporaryDirectory() as folder:
    # Numba reads these as it starts. Its cache holds optimised code, so it gets an empty one.
    os.environ.update(NUMBA_OPT="0", NUMBA_CACHE_DIR=folder)
    from twobad.compiled.instance import FILE
    from twobad.fast import staleness, wasm

    size = FILE.write_bytes(wasm.build(Path(folder)) + staleness.stamp())
print(f"Wrote {FILE}: {size:,} bytes")
