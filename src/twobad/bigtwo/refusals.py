"""Every reason for which Big Two refuses a move, a position or a table's settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from twobad.game import IllegalMove, Refusal


class BadMove(IllegalMove):
    sentences: ClassVar[Mapping[str, str]] = {
        "bigtwo.over": "The deal is over",
        "bigtwo.spectator": "A spectator cannot play",
        "bigtwo.gone-out": "You have played all your cards",
        "bigtwo.unreadable": "'{text}' is not a move: write cards, like 3d 3c, or pass",
        "bigtwo.no-cards": "Choose the cards to play, or pass",
        "bigtwo.repeated-card": "You named the {card} twice",
        "bigtwo.not-held": "You do not hold the {card}",
        "bigtwo.not-a-pair": "A pair is two cards of the same rank",
        "bigtwo.not-a-triple": "A triple is three cards of the same rank",
        "bigtwo.no-triples": "Three cards cannot be played alone at this table",
        "bigtwo.four-needs-fifth": "Four of a kind needs a fifth card",
        "bigtwo.four-goes-bare": "Four of a kind is played without a fifth card at this table",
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
            "Multipliers are steps of 1 to 18 cards and 2 to 10 times, each higher in both than the last"
        ),
        "bigtwo.ante-and-multipliers": "With an ante the winner takes all, so nothing can be multiplied",
        "bigtwo.bombs-and-top-two": "The highest 2 cannot end a trick at once where a bomb may beat it",
        "bigtwo.bad-cap": "A cap is a whole number of points from 1 to {most}, not {value}",
        "bigtwo.ante-and-penalties": "With an ante the winner takes all, so nothing is doubled or capped",
        "bigtwo.pay-for-all-needs-duty": "Paying for all needs the duty to the next player, and no other",
        "bigtwo.pay-for-all-needs-cards": "With an ante the winner takes all, so nobody pays for all",
        "bigtwo.places-and-penalties": (
            "Play for places is scored by place alone, with no ante, settling, multiplier, doubling or cap"
        ),
        "bigtwo.places-and-dragon": "A dragon ends the deal at once, so it leaves no places to play for",
        "bigtwo.bare-fours-need-bombs": "A four can go without a fifth card only where bombs beat any set",
        "bigtwo.seventeen-needs-three": "Hands of 17 cards are for three players, not {players}",
        "bigtwo.bad-players": "Big Two is for 2 to 4 players, not {players}",
    }


class BadPosition(Refusal):
    """A position that no deal leads to. With `who` comes its `seat`, for a page that has names for seats."""

    sentences: ClassVar[Mapping[str, str]] = {
        "bigtwo.position-count": "{who} holds 1 to {most} cards, not {count}",
        "bigtwo.position-unseen": "The others hold {count} cards, but only {unseen} are unseen",
        "bigtwo.position-overfull": "With the pile, {who} would have held {count} cards",
        "bigtwo.position-dragon": "This hand is a dragon, which wins at the deal",
        "bigtwo.position-no-set": "The pile is not a set under these rules",
        "bigtwo.position-trick-over": "This pile ends the trick at once, so nobody has a turn on it",
        "bigtwo.position-no-cards": "There are no cards that {who} could hold and have played so",
        "bigtwo.position-no-deal": "With any cards, someone would have had to play otherwise",
    }


class BadOutcome(Refusal):
    """Facts that no deal can end with."""

    sentences: ClassVar[Mapping[str, str]] = {
        "bigtwo.outcome-seats": "A deal has one winner, and an entry for each player",
        "bigtwo.outcome-order": "Each player takes one place, and the winner the first",
        "bigtwo.outcome-breaker": "Only a loser can pay for all",
        "bigtwo.outcome-cards": "A loser is left with 1 to {most} cards, not {count}",
        "bigtwo.outcome-odd-card": "Only one player can hold 18 cards",
        "bigtwo.outcome-doublings": "A hand of {count} cannot hold that many 2s or bombs",
        "bigtwo.outcome-twos": "The deck has only four 2s",
    }
