"""The `twobad` command. Each module here adds its commands to `app`, and imports what is slow inside them."""

import pkgutil
from importlib import import_module

from twobad.cli.app import app

__all__ = ["app", "main"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")


def main() -> None:
    app()
