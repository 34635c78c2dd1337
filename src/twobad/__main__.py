"""The entry point of the `twobad` command."""

import sys

from twobad.version import version


def main() -> None:
    if sys.argv[1:] == ["--version"]:  # loading Typer would be most of the time taken
        print(f"twobad {version()}")
    else:
        from twobad import cli

        cli.main()


if __name__ == "__main__":
    main()
