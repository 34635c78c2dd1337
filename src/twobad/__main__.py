"""The entry point of the `twobad` command."""

import sys

from twobad import __version__


def main() -> None:
    if sys.argv[1:] == ["--version"]:  # loading Typer would be most of the time taken
        print(f"twobad {__version__}")
    else:
        from twobad import cli

        cli.main()


if __name__ == "__main__":
    main()
