"""Runs inside Pyodide while the page is built: zips the bytecode of twobad and of what it imports."""

import ast
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

# Imported by the interpreter or the standard library on demand, so no import statement of ours names them.
ON_DEMAND = ["_strptime", "encodings.utf_8_sig", "encodings.cp1252", "encodings.latin_1", "encodings.ascii"]
ON_DEMAND += [f"encodings.utf_{form}" for form in ("16", "16_le", "16_be", "32", "32_le", "32_be")]
ON_DEMAND += ["encodings.cp437", "encodings.gb18030", "encodings.big5", "traceback", "annotationlib"]


def bytecode(source: bytes, path: str, optimize: int) -> bytes:
    code = compile(source, path, "exec", optimize=optimize, dont_inherit=True)
    unchecked_hash = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked_hash + marshal.dumps(code)


def imported_by(source: bytes) -> set[str]:
    """Every module that a file names, inside its functions too."""
    names = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return names


sys.path.insert(0, "/app")
with zipfile.ZipFile("/twobad.zip", "w") as archive:
    for path in sorted(Path("/app").rglob("*.txt")):
        archive.write(path, path.relative_to("/app"))
    for path in sorted(Path("/app").rglob("*.py")):
        source = path.read_bytes()
        archive.writestr(f"{path.relative_to('/app')}c", bytecode(source, str(path), optimize=0))
        for name in imported_by(source):
            if name.partition(".")[0] in sys.stdlib_module_names:
                importlib.import_module(name)
for name in ON_DEMAND:
    importlib.import_module(name)

library = next(entry for entry in sys.path if entry.endswith(".zip"))
used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
with zipfile.ZipFile(library) as whole, zipfile.ZipFile("/stdlib.zip", "w") as archive:
    for name in sorted(whole.namelist()):
        if f"{library}/{name}" in used:
            archive.writestr(f"{name}c", bytecode(whole.read(name), name, optimize=2))
