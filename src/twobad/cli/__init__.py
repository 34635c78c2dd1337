"""The `twobad` command. Each module here adds its commands to `app`, and imports what is slow inside them."""

import io
import pkgutil
import sys
from importlib import import_module

from twobad.cli.app import app

__all__ = ["app", "main"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe has no suit signs
    app()
