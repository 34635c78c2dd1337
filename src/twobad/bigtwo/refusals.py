"""Every reason for which Big Two refuses a move or a table's settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from twobad.game import IllegalMove, Refusal


class BadMove(IllegalMove):
    sentences: ClassVar[Mapping[str, str]] = {
        "bigtwo.over": "The deal is over",
        "bigtwo.spectator": "A spectator cannot play",
        "bigtwo.unreadable": "'{text}' is not a move: write cards, like 3d 3c, or pass",
        "bigtwo.no-cards": "Choose the cards to play, or pass",
        "bigtwo.repeated-card": "You named the {card} twice",
        "bigtwo.not-held": "You do not hold the {card}",
        "bigtwo.not-a-pair": "A pair is two cards of the same rank",
        "bigtwo.not-a-triple": "A triple is three cards of the same rank",
        "bigtwo.no-triples": "Three cards cannot be played alone at this table",
        "bigtwo.four-needs-fifth": "Four of a kind needs a fifth card",
        "bigtwo.bad-size": "{count} cards are never a set",
        "bigtwo.no-flushes": "A flush is not a set at this table",
        "bigtwo.not-a-straight": "That run is not a straight at this table",
        "bigtwo.not-a-set": "These five cards do not make a set",
        "bigtwo.must-lead": "You lead, so you cannot pass",
        "bigtwo.must-open": "Your first play must include the {card}",
        "bigtwo.locked-out": "You passed, so you are out of this trick",
        "bigtwo.wrong-size": "A {kind} cannot beat a {pile_kind}",
        "bigtwo.lower-kind": "A {kind} ranks below a {pile_kind}",
        "bigtwo.follow-kind": "A {pile_kind} must be followed by a higher {pile_kind}",
        "bigtwo.too-low": "That {kind} does not beat {pile_cards}",
        "bigtwo.must-play-set": "The next player has one card, so you must play a set of several cards",
        "bigtwo.must-play-highest": "The next player has one card, so you must play your highest single",
        "bigtwo.must-beat": "An opponent has one card, so you cannot pass while you can beat the pile",
    }


class BadRules(Refusal):
    """Settings that do not exist or that contradict each other."""

    sentences: ClassVar[Mapping[str, str]] = {
        "bigtwo.unknown-rules": "There are no rules called {name}: choose from {choices}",
        "bigtwo.unknown-setting": "There is no setting {name}",
        "bigtwo.bad-setting": "The setting {name} is one of {choices}, not {value}",
        "bigtwo.bad-suits": "The order of suits names d, c, h and s once each, lowest first, not {value}",
        "bigtwo.bad-multipliers": (
            "Multipliers are pairs of 1 to 18 cards and 2 to 10 times, both rising, like [[10, 2], [13, 3]]"
        ),
        "bigtwo.ante-and-multipliers": "With an ante the winner takes all, so nothing can be multiplied",
        "bigtwo.bombs-and-top-two": "The highest 2 cannot end a trick at once where a bomb may beat it",
        "bigtwo.dragon-and-seventeen": "A dragon is a hand of 13 cards, so it cannot be dealt in hands of 17",
        "bigtwo.seventeen-needs-three": "Hands of 17 cards are for three players, not {players}",
        "bigtwo.bad-players": "Big Two is for 2 to 4 players, not {players}",
    }
