import ast
import sys
from pathlib import Path

import pytest

import twobad

PACKAGE = Path(twobad.__file__).parent


@pytest.mark.parametrize(
    "layer", ["app", "table", "analysis", "bots", "bigtwo", "badugi", "cards", "game", "records"]
)
def test_what_runs_on_the_device_needs_only_the_standard_library_and_what_is_bundled(layer):
    files = [*PACKAGE.glob(f"{layer}.py"), *PACKAGE.glob(f"{layer}/**/*.py")]
    imported = set()
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    assert files
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names <= {
        "twobad",
        "charset_normalizer",
    }
