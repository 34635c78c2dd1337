"""Every reason for which a file or one of its hands is not imported."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from twobad.game import Refusal


class BadHistory(Refusal):
    line: int | None = None  # where a hand went wrong, if that is one line

    sentences: ClassVar[Mapping[str, str]] = {
        # A whole file
        "import.too_large": "The file is over the limit of {megabytes} MB: split it",
        "import.empty": "The file is empty",
        "import.other_site": "This is a {site} history: only PokerStars and PHH files can be read",
        "import.packed": "This is a {format} file: give the text files themselves",
        "import.unknown_format": "This is not a PokerStars hand history in English, nor a PHH file",
        "import.bad_archive": "The zip archive is damaged",
        "import.empty_archive": "The zip archive has no .txt, .phh or .phhs files",
        "import.large_archive": "The zip archive unpacks to over {files} files or {megabytes} MB: split it",
        "import.locked_archive": "The zip archive has a password or a rare compression: unpack it first",
        # One hand
        "import.summary": "This is the summary of tournament {number}, and not a hand",
        "import.other_game": "This is {game}, not Badugi",
        "import.no_limit": "No-limit Badugi is not supported",
        "import.too_long": "The hand is over the limit of {lines} lines or {characters} characters",
        "import.unreadable": "Cannot read “{text}”",
        "import.bad_toml": "This is not valid PHH: {reason}",
        "import.bad_field": "The field {field} is missing or wrong",
        "import.bad_stakes": "The big bet is not twice the small one, or the small one is not the big blind",
        "import.straddle": "Straddles are not supported",
        "import.no_big_blind": "Nobody posts the big blind",
        "import.unfinished": "The hand stops before its end",
        "import.cancelled": "The hand was cancelled",
        "import.bad_deal": "The deal is impossible: {reason}",
        "import.out_of_turn": "{name} acts, but it is the turn of {due}",
        "import.after_end": "{name} acts after the hand is over",
        "import.illegal": "{name} cannot do that: {reason}",
        "import.wrong_call": "{name} calls {amount}, but the price is {price}",
        "import.wrong_pot": "The file's pot is {stated}, but the bets come to {pot}",
        "import.wrong_winnings": "The file gives {name} {stated}, but by the cards it is {won}",
        "import.wrong_total": "The winnings and the rake come to {paid}, but the pot is {pot}",
        "import.hidden_showdown": "The showdown needs the cards of {name}, which the file does not give",
        "import.wrong_cards": "{name} shows cards that do not follow from the deal and the draws",
        # Prizes
        "prizes.bad": "Give 1 to {most} prizes from first place down, such as 50 30 20",
        # Export
        "export.not_limit": "Only limit hands can be written as PHH",
        "export.unfinished": "Only a finished hand can be written as PHH",
    }

    def at(self, line: int) -> BadHistory:
        self.line = self.line or line
        return self
