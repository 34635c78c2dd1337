import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[1]
TEXT = "\n".join(path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")])


def test_the_docs_import_only_what_a_package_declares():
    imports = re.findall(r"from (twobad[\w.]*) import ([\w, ]+)", TEXT)
    declared = {module: getattr(import_module(module), "__all__", ()) for module, _ in imports}
    names = {(module, name.split()[0]) for module, names in imports for name in names.split(",")}
    assert len(names) > 15
    for module, name in names:
        assert name in declared[module] or import_module(f"{module}.{name}").__all__
